use mancala_protocol::{
    Activity, AddedRequest, AnyRequest, ChallengeId, Consent, GameId, GameTerms, Look, LookSlot,
    PlayerId, Reaction, Refusal, ReportReason, Request, Secret, Terms, TimeControl, limits,
};
use mancala_rules::{Board, Side, Variant};
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Address, Client, Online,
    asked::{Asked, Purpose},
    consent, link, news,
    problem::Problem,
    view::{Answer, Answered},
};
use crate::game_choice::GameChoice;

/// What the page can ask of online play. All but the first five are the protocol's requests of
/// the same names, and open a connection if there is none.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum OnlineRequest {
    /// The player has asked for online play.
    Connect,
    /// The player has been warned that passwords go to this server unencrypted, and goes on.
    AcceptClearText,
    /// The player has written the recovery code down.
    ForgetRecoveryCode,
    DismissNews,
    ShopOpened,

    SignUp {
        name: Option<String>,
        password: Secret,
        age: u8,
    },
    SignIn {
        name: String,
        password: Secret,
    },
    Recover {
        name: String,
        recovery_code: Secret,
        new_password: Secret,
    },
    ChangePassword {
        password: Secret,
        new_password: Secret,
    },
    NewRecoveryCode {
        password: Secret,
    },
    SignOut {
        everywhere: bool,
    },
    Export,
    DeleteAccount {
        password: Secret,
    },

    Search {
        board: Board,
    },
    SearchFor {
        rules: Variant,
    },
    CancelSearch,
    Resign {
        game: GameId,
    },
    Abort {
        game: GameId,
    },
    Rematch {
        game: GameId,
    },
    /// Withdraws the player's offer, or declines the rival's.
    CancelRematch {
        game: GameId,
    },
    Leave {
        game: GameId,
    },
    React {
        game: GameId,
        reaction: Reaction,
    },

    Leaderboard,
    LeaderboardOf {
        rules: Variant,
    },
    Profile {
        player: PlayerId,
    },
    FindPlayer {
        name: String,
    },
    AddFriend {
        player: PlayerId,
    },
    RemoveFriend {
        player: PlayerId,
    },
    Block {
        player: PlayerId,
    },
    Unblock {
        player: PlayerId,
    },
    Report {
        player: PlayerId,
        reason: ReportReason,
        game: Option<GameId>,
    },
    Challenge {
        player: PlayerId,
        terms: GameTerms,
    },
    ChallengeTo {
        player: PlayerId,
        game: GameChoice,
        clock: Option<TimeControl>,
        stake: u32,
        unrated: bool,
    },
    AcceptChallenge {
        challenge: ChallengeId,
    },
    DeclineChallenge {
        challenge: ChallengeId,
    },

    ClaimDailyBonus,
    Buy {
        look: Look,
        price: u32,
    },
    Wear {
        slot: LookSlot,
        look: Option<Look>,
    },
    /// Changes only what differs from the account in the view.
    SetConsent {
        consent: Consent,
    },
    /// Changes those that are given.
    ChangeConsent {
        #[ts(optional)]
        analytics: Option<bool>,
        #[ts(optional)]
        advertising: Option<bool>,
    },
    Promotions,
}

impl OnlineRequest {
    pub(super) fn run(self, client: &mut Client, ticket: u32) {
        let mut requests = self.for_server(client);
        let last = requests.pop().filter(|last| Some(last) != client.online.entered_by.as_ref());
        let Some(last) = last else {
            return client.online.answers.push(Answered { ticket, answer: Answer::Done });
        };
        let asked = Asked::new(last, Purpose::Page { ticket });
        if let Some(problem) = objection(client.online, &asked) {
            return news::answer_page(client, asked, Err(problem));
        }
        let online = &mut *client.online;
        match (&asked.request, &mut online.session) {
            (AnyRequest::Base(Request::NewRecoveryCode { .. }), Some(session)) => {
                session.code_asked = true;
            }
            (
                AnyRequest::Base(
                    Request::Search { .. } | Request::Challenge { .. } | Request::Rematch { .. },
                )
                | AnyRequest::Added(
                    AddedRequest::ChallengeTo { .. } | AddedRequest::SearchFor { .. },
                ),
                _,
            ) => online.news = None,
            _ => {}
        }
        for earlier in requests {
            link::ask(client, Asked::new(earlier, Purpose::Unheeded));
        }
        link::ask(client, asked);
    }

    /// Does the app's own part, and gives what is left to ask of the server.
    fn for_server(self, client: &mut Client) -> Vec<AnyRequest> {
        let online = &mut *client.online;
        let request = match self {
            Self::Connect => {
                link::connect(client);
                return Vec::new();
            }
            Self::AcceptClearText => {
                online.accepts_clear_text = true;
                return Vec::new();
            }
            Self::ForgetRecoveryCode => {
                (online.recovery_code, online.entered_by) = (None, None);
                if let Some(session) = &mut online.session {
                    (session.code_unsaved, session.code_asked) = (false, false);
                }
                return Vec::new();
            }
            Self::DismissNews => {
                online.news = None;
                return Vec::new();
            }
            Self::ShopOpened => {
                online.track(Activity::ShopOpened);
                return Vec::new();
            }
            Self::SetConsent { consent } => match consent::differences(online, consent) {
                [None, None] => Request::Ping,
                changes => return consent::change(online, changes),
            },
            Self::ChangeConsent { analytics, advertising } => {
                return consent::change(online, [analytics, advertising]);
            }
            Self::CancelRematch { game } => {
                return vec![AddedRequest::CancelRematch { game }.into()];
            }
            Self::SignUp { name, password, age } => {
                // A child's name, which may be a real one, never leaves the device.
                let name = name.filter(|_| age >= limits::SOCIAL_AGE);
                Request::SignUp { name, password, age }
            }
            Self::SignIn { name, password } => Request::SignIn { name, password },
            Self::Recover { name, recovery_code, new_password } => {
                Request::Recover { name, recovery_code, new_password }
            }
            Self::ChangePassword { password, new_password } => {
                Request::ChangePassword { password, new_password }
            }
            Self::NewRecoveryCode { password } => Request::NewRecoveryCode { password },
            Self::SignOut { everywhere } => Request::SignOut { everywhere },
            Self::Export => Request::Export,
            Self::DeleteAccount { password } => Request::DeleteAccount { password },
            Self::Search { board } => Request::Search { board },
            Self::SearchFor { rules } => return vec![AddedRequest::SearchFor { rules }.into()],
            Self::CancelSearch => Request::CancelSearch,
            Self::Resign { game } => Request::Resign { game },
            Self::Abort { game } => Request::Abort { game },
            Self::Rematch { game } => Request::Rematch { game },
            Self::Leave { game } => Request::Leave { game },
            Self::React { game, reaction } => Request::React { game, reaction },
            Self::Leaderboard => Request::Leaderboard,
            Self::LeaderboardOf { rules } => {
                return vec![AddedRequest::LeaderboardOf { rules }.into()];
            }
            Self::Profile { player } => Request::Profile { player },
            Self::FindPlayer { name } => Request::FindPlayer { name },
            Self::AddFriend { player } => Request::AddFriend { player },
            Self::RemoveFriend { player } => Request::RemoveFriend { player },
            Self::Block { player } => Request::Block { player },
            Self::Unblock { player } => Request::Unblock { player },
            Self::Report { player, reason, game } => Request::Report { player, reason, game },
            Self::Challenge { player, terms } => Request::Challenge { player, terms },
            Self::ChallengeTo { player, game, clock, stake, unrated } => {
                let deal = getrandom::u32().expect("the system has random numbers");
                let mut terms = Terms::unrated(game.setup(Side::South, deal), clock);
                (terms.stake, terms.unrated) = (stake, unrated);
                // The older request, where it will do, is one that every server knows.
                match GameTerms::of(&terms) {
                    Some(terms) => Request::Challenge { player, terms },
                    None => return vec![AddedRequest::ChallengeTo { player, terms }.into()],
                }
            }
            Self::AcceptChallenge { challenge } => Request::AcceptChallenge { challenge },
            Self::DeclineChallenge { challenge } => Request::DeclineChallenge { challenge },
            Self::ClaimDailyBonus => Request::ClaimDailyBonus,
            Self::Buy { look, price } => Request::Buy { look, price },
            Self::Wear { slot, look } => Request::Wear { slot, look },
            Self::Promotions => Request::Promotions,
        };
        vec![request.into()]
    }
}

/// Why it must not be sent.
fn objection(online: &Online, asked: &Asked) -> Option<Problem> {
    use Request::{ChangePassword, DeleteAccount, NewRecoveryCode, Recover, SignIn, SignUp};
    /// Room for the message round the request, and for its key.
    const ENVELOPE_BYTES: usize = 80;

    let Some(request) = asked.base() else {
        return online.session.is_none().then(|| Refusal::SignInFirst.into());
    };
    let signs_in = matches!(request, SignUp { .. } | SignIn { .. } | Recover { .. });
    let has_password = signs_in
        || matches!(request, ChangePassword { .. } | NewRecoveryCode { .. } | DeleteAccount { .. });
    let in_the_clear = online.address.as_ref().is_some_and(Address::is_clear_text);
    let shows_promotions = online.account().is_some_and(|account| account.consent.advertising);
    let bytes = serde_json::to_vec(request).map_or(0, |text| text.len()) + ENVELOPE_BYTES;
    Some(match online.session {
        None if !signs_in => Refusal::SignInFirst.into(),
        Some(_) if signs_in => Refusal::Malformed { detail: "already signed in".into() }.into(),
        _ if has_password && in_the_clear && !online.accepts_clear_text => Problem::ClearText,
        _ if *request == Request::Promotions && !shows_promotions => Refusal::NoConsent.into(),
        _ if bytes > limits::MESSAGE_BYTES => {
            Refusal::TooLarge { limit: limits::MESSAGE_BYTES as u32 }.into()
        }
        _ => return None,
    })
}
