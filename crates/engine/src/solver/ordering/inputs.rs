use crate::{
    packed::{Row, Rows, Solvable, Sower},
    solver::question::Question,
};

/// A narrower board is seen as one of this width whose far pits are empty.
const NARROWEST: usize = 4;
/// The most seeds in a pit that are told apart.
pub const FULLEST: u8 = 23;
/// The largest capture that is told apart.
pub const RICHEST: u8 = 15;
/// The sizes of the groups that follow the pits': each player's need, the seeds in play, and each
/// player's best capture. One input of every group is on.
pub const GROUPS: [usize; 5] = [64, 64, 128, 128, 128];

/// What the network sees of a question.
#[derive(Clone, Copy)]
pub struct Inputs {
    /// The mover's row and then the rival's, each pit held to [`FULLEST`].
    pub pits: [u8; 16],
    pub seeds: i32,
    pub need: i32,
    /// For each player, eight times the size of the best capture within a lap plus its pit, or zero.
    pub threats: [u8; 2],
}

#[inline(always)]
pub const fn width(pits: usize) -> usize {
    if pits < NARROWEST { NARROWEST } else { pits }
}

#[inline(always)]
pub const fn count(pits: usize) -> usize {
    2 * width(pits) * (FULLEST as usize + 1)
        + GROUPS[0]
        + GROUPS[1]
        + GROUPS[2]
        + GROUPS[3]
        + GROUPS[4]
}

impl Inputs {
    pub fn new(sower: &Sower, &Question { rows, seeds, need }: &Question) -> Inputs {
        let [own, rival] =
            [rows.own, rows.rival].map(|row| row.0.to_le_bytes().map(|seeds| seeds.min(FULLEST)));
        let rows = Rows { own: Row::new(&own), rival: Row::new(&rival) };
        let threat = |rows: Rows| {
            let in_reach =
                |&pit: &usize| usize::from(sower.lifted(rows.own.pit(pit))) <= 2 * sower.pits + 1;
            let capture = |pit| match sower.sow(rows, pit).captured {
                0 => 0,
                seeds => 8 * seeds.min(RICHEST) + pit as u8,
            };
            rows.own.legal().filter(in_reach).map(capture).max().unwrap_or(0)
        };
        let pits = (u128::from(rows.rival.0) << 64 | u128::from(rows.own.0)).to_le_bytes();
        let threats = match sower.rules {
            Solvable::Avalanche => [0; 2],
            _ => [threat(rows), threat(rows.turned())],
        };
        Inputs { pits, seeds, need, threats }
    }

    /// Visits the inputs that are on. Each is below [`count`] if no pit is above [`FULLEST`].
    #[inline(always)]
    pub fn for_each(&self, pits: usize, mut visit: impl FnMut(usize)) {
        let mut first = 0;
        for row in [0, 8] {
            for place in 0..width(pits) {
                let pit = (place + pits).checked_sub(width(pits));
                visit(first + pit.map_or(0, |pit| usize::from(self.pits[row + pit])));
                first += usize::from(FULLEST) + 1;
            }
        }
        let [own_threat, rival_threat] = self.threats.map(i32::from);
        let values = [self.need, self.seeds - self.need, self.seeds, own_threat, rival_threat];
        for (value, size) in values.into_iter().zip(GROUPS) {
            visit(first + (value as usize).min(size - 1));
            first += size;
        }
    }
}
