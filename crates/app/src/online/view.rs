//! What the page is told of online play. A token has no TypeScript form, so none of these can
//! hold one.

use mancala_protocol::{
    Account, Friends, Leaderboard, MatchSearch, OnlineGame, Profile, Promotion, Reaction, Refusal,
    Secret, ServerInfo, limits,
};
use mancala_rules::Side;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Address, Online,
    game::Match,
    link::{Connection, Purpose},
    problem::Problem,
};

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
    /// When the daily bonus can be claimed, in milliseconds since 1970.
    #[ts(type = "number")]
    bonus_at: i64,
    signed_out_by: Option<Refusal>,
    recovery_code: Option<Secret>,
    friends: Friends,
    search: Option<MatchSearch>,
    game: Option<MatchView>,
    remark: Option<Remark>,
    /// Each is in one update only.
    answers: Vec<Answered>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    /// The server's last word, whose times count from `heard_at`.
    game: OnlineGame,
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    heard_at: i64,
    on_the_clock: Option<Side>,
    /// The board shows a move of the player's that the server has yet to confirm.
    unconfirmed: bool,
    result_seen: bool,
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
    Profile { profile: Profile },
    Promotions { promotions: Vec<Promotion> },
}

impl OnlineView {
    pub(crate) fn of(online: &Online) -> OnlineView {
        OnlineView {
            address: online.address.clone(),
            connection: online.link.connection,
            problem: online.link.problem.clone(),
            server: online.server.clone(),
            social_age: limits::SOCIAL_AGE,
            account: online.account().cloned(),
            bonus_at: online.session.as_ref().map_or(0, |session| session.bonus_at),
            signed_out_by: online.signed_out_by.clone(),
            recovery_code: online.recovery_code.clone(),
            friends: online.friends.clone(),
            search: online.search.clone(),
            game: online.game().map(MatchView::of),
            remark: online.remark.clone(),
            answers: online.answers.clone(),
        }
    }
}

impl MatchView {
    pub(super) fn of(game: &Match) -> MatchView {
        MatchView {
            game: game.confirmed.clone(),
            heard_at: game.heard_at,
            on_the_clock: game.on_the_clock(),
            unconfirmed: game.unconfirmed().is_some(),
            result_seen: game.result_seen,
        }
    }
}

impl Answered {
    /// The answer to a request whose connection was given up, if it was the page's.
    pub(super) fn dropped(purpose: Purpose) -> Option<Answered> {
        let Purpose::Page { ticket, .. } = purpose else { return None };
        Some(Answered { ticket, answer: Answer::Failed { problem: Problem::Dropped } })
    }
}
