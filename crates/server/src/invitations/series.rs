//! The seats and games of one invitation. Here South is always the first seat.

use mancala_protocol::{
    Alias, Ask, GameEnding, InviteResult, Moment, PastGame, ReplayError, Score, limits,
};
use mancala_rules::{Outcome, Setup, Side, VariantGame};
use serde::{Deserialize, Serialize};

use crate::random;

/// All that no query looks into.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub setup: Setup,
    pub seats: [Option<Seat>; 2],
    pub game: u32,
    pub epoch: u32,
    pub pits: Vec<u8>,
    pub result: Option<InviteResult>,
    pub previous: Option<PastGame>,
    pub score: Score,
    pub take_back: Option<Ask>,
    pub rematch: Option<Ask>,
    pub started_at: i64,
    pub changed_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub alias: Alias,
    pub left: bool,
}

impl Series {
    pub fn new(setup: Setup, now: i64) -> Series {
        Series {
            setup,
            seats: [None; 2],
            game: 1,
            epoch: 0,
            pits: Vec::new(),
            result: None,
            previous: None,
            score: Score::default(),
            take_back: None,
            rematch: None,
            started_at: now,
            changed_at: now,
        }
    }

    /// Gives out the first free seat, if there is one.
    pub fn seat(&mut self) -> Option<Side> {
        let side = Side::BOTH.into_iter().find(|side| self.seats[side.index()].is_none())?;
        let other = self.seats[(!side).index()].map(|seat| seat.alias);
        let names = Vec::from_iter(Alias::ALL.iter().copied().filter(|&it| Some(it) != other));
        self.seats[side.index()] =
            Some(Seat { alias: names[random::below(names.len())], left: false });
        Some(side)
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.contains(&None)
    }

    /// Whether someone has taken the seat and not left it.
    pub fn is_held(&self, side: Side) -> bool {
        self.seats[side.index()].is_some_and(|seat| !seat.left)
    }

    pub fn first(&self) -> Side {
        if self.game % 2 == 1 { Side::South } else { Side::North }
    }

    pub fn moment(&self) -> Moment {
        Moment { game: self.game, epoch: self.epoch, ply: self.pits.len() as u32 }
    }

    pub fn replay(&self) -> Result<VariantGame, ReplayError> {
        let is_swapped = self.first() == Side::North;
        let mut game =
            VariantGame::new(if is_swapped { self.setup.mirrored() } else { self.setup });
        for &number in &self.pits {
            game.play(game.variant().pit(number.into())?)?;
        }
        Ok(game)
    }

    pub fn mover(&self) -> Result<Option<Side>, ReplayError> {
        Ok(self.replay()?.position().turn().filter(|_| self.result.is_none()))
    }

    pub fn lapses_at(&self) -> i64 {
        let lifetime = match (self.has_free_seat(), self.result) {
            (true, _) => limits::UNOPENED_INVITATION,
            (false, None) => limits::IDLE_INVITATION,
            (false, Some(_)) => limits::FINISHED_INVITATION,
        };
        self.changed_at + lifetime.as_millis() as i64
    }

    /// Ends the game with South's `outcome`.
    pub fn finish(&mut self, ending: GameEnding, outcome: Option<Outcome>, now: i64) {
        match outcome {
            Some(Outcome::Win) => self.score.wins += 1,
            Some(Outcome::Tie) => self.score.ties += 1,
            Some(Outcome::Loss) => self.score.losses += 1,
            None => {}
        }
        (self.result, self.take_back) = (Some(InviteResult::new(ending, outcome, now)), None);
    }

    pub fn resign(&mut self, side: Side, now: i64) {
        match self.pits.is_empty() {
            true => self.finish(GameEnding::Aborted, None, now),
            false => self.finish(GameEnding::Resigned, Some(seen_by(side, Outcome::Loss)), now),
        }
    }

    pub fn leave(&mut self, side: Side, now: i64) {
        if self.result.is_none() {
            self.resign(side, now);
        }
        self.rematch = None;
        if let Some(seat) = &mut self.seats[side.index()] {
            seat.left = true;
        }
    }
}

/// South's `outcome` as that of `side`, or the other way round.
pub fn seen_by(side: Side, outcome: Outcome) -> Outcome {
    match (side, outcome) {
        (Side::North, Outcome::Win) => Outcome::Loss,
        (Side::North, Outcome::Loss) => Outcome::Win,
        _ => outcome,
    }
}
