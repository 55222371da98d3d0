//! Proofs of who wins a game that starts at a position.
//!
//! A proof is a way to force the result within so many moves. Whoever always takes a quickest way
//! brings the end nearer with every move, so no position comes back and the repetition rule never
//! applies.

use mancala_rules::Outcome;

use super::board::{Board, WIDEST};
use crate::{
    Stop,
    search::{Budget, Meter},
};

/// The longest proof, in moves.
const DEEPEST: u8 = 100;

/// That the player to move at the root, or else the rival, ends with at least this margin.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    by_mover: bool,
    margin: i8,
}

/// What is known of a claim in one position. The whole board is kept, so no two are confused.
#[derive(Clone, Copy)]
struct Known<B> {
    board: B,
    /// `by_mover` is for this position.
    claim: Claim,
    /// It is forced within this many moves, or else is not.
    depth: u8,
    holds: bool,
    /// The index of the pit that decided it.
    best: u8,
}

struct Prover<'a, B> {
    table: Vec<Option<Known<B>>>,
    meter: Meter<'a>,
}

/// The result for the mover at `root`, if about `nodes` positions prove it.
pub fn prove<B: Board>(root: &B, nodes: u64, stop: &Stop) -> Option<Outcome> {
    let table = vec![None; (nodes / 8).clamp(64, 1 << 18).next_power_of_two() as usize];
    let mut prover = Prover { table, meter: Meter::new(Budget::Work(nodes), stop) };
    // For the mover and for the rival, the least margin that is not yet proved theirs.
    let mut unproved = [0, 0];
    for depth in 1..=DEEPEST {
        for (seat, by_mover) in [true, false].into_iter().enumerate() {
            while unproved[seat] + unproved[1 - seat] < 2
                && prover.holds(root, Claim { by_mover, margin: unproved[seat] }, depth)?
            {
                unproved[seat] += 1;
            }
        }
        match unproved {
            [2, _] => return Some(Outcome::Win),
            [_, 2] => return Some(Outcome::Loss),
            [1, 1] => return Some(Outcome::Tie),
            _ => {}
        }
    }
    None
}

impl<B: Board> Prover<'_, B> {
    /// Whether `claim` can be forced within `depth` moves. `None` once the budget is spent.
    fn holds(&mut self, board: &B, claim: Claim, depth: u8) -> Option<bool> {
        self.meter.count();
        let sign = if claim.by_mover { 1 } else { -1 };
        if let Some(margin) = board.ending() {
            return Some(sign * margin >= claim.margin.into());
        }
        if depth == 0 {
            return Some(false);
        }
        if self.meter.is_spent() {
            return None;
        }
        let salt = 2 * claim.margin as usize + usize::from(claim.by_mover);
        let slot = ((board.key() >> 32) as usize ^ salt) % self.table.len();
        let known = self.table[slot].filter(|known| known.board == *board && known.claim == claim);
        match known {
            Some(known) if known.holds && known.depth <= depth => return Some(true),
            Some(known) if !known.holds && known.depth >= depth => return Some(false),
            _ => {}
        }

        // The pit that decided it before goes first, then the greatest capture.
        let mut moves = [(i32::MAX, 0, *board); WIDEST];
        let mut count = 0;
        for index in board.legal().iter() {
            let child = board.play(index);
            let decided = known.is_some_and(|known| usize::from(known.best) == index);
            moves[count] = (if decided { i32::MIN } else { child.margin() }, index as u8, child);
            count += 1;
        }
        moves[..count].sort_by_key(|&(order, ..)| order);
        let (mut holds, mut best) = (!claim.by_mover, moves[0].1);
        for (_, index, child) in &moves[..count] {
            let turned = Claim { by_mover: !claim.by_mover, ..claim };
            if self.holds(child, turned, depth - 1)? == claim.by_mover {
                (holds, best) = (claim.by_mover, *index);
                break;
            }
        }
        self.table[slot] = Some(Known { board: *board, claim, depth, holds, best });
        Some(holds)
    }
}
