use std::thread;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use mancala_engine::{Boss, Opponent, Player};
use mancala_rules::{Board, Position, Rules, Setup, Side, Variant};
use serde::Serialize;

#[derive(Args)]
pub struct Options {
    /// Whose results are counted: random, beginner, a level, a boss or a strength from 1 to 20
    pub player: Opponent,
    /// The other player
    pub rival: Opponent,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// The same seed plays the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Any game, such as kalah, rivals or oware [default: rivals on a board, else kalah]
    #[arg(long)]
    rules: Option<Variant>,
    /// Six pits a side of this many seeds [default: the usual start of the game]
    #[arg(long, value_parser = value_parser!(u8).range(1..=10), conflicts_with = "board")]
    seeds: Option<u8>,
    /// sungka, kalaha, sprint, pyramid, heavy or grand [default: a boss's own]
    #[arg(long)]
    board: Option<Board>,
    /// Play Avalanche from fair deals, each of them twice with the seats exchanged
    #[arg(long, conflicts_with_all = ["board", "seeds"])]
    pub deals: bool,
    /// Begin with so many random sowings, and play each opening twice with the seats exchanged
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(..=20))]
    pub opening: u8,
    /// Who moves first [default: a boss's challenger, else alternate]
    #[arg(long, value_enum)]
    first: Option<First>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Also report the time that a move takes, which differs from run to run
    #[arg(long)]
    pub time: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    Alternate,
    Player,
    Rival,
}

impl First {
    pub fn side(self, game: u32) -> Side {
        match self {
            First::Alternate => Side::BOTH[game as usize % 2],
            First::Player => Side::South,
            First::Rival => Side::North,
        }
    }
}

impl Options {
    /// The game to play, with `first` to move.
    pub fn setup(&self, first: Side) -> Result<Setup> {
        if self.deals {
            let is_avalanche = self.rules.is_none_or(|rules| rules == Variant::Avalanche);
            ensure!(is_avalanche, "only avalanche is played from deals");
            return Ok(self.deal(0, first));
        }
        let home = boss(self.rival).or(boss(self.player)).map(Boss::board);
        let board = self.board.or(home.filter(|_| self.seeds.is_none()));
        let usual = if board.is_some() { Rules::Rivals } else { Rules::Kalah };
        let variant = self.rules.unwrap_or(usual.into());
        let start = match (board, self.seeds) {
            (Some(board), _) => board.start(first),
            (None, None) if variant.kalah().is_none() => variant.start(first),
            (None, seeds) => Position::start(&[seeds.unwrap_or(4); 6], first)?,
        };
        Ok(Setup::new(variant, start)?)
    }

    /// The deal of game `number`.
    pub fn deal(&self, number: u32, first: Side) -> Setup {
        Setup::deal(self.seed.rotate_left(32) ^ u64::from(number / 2), first)
    }

    /// A boss moves second, as in the app.
    pub fn first(&self) -> First {
        self.first.unwrap_or(match (boss(self.player), boss(self.rival)) {
            (None, Some(_)) => First::Player,
            (Some(_), None) => First::Rival,
            _ => First::Alternate,
        })
    }

    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from).min(self.games as usize)
    }
}

fn boss(opponent: Opponent) -> Option<Boss> {
    if let Opponent::Named(Player::Boss(boss)) = opponent { Some(boss) } else { None }
}
