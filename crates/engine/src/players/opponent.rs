use std::{error::Error, fmt, str::FromStr, time::Duration};

use mancala_rules::VariantGame;
use serde::{Deserialize, Serialize};

use super::{Choice, Level, Player, Strength, Thinking};
use crate::{
    Stop,
    dice::Dice,
    search::{MoveMaker, Root},
};

/// Anyone whose moves the engine can choose. Written as a [`Player`]'s name, or as the number of a
/// [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Opponent {
    /// One who has a name.
    Named(Player),
    /// Pepper, at any of her strengths.
    Pepper(Strength),
}

impl Opponent {
    /// As [`Player::choose`].
    pub fn choose(self, game: &VariantGame, seed: u64, stop: &Stop) -> Option<Choice> {
        self.decide(Thinking { game, time: None, dice: Dice::new(seed, game.position()), stop })
    }

    /// As [`Player::choose_within`].
    pub fn choose_within(
        self,
        game: &VariantGame,
        seed: u64,
        time: Duration,
        stop: &Stop,
    ) -> Option<Choice> {
        let dice = Dice::new(seed, game.position());
        self.decide(Thinking { game, time: Some(time), dice, stop })
    }

    /// The named level that this is, by name or by number.
    pub fn level(self) -> Option<Level> {
        match self {
            Opponent::Named(Player::Level(level)) => Some(level),
            Opponent::Named(_) => None,
            Opponent::Pepper(strength) => strength.level(),
        }
    }

    fn decide(self, thinking: Thinking) -> Option<Choice> {
        let Thinking { game, stop, .. } = thinking;
        let choice = match game.variant().kalah() {
            Some(rules) => self.think(Root::packed(rules, game.position())?, thinking),
            None => self.think(Root::plain(game)?, thinking),
        };
        choice.filter(|_| !stop.is_stopped())
    }

    fn think(self, root: Root<impl MoveMaker>, thinking: Thinking) -> Option<Choice> {
        match self {
            Opponent::Named(player) => player.think(root, thinking),
            Opponent::Pepper(strength) => strength.think(root, thinking),
        }
    }
}

impl From<Player> for Opponent {
    fn from(player: Player) -> Opponent {
        Opponent::Named(player)
    }
}

impl From<Strength> for Opponent {
    fn from(strength: Strength) -> Opponent {
        Opponent::Pepper(strength)
    }
}

impl FromStr for Opponent {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(name: &str) -> Result<Opponent, Self::Err> {
        Ok(match name.starts_with(|first: char| first.is_ascii_digit()) {
            true => Opponent::Pepper(name.parse()?),
            false => Opponent::Named(name.parse()?),
        })
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Named(player) => player.fmt(f),
            Opponent::Pepper(strength) => strength.fmt(f),
        }
    }
}
