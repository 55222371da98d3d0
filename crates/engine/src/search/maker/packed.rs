//! The Kalah family, in registers and sown by table.

use mancala_rules::{Position, Rules, Side, Variant};

use super::{Child, MoveMaker, Node, Root, Turn, evaluation::Evaluation, mix};
use crate::packed::{Rows, Sower, Sown};

pub struct PackedMaker {
    sower: Sower,
    evaluation: Evaluation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    pub rows: Rows,
    pub own_store: u8,
    pub rival_store: u8,
}

impl Root<PackedMaker> {
    /// `None` if the game is over.
    pub fn packed(rules: Rules, position: &Position) -> Option<Self> {
        let (variant, node) = (Variant::from(rules), Packed::new(position, position.turn()?));
        let sower = Sower::new(rules, position.pits());
        let maker = PackedMaker { sower, evaluation: Evaluation::new(rules, position) };
        Some(Root::new(maker, node, variant, position, variant.legal_moves(position)))
    }
}

impl MoveMaker for PackedMaker {
    type Node = Packed;

    #[inline(always)]
    fn legal(&self, node: &Packed) -> impl Iterator<Item = usize> + use<> {
        node.rows.own.legal()
    }

    #[inline(always)]
    fn is_legal(&self, node: &Packed, index: usize) -> bool {
        node.rows.own.pit(index) > 0
    }

    #[inline(always)]
    fn play(&mut self, node: &Packed, index: usize) -> Child<Packed> {
        node.after(&self.sower, index)
    }

    #[inline(always)]
    fn estimate(&self, node: &Packed) -> i32 {
        self.evaluation.estimate(node)
    }
}

impl Node for Packed {
    #[inline(always)]
    fn margin(&self) -> i32 {
        i32::from(self.own_store) - i32::from(self.rival_store)
    }

    #[inline(always)]
    fn row_seeds(&self) -> [u8; 2] {
        [self.rows.own.seeds(), self.rows.rival.seeds()]
    }

    /// The rival's store follows from the rest.
    #[inline(always)]
    fn key(&self) -> u64 {
        let own = mix(self.rows.own.0, 0x9e37_79b9_7f4a_7c15);
        let store = mix(own.wrapping_add(self.own_store.into()), 0xbf58_476d_1ce4_e5b9);
        mix(store ^ self.rows.rival.0, 0x94d0_49bb_1331_11eb)
    }
}

impl Packed {
    pub fn new(position: &Position, seat: Side) -> Packed {
        Packed {
            rows: Rows::new(position, seat),
            own_store: position.store(seat),
            rival_store: position.store(!seat),
        }
    }

    /// Plays the mover's pit at `index`, which must hold seeds, under the whole of the rules.
    #[inline(always)]
    pub fn after(&self, sower: &Sower, index: usize) -> Child<Packed> {
        let Sown { rows, banked, captured, ends_in_store } = sower.sow(self.rows, index);
        let mut after = Packed { rows, own_store: self.own_store + banked, ..*self };
        let (over, again);
        if sower.rules.is_race() {
            let in_play = rows.seeds();
            over = in_play == 0 || after.own_store > after.rival_store + in_play;
            again = rows.rival.is_empty() || (ends_in_store && !rows.own.is_empty());
        } else {
            over = rows.own.is_empty() || rows.rival.is_empty();
            again = ends_in_store;
            if over {
                after.own_store += rows.own.seeds();
                after.rival_store += rows.rival.seeds();
                after.rows = Rows::default();
            }
        }
        let child = |node, turn| Child { node, turn, captured, ends_in_store };
        match (over, again) {
            (true, _) => child(after, Turn::Over),
            (false, true) => child(after, Turn::Same),
            (false, false) => child(after.turned(), Turn::Rival),
        }
    }

    /// The same position from the other seat.
    #[inline(always)]
    fn turned(self) -> Packed {
        Packed {
            rows: self.rows.turned(),
            own_store: self.rival_store,
            rival_store: self.own_store,
        }
    }
}
