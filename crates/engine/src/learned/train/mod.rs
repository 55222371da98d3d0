//! Trains a network from nothing, on its own games. Rounds of play alternate with rounds of
//! learning, while the search deepens and the steps shrink.

mod dense;
mod learner;
mod self_play;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, ops::Range};

use learner::Learner;
use mancala_rules::Variant;
use self_play::{Lesson, SelfPlay};

use super::{
    board::Board,
    endgame::{Endgame, MOST_SEEDS},
    network::Network,
    oware::Oware,
    search::TranspositionTable,
    toguz::Toguz,
};
use crate::{Stop, dice::Dice};

/// The new positions of a round, about.
const ROUND: usize = 1 << 15;
/// How often a lesson is learned from, on average.
const REPEATS: usize = 8;
const BATCH: usize = 1024;
/// The size of the first steps. It falls evenly to a hundredth of that.
const STEP: f32 = 0.0015;
/// The latest lessons that are kept, at most. Early ones are soon out of date, so it is also at
/// most the later half of all so far.
const REMEMBERED: usize = 4_000_000;

/// How far a training has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The positions played so far.
    pub positions: u64,
    /// The mean squared error of the chances of winning, in the last round.
    pub error: f32,
}

/// The file of [`Weights`](crate::Weights) for Oware or Toguz Kumalak, learned from about so many
/// `positions`. `None` for any other game, or if `stop` was raised.
pub fn train_network(
    variant: Variant,
    positions: u64,
    stop: &Stop,
    progress: impl FnMut(Trained),
) -> Option<Vec<u8>> {
    let mut endgame = Endgame::new();
    match variant {
        Variant::Oware => {
            // A short training is not worth a whole table.
            let seeds = MOST_SEEDS.min((positions.max(1).ilog2() * 3 / 4) as u8);
            endgame.build(seeds, || !stop.is_stopped());
            train::<Oware>(positions, 3..8, &endgame, stop, progress)
        }
        Variant::Toguz => train::<Toguz>(positions, 2..6, &endgame, stop, progress),
        _ => None,
    }
}

/// Each of the search's `depths` plays an equal share of the positions.
fn train<B: Board>(
    positions: u64,
    depths: Range<u32>,
    endgame: &Endgame,
    stop: &Stop,
    mut progress: impl FnMut(Trained),
) -> Option<Vec<u8>> {
    let mut dice = Dice::seeded(1);
    let mut learner = Learner::new::<B>(&mut dice);
    let (mut remembered, mut played) = (VecDeque::<Lesson<B>>::new(), 0);
    while played < positions {
        let done = played as f32 / positions as f32;
        let mut self_play = SelfPlay {
            network: &Network::new::<B>(&learner.bytes::<B>()),
            transpositions: TranspositionTable::new(1 << 18),
            endgame,
            depth: depths.start + (done * depths.len() as f32) as u32,
            dice: &mut dice,
            stop,
        };
        let mut lessons = Vec::new();
        while lessons.len() < ROUND.min((positions - played) as usize) {
            if stop.is_stopped() {
                return None;
            }
            self_play.play::<B>(&mut lessons)?;
        }
        played += lessons.len() as u64;
        let batches = (REPEATS * lessons.len()).div_ceil(BATCH);
        remembered.extend(lessons);
        let kept = (played / 2).clamp(ROUND as u64, REMEMBERED as u64) as usize;
        remembered.drain(..remembered.len().saturating_sub(kept));

        let mut error = 0.0;
        for _ in 0..batches {
            let pick = |_| remembered[dice.below(remembered.len() as u32) as usize];
            let batch = Vec::from_iter((0..BATCH).map(pick));
            error += learner.learn(&batch, STEP * (1.01 - done)) / batches as f32;
        }
        progress(Trained { positions: played, error });
    }
    Some(learner.bytes::<B>())
}
