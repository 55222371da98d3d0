//! What the page is told of online play. A token has no TypeScript form, so none of these can
//! hold one.

use mancala_protocol::{
    Account, ChallengeId, GameRating, GameSearch, Leaderboard, Profile, Promotion, Reaction,
    Refusal, Secret, ServerInfo, limits,
};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Address, Online, asked::Asked, consent, contacts_view::ContactsView, game_view::MatchView,
    link::Connection, offers::News, problem::Problem,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OnlineSummary {
    online: OnlineView,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineView {
    address: Option<Address>,
    connection: Connection,
    /// Why the connection is down.
    problem: Option<Problem>,
    server: Option<ServerInfo>,
    /// The age from which a player chooses a name.
    social_age: u8,
    /// As last heard, so it is there offline too.
    account: Option<Account>,
    /// The account's, in each game beyond Rivals that the server ranks.
    ratings: Vec<GameRating>,
    /// When the daily bonus can be claimed, in milliseconds since 1970.
    #[ts(type = "number")]
    bonus_at: i64,
    signed_out_by: Option<Refusal>,
    recovery_code: Option<Secret>,
    /// The player may have no record of the recovery code that works, and it cannot be shown.
    needs_recovery_code: bool,
    /// A consent was turned off here, and the server could not be told.
    consent_untold: bool,
    friends: ContactsView,
    /// The server has only the first release's challenges: rated Rivals with a clock.
    has_few_challenges: bool,
    /// The last challenge with no clock whose game was put on the board.
    opened_challenge: Option<ChallengeId>,
    rematch_offered_here: bool,
    news: Option<News>,
    search: Option<GameSearch>,
    game: Option<MatchView>,
    remark: Option<Remark>,
    /// Each is in one update only.
    answers: Vec<Answered>,
}

/// The rival's last reaction.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Remark {
    pub(super) reaction: Reaction,
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    pub(super) at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Answered {
    pub(super) ticket: u32,
    pub(super) answer: Answer,
}

/// How a request ended.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "OnlineAnswer")]
pub enum Answer {
    Done,
    Failed { problem: Problem },
    Export { document: String },
    Leaderboard { leaderboard: Leaderboard },
    Profile { profile: Profile, ratings: Vec<GameRating> },
    Promotions { promotions: Vec<Promotion> },
}

impl From<&Online> for OnlineSummary {
    fn from(online: &Online) -> OnlineSummary {
        OnlineSummary { online: OnlineView::of(online) }
    }
}

impl OnlineView {
    fn of(online: &Online) -> OnlineView {
        OnlineView {
            address: online.address.clone(),
            connection: online.link.connection,
            problem: online.link.problem.clone(),
            server: online.server.clone(),
            social_age: limits::SOCIAL_AGE,
            account: online.account().cloned(),
            ratings: online.session.as_ref().map_or_else(Vec::new, |it| it.ratings.clone()),
            bonus_at: online.session.as_ref().map_or(0, |session| session.bonus_at),
            signed_out_by: online.signed_out_by.clone(),
            recovery_code: online.recovery_code.clone(),
            needs_recovery_code: online.recovery_code.is_none()
                && online.session.as_ref().is_some_and(|it| it.code_unsaved || it.code_asked),
            consent_untold: !online.is_signed_in_now() && !consent::untold(online).is_empty(),
            friends: ContactsView::of(&online.contacts),
            has_few_challenges: online.has_few_challenges,
            opened_challenge: online.invitations.opened,
            rematch_offered_here: online.rematch_offered_here,
            news: online.news.clone(),
            search: online.search.clone(),
            game: online.game().map(MatchView::of),
            remark: online.remark.clone(),
            answers: online.answers.clone(),
        }
    }
}

impl Answered {
    /// The `answer` under each ticket that waits for it.
    pub(super) fn each(asked: &Asked, answer: &Answer) -> impl Iterator<Item = Answered> {
        asked.tickets().into_iter().map(|ticket| Answered { ticket, answer: answer.clone() })
    }
}
