use serde::{Deserialize, Serialize};

use crate::{IllegalMove, Pit, Position, Rules, Sowing};

/// A start and the legal moves made from it.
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
        let start = Position::parse(&written.start, written.rules)
            .map_err(|cause| format!("the start is invalid: {cause}"))?;
        let mut game = Game::new(written.rules, start);
        for (index, pit) in written.pits.into_iter().enumerate() {
            game.play(pit).map_err(|cause| format!("move {} is illegal: {cause}", index + 1))?;
        }
        Ok(game)
    }
}
