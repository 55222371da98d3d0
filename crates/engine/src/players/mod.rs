//! The computer players. Each plays every variant.

mod boss;
mod level;
pub(crate) mod master;
mod opponent;
mod restraint;
mod scripted;
pub(crate) mod sharp;
mod sight;
mod steady;
mod strength;

use std::{fmt, str::FromStr, time::Duration};

pub use boss::{Boss, Style};
pub use level::Level;
use mancala_rules::{Pit, UnknownName, VariantGame, any_pit};
#[cfg(feature = "tools")]
pub use master::Walked;
pub use master::{
    Book, BookError, MASTER_MEGABYTES, PerfectStart, master_is_perfect, master_is_perfect_in,
    release_master, warm_master, warm_master_for,
};
pub use opponent::Opponent;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
pub use strength::{NoSuchStrength, Strength};

use crate::{
    Stop,
    dice::Dice,
    search::{Found, MoveMaker, Root},
};

/// An [`Opponent`] who has a name: `random`, `sharp`, `pip`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Any legal pit, uniformly.
    Random,
    /// The free turn nearest the store, else the biggest capture, else any pit.
    Beginner,
    /// Pepper.
    Level(Level),
    /// An opponent of Boss Battle.
    Boss(Boss),
}

/// A player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The pit to sow.
    #[serde(deserialize_with = "any_pit::deserialize")]
    pub pit: Pit,
    /// How many sowings ahead were fully searched.
    pub depth: u32,
}

impl From<Found> for Choice {
    fn from(found: Found) -> Choice {
        Choice { pit: found.pit, depth: found.depth }
    }
}

/// What a player is given for one move.
struct Thinking<'a> {
    game: &'a VariantGame,
    /// In place of the player's own budget.
    time: Option<Duration>,
    dice: Dice,
    stop: &'a Stop,
}

impl Player {
    /// This player's move in `game`, or `None` if the game is over or `stop` was raised.
    ///
    /// The move depends on the other arguments alone, on every processor, except that Master
    /// watches the clock and remembers her proofs. One `seed` may serve a whole game.
    pub fn choose(self, game: &VariantGame, seed: u64, stop: &Stop) -> Option<Choice> {
        Opponent::from(self).choose(game, seed, stop)
    }

    /// As [`Player::choose`], but a player who has a budget of work searches for `time` in its
    /// place, so the move depends on the machine. A player who looks a fixed distance ahead is
    /// unchanged.
    pub fn choose_within(
        self,
        game: &VariantGame,
        seed: u64,
        time: Duration,
        stop: &Stop,
    ) -> Option<Choice> {
        Opponent::from(self).choose_within(game, seed, time, stop)
    }

    fn think(self, mut root: Root<impl MoveMaker>, mut thinking: Thinking) -> Option<Choice> {
        let (game, dice) = (thinking.game, &mut thinking.dice);
        let seen = |depth| move |pit| Choice { pit, depth };
        let legal = || Vec::from_iter(game.legal_moves());
        match self {
            Player::Random => scripted::random(&legal(), dice).map(seen(0)),
            Player::Beginner => scripted::beginner(&legal(), dice).map(seen(1)),
            Player::Level(Level::Gentle) => {
                let moves = restraint::minding_repetition(game, restraint::sporting(game));
                root.immediate_win.or_else(|| scripted::gentle(&moves, dice)).map(seen(1))
            }
            Player::Level(Level::Steady) => {
                root.pits = restraint::sporting(game).iter().map(|made| made.pit).collect();
                steady::choose(root, game.variant(), dice).map(seen(steady::DEPTH))
            }
            Player::Level(Level::Sharp) => sharp::choose(root, thinking),
            Player::Level(Level::Master) => master::choose(root, thinking),
            Player::Boss(boss) => boss.manner().choose(root, thinking),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Player, UnknownName> {
        let mut players = vec![Player::Random, Player::Beginner];
        players.extend(Level::ALL.map(Player::Level));
        players.extend(Boss::ALL.map(Player::Boss));
        UnknownName::find("player", name, &players)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Random => f.pad("random"),
            Player::Beginner => f.pad("beginner"),
            Player::Level(level) => level.fmt(f),
            Player::Boss(boss) => boss.fmt(f),
        }
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Player, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
