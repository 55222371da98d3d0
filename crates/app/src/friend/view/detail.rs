use mancala_protocol::{Ask, GameEnding, InviteCode, PlayerId};
use mancala_rules::{Outcome, Side};
use serde::Serialize;
use ts_rs::TS;

use super::{FriendRole, FriendSeat};
use crate::{
    friend::{
        Friend, FriendProblem,
        attempt::{Attempt, Goal},
        series::Series,
    },
    game_choice::GameChoice,
    link::Site,
    online::{Address, wire::Connection},
    view::Pair,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FriendDetail {
    /// The same from the attempt on.
    id: u32,
    stage: FriendStage,
    server: Option<Address>,
    /// `None` while joining, when the board is only a placeholder.
    choice: Option<GameChoice>,
    /// While the stage is `Open`.
    invitation: Option<InvitationView>,
    role: FriendRole,
    /// A free seat is `None`.
    seats: Pair<Option<FriendSeat>>,
    wins: Pair<u32>,
    ties: u32,
    /// Its number in the series, from 1.
    game: u32,
    /// Once the server has confirmed it.
    result: Option<FriendResult>,
    /// Who waits for an answer about a take-back.
    take_back: Option<Side>,
    /// Who waits for a rematch to begin.
    rematch: Option<Side>,
    /// What the friend has just said no to.
    declined: Option<FriendOffer>,
    can_take_back: bool,
    can_resign: bool,
    can_rematch: bool,
    /// The player has done something that the server has yet to confirm.
    unconfirmed: bool,
    connection: Connection,
    /// Why it is closed, or else why the connection is down.
    problem: Option<FriendProblem>,
    /// When it lapses unless somebody plays, in milliseconds since 1970.
    #[ts(type = "number | null")]
    lapses_at: Option<i64>,
    /// The friend's account, if it can be challenged to a timed or rated game.
    challenge: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendStage {
    Inviting,
    Joining,
    Open,
    /// It has lapsed or been withdrawn.
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InvitationView {
    code: InviteCode,
    link: String,
    /// The link leads to no browser version, so only an installed app can take it.
    app_only: bool,
}

/// With no winner and `resigned`, the game was given up before its first move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct FriendResult {
    winner: Option<Side>,
    resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendOffer {
    TakeBack,
    Rematch,
}

impl FriendDetail {
    pub(in crate::friend) fn of(friend: &Friend, site: &Site) -> Option<FriendDetail> {
        match &friend.kept.attempt {
            Some(attempt) => Some(FriendDetail::of_attempt(friend, attempt)),
            None => Some(FriendDetail::of_series(friend, friend.shown()?, site)),
        }
    }

    fn of_attempt(friend: &Friend, attempt: &Attempt) -> FriendDetail {
        let (connection, problem) = friend.connection(attempt.server.as_ref());
        let (stage, choice, seated) = match attempt.goal {
            Goal::Invite { choice, seated } => (FriendStage::Inviting, Some(choice), seated),
            Goal::Join { .. } => (FriendStage::Joining, None, true),
        };
        FriendDetail {
            id: attempt.id,
            stage,
            server: attempt.server.clone(),
            choice,
            invitation: None,
            role: if seated { FriendRole::Player } else { FriendRole::Host },
            seats: Pair { s: None, n: None },
            wins: Pair { s: 0, n: 0 },
            ties: 0,
            game: 1,
            result: None,
            take_back: None,
            rematch: None,
            declined: None,
            can_take_back: false,
            can_resign: false,
            can_rematch: false,
            unconfirmed: false,
            connection,
            problem,
            lapses_at: None,
            challenge: None,
        }
    }

    fn of_series(friend: &Friend, series: &Series, site: &Site) -> FriendDetail {
        let (heard, is_open) = (&series.heard, series.closed.is_none());
        let (connection, problem) = friend.connection(Some(&series.server));
        let serves_web = friend.server(&series.server).is_some_and(|server| server.serves_web);
        let link = site.invitation(heard.code, &series.server, serves_web);
        let is_declined = |ask: Option<Ask>| {
            let is_latest = series.is_seated() && series.steps.is_empty();
            is_latest && ask.is_some_and(|ask| ask.declined && ask.by == Side::South)
        };
        FriendDetail {
            id: series.id,
            stage: if is_open { FriendStage::Open } else { FriendStage::Closed },
            server: Some(series.server.clone()),
            choice: series.choice(),
            invitation: is_open.then_some(InvitationView {
                code: heard.code,
                link: link.address,
                app_only: link.needs_app,
            }),
            role: series.role(),
            seats: series.seats(connection),
            wins: series.wins(),
            ties: heard.score.ties,
            game: heard.game,
            result: heard.result.map(|result| FriendResult {
                winner: match result.outcome {
                    Some(Outcome::Win) => Some(Side::South),
                    Some(Outcome::Loss) => Some(Side::North),
                    _ => None,
                },
                resigned: result.ending != GameEnding::Played,
            }),
            take_back: series.take_back(),
            rematch: series.rematch(),
            declined: match heard.result {
                Some(_) => is_declined(heard.rematch).then_some(FriendOffer::Rematch),
                None => is_declined(heard.take_back).then_some(FriendOffer::TakeBack),
            },
            can_take_back: series.can_take_back(),
            can_resign: series.can_resign(),
            can_rematch: series.can_rematch(),
            unconfirmed: !series.steps.is_empty(),
            connection,
            problem: series.closed.or(problem),
            lapses_at: is_open.then_some(heard.lapses_at),
            challenge: series.rival_account().filter(|_| is_open).map(|player| player.id),
        }
    }
}
