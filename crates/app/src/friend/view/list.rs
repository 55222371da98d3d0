use std::cmp::Reverse;

use mancala_protocol::InviteCode;
use mancala_rules::{Board, Side, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::{FriendRole, FriendSeat};
use crate::{
    friend::{Friend, FriendProblem, attempt::Goal, series::Series},
    game_choice::GameChoice,
    online::{Address, wire::Connection},
    sorting::sort_by_key,
    view::Pair,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FriendSummary {
    friend: FriendView,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FriendView {
    /// Those that wait for the player come first, and then the latest.
    games: Vec<FriendGame>,
    /// How many wait for the player.
    waiting: usize,
    /// The board has already gone back to the game before it.
    failure: Option<FriendFailure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FriendGame {
    id: u32,
    code: InviteCode,
    server: Address,
    choice: Option<GameChoice>,
    rules: Variant,
    layout: Option<Board>,
    /// The seeds in each pit at the start.
    seeds: u8,
    role: FriendRole,
    seats: Pair<Option<FriendSeat>>,
    wins: Pair<u32>,
    ties: u32,
    standing: FriendStanding,
    /// In milliseconds since 1970.
    #[ts(type = "number | null")]
    lapses_at: Option<i64>,
    connection: Connection,
}

/// The first three wait for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendStanding {
    YourTurn,
    /// The friend has asked for a take-back or a rematch.
    Asked,
    /// Its result has not been on screen.
    Ended,
    TheirTurn,
    NoFriendYet,
    Over,
    Watching,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FriendFailure {
    attempt: FriendAttempt,
    server: Option<Address>,
    problem: FriendProblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendAttempt {
    Invite,
    Join,
}

impl From<&Friend> for FriendSummary {
    fn from(friend: &Friend) -> FriendSummary {
        let mut series: Vec<&Series> = friend.kept.series.iter().collect();
        sort_by_key(&mut series, |it| (!it.waits(), Reverse((it.heard.changed_at, it.id))));
        let games: Vec<_> = series.into_iter().map(|it| FriendGame::of(friend, it)).collect();
        let waiting = games.iter().filter(|game| game.standing.waits()).count();
        let failure = friend.failure.as_ref().map(|(attempt, problem)| FriendFailure {
            attempt: match attempt.goal {
                Goal::Invite { .. } => FriendAttempt::Invite,
                Goal::Join { .. } => FriendAttempt::Join,
            },
            server: attempt.server.clone(),
            problem: *problem,
        });
        FriendSummary { friend: FriendView { games, waiting, failure } }
    }
}

impl FriendGame {
    fn of(friend: &Friend, series: &Series) -> FriendGame {
        let (heard, (connection, _)) = (&series.heard, friend.connection(Some(&series.server)));
        FriendGame {
            id: series.id,
            code: heard.code,
            server: series.server.clone(),
            choice: series.choice(),
            rules: heard.setup.variant(),
            layout: heard.setup.board(),
            seeds: heard.setup.start().row(Side::South)[0],
            role: series.role(),
            seats: series.seats(connection),
            wins: series.wins(),
            ties: heard.score.ties,
            standing: series.standing(),
            lapses_at: series.closed.is_none().then_some(heard.lapses_at),
            connection,
        }
    }
}

impl FriendStanding {
    fn waits(self) -> bool {
        matches!(self, FriendStanding::YourTurn | FriendStanding::Asked | FriendStanding::Ended)
    }
}

impl Series {
    pub(in crate::friend) fn waits(&self) -> bool {
        self.standing().waits()
    }

    fn standing(&self) -> FriendStanding {
        use FriendStanding::*;
        let (heard, turn) = (&self.heard, self.shown().position().turn());
        match heard.result {
            _ if self.closed.is_some() => Closed,
            _ if !heard.seated => Watching,
            _ if self.take_back().or(self.rematch()) == Some(Side::North) => Asked,
            Some(_) if self.seen < heard.game => Ended,
            Some(_) => Over,
            None if heard.north.is_none() => NoFriendYet,
            None if turn == Some(Side::South) && self.is_in_play() => YourTurn,
            None => TheirTurn,
        }
    }
}
