//! Any variant, with its moves made by the rules crate. The maker keeps the history that a
//! repetition rule needs.

use std::hash::{Hash, Hasher};

use mancala_rules::{Pit, Place, Position, Side, Variant, VariantGame};

use super::{Child, MoveMaker, Node, Root, Turn, family_evaluation::Evaluation, mix};

pub struct PlainMaker {
    variant: Variant,
    evaluation: Evaluation,
    pits: Vec<Pit>,
    ends_on_repetition: bool,
    /// The hashes of the game's positions that could still come back, sorted. There may be hundreds.
    played: Vec<u64>,
    /// The hashes of the positions after each move of the line being searched.
    line: Vec<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Plain {
    /// Turned so that South moves at the root. Both seats then search alike.
    pub(super) position: Position,
    pub(super) seat: Side,
    /// The moves of the line that lead here.
    moves: u16,
    /// The index in the line of the last move that banked a seed, if one did. No seed leaves a
    /// store, so no position from before it can come back.
    banked_at: Option<u16>,
    /// A hash of the searched positions that could still come back and end the game. It is part
    /// of the key, since a score found along one line need not hold along another.
    trail: u64,
}

impl Root<PlainMaker> {
    /// `None` if the game is over.
    pub fn plain(game: &VariantGame) -> Option<Self> {
        let (variant, now) = (game.variant(), game.position());
        let mover = now.turn()?;
        let turned = |it: &Position| if mover == Side::South { *it } else { it.mirrored() };
        let earlier = (0..=game.moves().len()).rev().map(|moves| game.position_after(moves));
        let recent = earlier.take_while(|it| stores(it) == stores(now));
        let mut played: Vec<u64> = recent.map(|it| hash(&turned(it))).collect();
        played.sort_unstable();
        let maker = PlainMaker {
            variant,
            evaluation: Evaluation::new(variant, now),
            pits: (1..).map_while(|number| variant.pit(number).ok()).collect(),
            ends_on_repetition: variant.ends_on_repetition(),
            played,
            line: Vec::new(),
        };
        let node =
            Plain { position: turned(now), seat: Side::South, moves: 0, banked_at: None, trail: 0 };
        Some(Root::new(maker, node, variant, now, game.legal_moves()))
    }
}

impl PlainMaker {
    /// Whether `position`, one move after `node`, has stood before.
    fn has_stood(&self, node: &Plain, position: &Position) -> bool {
        if stores(position) != stores(&node.position) {
            return false;
        }
        let hash = hash(position);
        self.line[node.banked_at.unwrap_or(0).into()..node.moves.into()].contains(&hash)
            || (node.banked_at.is_none() && self.played.binary_search(&hash).is_ok())
    }
}

impl MoveMaker for PlainMaker {
    type Node = Plain;

    fn legal(&self, node: &Plain) -> impl Iterator<Item = usize> + use<> {
        self.variant.legal_pits(&node.position).rev().map(Pit::index)
    }

    fn play(&mut self, node: &Plain, index: usize) -> Child<Plain> {
        let has_stood = |position: &Position| self.has_stood(node, position);
        let made = self.variant.play_with_history(&node.position, self.pits[index], has_stood);
        let made = made.expect("a search makes only legal moves");
        let (seat, turn) = match made.position.turn() {
            None => (made.side, Turn::Over),
            Some(next) if next == made.side => (next, Turn::Same),
            Some(next) => (next, Turn::Rival),
        };
        let mut after = Plain { position: made.position, seat, moves: node.moves + 1, ..*node };
        if self.ends_on_repetition {
            self.line.truncate(node.moves.into());
            if stores(&after.position) == stores(&node.position) {
                after.trail = node.trail.wrapping_add(self.line.last().copied().unwrap_or(0));
            } else {
                (after.banked_at, after.trail) = (Some(node.moves), 0);
            }
            self.line.push(hash(&after.position));
        }
        let ends_in_store = made.landing == Place::Store(made.side);
        Child { node: after, turn, captured: made.captured, ends_in_store }
    }

    fn estimate(&self, node: &Plain) -> i32 {
        self.evaluation.estimate(&node.position, node.seat)
    }
}

impl Node for Plain {
    fn margin(&self) -> i32 {
        self.position.margin(self.seat)
    }

    fn row_seeds(&self) -> [u8; 2] {
        [self.seat, !self.seat].map(|side| self.position.row_seeds(side))
    }

    fn key(&self) -> u64 {
        mix(hash(&self.position), 0xbf58_476d_1ce4_e5b9) ^ self.trail
    }
}

fn stores(position: &Position) -> [u8; 2] {
    Side::BOTH.map(|side| position.store(side))
}

/// By the position's own [`Hash`], so that it covers whatever a new game adds to a position.
fn hash(position: &Position) -> u64 {
    let mut mixer = Mixer(1);
    position.hash(&mut mixer);
    mixer.finish()
}

/// The standard hashers depend on the width of `usize`. A key decides which entries the table
/// keeps, and so can decide a move.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline(always)]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    #[inline(always)]
    fn write_u64(&mut self, number: u64) {
        self.0 = mix(self.0.wrapping_add(number), 0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
