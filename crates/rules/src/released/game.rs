use serde::{Deserialize, Serialize};

use super::{Sowing, infer_setup};
use crate::{IllegalMove, Pit, Position, Rules, Setup, VariantGame};

/// A start and the legal moves made from it under [`Rules`]. [`VariantGame`] serves every game.
///
/// It is serialised as its rules, start and pits, and replayed move by move when read, so a
/// `Game` that was read is as sound as one that was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Game {
    rules: Rules,
    start: Position,
    sowings: Vec<Sowing>,
}

impl Game {
    /// A game with no move made yet.
    pub fn new(rules: Rules, start: Position) -> Game {
        Game { rules, start, sowings: Vec::new() }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.position_after(self.sowings.len())
    }

    /// The position after the first `moves` sowings, or now if there are fewer.
    pub fn position_after(&self, moves: usize) -> &Position {
        let made = &self.sowings[..moves.min(self.sowings.len())];
        made.last().map_or(&self.start, |sowing| &sowing.position)
    }

    /// The moves so far.
    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// Makes a move.
    pub fn play(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.rules.play(self.position(), pit)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Takes back all but the first `moves` sowings.
    pub fn truncate(&mut self, moves: usize) {
        self.sowings.truncate(moves);
    }
}

/// The board is found by [`infer_setup`].
impl From<Game> for VariantGame {
    fn from(game: Game) -> VariantGame {
        let mut replayed = VariantGame::new(infer_setup(game.rules, game.start));
        for sowing in game.sowings {
            replayed.play(sowing.pit).expect("the same rules allowed this move");
        }
        replayed
    }
}

impl VariantGame {
    /// The same game for what takes only the Kalah family, or `None` if it is another game.
    pub fn to_kalah(&self) -> Option<Game> {
        let rules = self.variant().kalah()?;
        let sowings = self.moves().iter().copied().map(Sowing::of).collect();
        Some(Game { rules, start: *self.start(), sowings })
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: Rules,
    start: String,
    pits: Vec<Pit>,
}

impl From<Game> for Written {
    fn from(game: Game) -> Written {
        let pits = game.sowings.iter().map(|sowing| sowing.pit).collect();
        Written { rules: game.rules, start: game.start.to_string(), pits }
    }
}

impl TryFrom<Written> for Game {
    type Error = String;

    fn try_from(written: Written) -> Result<Game, String> {
        let setup = Setup::read(written.rules.into(), &written.start, None)?;
        let game = VariantGame::read(setup, written.pits.into_iter().map(i64::from))?;
        Ok(game.to_kalah().expect("it was set up with `Rules`"))
    }
}
