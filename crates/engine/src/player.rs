use std::{fmt, str::FromStr, time::Duration};

use mancala_rules::{Pit, Position, Rules, UnknownName, VariantGame};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Boss, Level, Stop, dice::Dice, master, scripted, search::Found, sharp, steady};

/// Anyone whose moves the engine can choose. Written as one name: `random`, `sharp`, `pip`.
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
    pub pit: Pit,
    /// How many sowings ahead were fully searched.
    pub depth: u32,
}

impl From<Found> for Choice {
    fn from(found: Found) -> Choice {
        Choice { pit: found.pit, depth: found.depth }
    }
}

impl Player {
    /// This player's move in `game`. `None` if it is over or not of the Kalah family, or if `stop`
    /// was raised.
    pub fn choose(self, game: &VariantGame, seed: u64, stop: &Stop) -> Option<Choice> {
        decide(self, game.variant().kalah()?, game.position(), seed, None, stop)
    }

    /// As [`Player::choose`], searching for `time` in place of a budget of work.
    pub fn choose_within(
        self,
        game: &VariantGame,
        seed: u64,
        time: Duration,
        stop: &Stop,
    ) -> Option<Choice> {
        decide(self, game.variant().kalah()?, game.position(), seed, Some(time), stop)
    }
}

/// `player`'s move, or `None` if the game is over or `stop` was raised.
///
/// The move depends on the other arguments alone, on every processor, except that Master
/// watches the clock and remembers her proofs. One `seed` may serve a whole game.
pub fn choose(
    player: Player,
    rules: Rules,
    position: &Position,
    seed: u64,
    stop: &Stop,
) -> Option<Choice> {
    decide(player, rules, position, seed, None, stop)
}

/// As [`choose`], but a player who has a budget of work searches for `time` in its place, so the
/// move depends on the machine. A player who looks a fixed distance ahead is unchanged.
pub fn choose_within(
    player: Player,
    rules: Rules,
    position: &Position,
    seed: u64,
    time: Duration,
    stop: &Stop,
) -> Option<Choice> {
    decide(player, rules, position, seed, Some(time), stop)
}

fn decide(
    player: Player,
    rules: Rules,
    position: &Position,
    seed: u64,
    time: Option<Duration>,
    stop: &Stop,
) -> Option<Choice> {
    position.turn()?;
    let dice = &mut Dice::new(seed, position);
    let seen = |depth| move |pit| Choice { pit, depth };
    let choice = match player {
        Player::Random => scripted::random(position, dice).map(seen(0)),
        Player::Beginner => scripted::beginner(rules, position, dice).map(seen(1)),
        Player::Level(Level::Gentle) => scripted::gentle(rules, position, dice).map(seen(1)),
        Player::Level(Level::Steady) => {
            steady::choose(rules, position, dice).map(seen(steady::DEPTH))
        }
        Player::Level(Level::Sharp) => sharp::choose(rules, position, time, dice, stop),
        Player::Level(Level::Master) => master::choose(rules, position, time, dice, stop),
        Player::Boss(boss) => boss.choose(rules, position, dice, stop),
    };
    choice.filter(|_| !stop.is_stopped())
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
