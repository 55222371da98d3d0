//! `mancala-cli arena`: many games between two computer players.

mod habits;
mod options;
mod report;
mod share;

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Instant,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use mancala_engine::{MASTER_MEGABYTES, Player, Room, Stop};
use mancala_rules::{Outcome, Setup, Side, VariantGame};

use crate::{memory, output};
use habits::Habits;
pub use options::Options;
use report::Report;

/// What one thread saw. The player sits South and the rival North, whoever moves first.
#[derive(Default)]
struct Tally {
    wins: u32,
    ties: u32,
    losses: u32,
    habits: [Habits; 2],
}

impl Tally {
    fn add(&mut self, other: Tally) {
        self.wins += other.wins;
        self.ties += other.ties;
        self.losses += other.losses;
        for (own, other) in self.habits.iter_mut().zip(other.habits) {
            own.add(other);
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let setups = [options.setup(Side::South)?, options.setup(Side::North)?];
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(options.games.into()).with_style(style);
    let next_game = AtomicU32::new(0);
    let play_some = || {
        let mut tally = Tally::default();
        loop {
            let game = next_game.fetch_add(1, Ordering::Relaxed);
            if game >= options.games {
                return tally;
            }
            let first = options.first().side(game);
            let setup =
                if options.deals { options.deal(game, first) } else { setups[first.index()] };
            play(options, setup, game, &mut tally);
            progress.inc(1);
        }
    };
    let room = Room::granted(MASTER_MEGABYTES, options.threads());
    memory::warn_if_fewer(room, options.threads());
    let mut tally = Tally::default();
    room.run(play_some).into_iter().for_each(|part| tally.add(part));
    progress.finish_and_clear();
    output::report(&Report::new(options, &setups[0], tally), options.json)
}

/// Plays game `number`. Its seed comes from its number, so the result does not depend on the
/// threads.
fn play(options: &Options, setup: Setup, number: u32, tally: &mut Tally) {
    let seed = options.seed.rotate_left(32) ^ u64::from(number);
    let (mut game, stop) = (VariantGame::new(setup), Stop::default());
    for _ in 0..options.opening {
        let pair = options.seed.rotate_left(32) ^ u64::from(number / 2);
        let Some(choice) = Player::Random.choose(&game, pair, &stop) else { break };
        game.play(choice.pit).expect("players choose legal pits");
    }
    while let Some(side) = game.position().turn() {
        let player = [options.player, options.rival][side.index()];
        let began = Instant::now();
        let choice = player.choose(&game, seed, &stop).expect("the game goes on");
        tally.habits[side.index()].watch(&game, choice, began.elapsed());
        game.play(choice.pit).expect("players choose legal pits");
    }
    match Outcome::from_margin(game.position().margin(Side::South)) {
        Outcome::Win => tally.wins += 1,
        Outcome::Tie => tally.ties += 1,
        Outcome::Loss => tally.losses += 1,
    }
}
