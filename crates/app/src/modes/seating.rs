use mancala_rules::{Side, VariantGame};

use crate::contest::Contest;

/// A mode's game, who sits at it, and what they may do.
pub(crate) struct Seating<'a> {
    pub game: &'a VariantGame,
    /// The sides played by people at this device.
    pub people: &'static [Side],
    /// The side drawn nearest the player.
    pub near: Side,
    /// The mode takes no move just now, whoever's turn it is.
    pub closed: bool,
    /// Replacing the game would cost the player moves.
    pub in_progress: bool,
    pub can_undo: bool,
    pub allows_hints: bool,
}

impl<'a> Seating<'a> {
    pub const SOUTH: &'static [Side] = &[Side::South];

    /// One person as South, with no undo and no hints.
    pub fn alone(game: &'a VariantGame) -> Seating<'a> {
        Seating {
            game,
            people: Seating::SOUTH,
            near: Side::South,
            closed: false,
            in_progress: false,
            can_undo: false,
            allows_hints: false,
        }
    }

    /// `people` at `contest`, with undo and hints.
    pub fn at(contest: &'a Contest, people: &'static [Side]) -> Seating<'a> {
        Seating {
            people,
            in_progress: contest.is_in_progress(people),
            can_undo: contest.can_undo(people),
            allows_hints: true,
            ..Seating::alone(contest.game())
        }
    }

    pub fn awaits_person(&self) -> bool {
        !self.closed && self.game.position().turn().is_some_and(|side| self.people.contains(&side))
    }

    pub fn can_hint(&self) -> bool {
        self.allows_hints && self.awaits_person()
    }
}
