//! Oware on six pits, with each row in one register.

use std::sync::OnceLock;

use mancala_rules::{Position, Side, Variant};

use super::{
    board::{Board, Pits, hash, pit_inputs},
    network::Network,
};
use crate::{
    Weights,
    packed::{Row, Rows},
};

pub const PITS: usize = 6;
/// The pits of one lap, which skips the pit that was lifted.
const LAP: usize = 2 * PITS - 1;
const SEEDS: usize = 48;
const ONES: u64 = 0x0101_0101_0101;
/// The numbers of seeds in a pit that the network tells apart.
const KINDS: usize = 3 * LAP + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oware {
    rows: Rows,
    margin: i32,
}

/// `SOWN[pit][seeds]` is what up to one lap adds to the mover's row and to the rival's.
static SOWN: [[[u64; 2]; LAP + 1]; PITS] = {
    let (mut sown, mut cell) = ([[[0; 2]; LAP + 1]; PITS], 0);
    while cell < PITS * LAP {
        let (pit, seeds) = (cell / LAP, cell % LAP + 1);
        let last = (pit + seeds) % (2 * PITS);
        sown[pit][seeds] = sown[pit][seeds - 1];
        sown[pit][seeds][last / PITS] += 1 << (8 * (last % PITS));
        cell += 1;
    }
    sown
};

/// The mover's pits that may be sown. Only those that reach an empty row are.
#[inline(always)]
pub fn legal(Rows { own, rival }: Rows) -> Pits {
    let to_flag = if rival.is_empty() { 0x7f7e_7d7c_7b7a } else { 0x7f * ONES };
    Pits::flagged(own.0 + to_flag)
}

/// The rows after the legal pit at `index`, seen from the other seat, and the seeds captured.
#[inline(always)]
pub fn sow(Rows { own, rival }: Rows, index: usize) -> (Rows, i32) {
    let seeds = usize::from(own.pit(index));
    let (laps, rest) = ((seeds - 1) / LAP, (seeds - 1) % LAP + 1);
    let (whole, part) = (SOWN[index][LAP], SOWN[index][rest]);
    let own = (own.0 & !(0xff << (8 * index))) + whole[0] * laps as u64 + part[0];
    let rival = rival.0 + ONES * laps as u64 + part[1];
    let taken = rival & captured_pits(Row(rival), index + rest);
    (Rows { own: Row(rival - taken), rival: Row(own) }, Row(taken).seeds().into())
}

/// A mask of the pits of `rival` that are captured when the last seed has fallen in the pit that
/// is `last` on from the mover's first.
#[inline(always)]
fn captured_pits(rival: Row, last: usize) -> u64 {
    let reached = if last < 2 * PITS { (last + 1).saturating_sub(PITS) } else { 0 };
    let reached = (1_u64 << (8 * reached)) - 1;
    let not_two_or_three = (((rival.0 & (0x7e * ONES)) ^ (2 * ONES)) + 0x7f * ONES) & (0x80 * ONES);
    let beyond_break = u64::MAX << (64 - (not_two_or_three & reached).leading_zeros());
    let chain = reached & beyond_break;
    let is_grand_slam = rival.0 & !chain == 0;
    if is_grand_slam { 0 } else { chain }
}

/// Calls `visit` with all the rows, and their pit, from which a move that captures nothing leads to
/// `rows`.
pub fn quiet_origins(rows: Rows, mut visit: impl FnMut(Rows, usize)) {
    let after = rows.turned();
    if after.rival.is_empty() {
        return;
    }
    for index in (0..PITS).filter(|&index| after.own.pit(index) == 0) {
        let mut before = [after.own, after.rival];
        for last in (index + 1..=index + LAP).cycle() {
            let (row, pit) = (last / PITS % 2, last % PITS);
            if before[row].pit(pit) == 0 {
                break;
            }
            before[row].0 -= 1 << (8 * pit);
            before[0].0 += 1 << (8 * index);
            if captured_pits(after.rival, last) == 0 {
                visit(Rows { own: before[0], rival: before[1] }, index);
            }
        }
    }
}

impl Board for Oware {
    const VARIANT: Variant = Variant::Oware;
    const PITS: usize = PITS;
    const SEEDS: u8 = SEEDS as u8;
    const INPUTS: usize = 2 * PITS * KINDS + 3 * (SEEDS + 1);

    fn network() -> &'static Network {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Network::new::<Oware>(Weights::OWARE.bytes()))
    }

    fn new(position: &Position, seat: Side) -> Oware {
        Oware { rows: Rows::new(position, seat), margin: position.margin(seat) }
    }

    #[inline(always)]
    fn margin(&self) -> i32 {
        self.margin
    }

    #[cfg(feature = "tools")]
    fn with_margin(self, margin: i32) -> Oware {
        Oware { margin, ..self }
    }

    #[inline(always)]
    fn row_seeds(&self) -> [i32; 2] {
        [self.rows.own.seeds().into(), self.rows.rival.seeds().into()]
    }

    #[inline(always)]
    fn legal(&self) -> Pits {
        legal(self.rows)
    }

    #[inline(always)]
    fn play(&self, index: usize) -> Oware {
        let (rows, captured) = sow(self.rows, index);
        Oware { rows, margin: -(self.margin + captured) }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        hash([self.rows.own.0 | (self.margin as u64) << 48, self.rows.rival.0])
    }

    /// The seeds in each pit, in each row and in play.
    #[inline(always)]
    fn inputs(&self) -> impl AsRef<[u16]> {
        static KIND: [u8; 256] = pit_inputs(KINDS, LAP);
        let mut inputs = [0; 2 * PITS + 3];
        for (pit, input) in inputs[..2 * PITS].iter_mut().enumerate() {
            let seeds = [self.rows.own, self.rows.rival][pit / PITS].pit(pit % PITS);
            *input = (pit * KINDS) as u16 + u16::from(KIND[usize::from(seeds)]);
        }
        let [own, rival] = self.row_seeds();
        for (sum, seeds) in [own, rival, own + rival].into_iter().enumerate() {
            inputs[2 * PITS + sum] = (2 * PITS * KINDS + sum * (SEEDS + 1)) as u16 + seeds as u16;
        }
        inputs
    }

    #[inline(always)]
    fn endgame_rows(&self) -> Option<Rows> {
        Some(self.rows)
    }
}
