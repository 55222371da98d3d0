use mancala_rules::{MAX_PITS, MAX_SEEDS};

use crate::packed::{Row, Rows};

/// Ranks fit in this many bits.
pub const RANK_BITS: u32 = 47;

/// Numbers the ways to lay seeds in two rows, without gaps or repeats. A rank is both a place in
/// the endgame table and a key that no two positions share.
///
/// Ranks rise with the seeds in play (a layer), then with the own row's seeds (a block), then
/// with the own row, then with the rival's.
pub struct Ranking {
    pub pits: usize,
    /// Positions with more seeds in play have no rank.
    pub most_seeds: u8,
    /// The rows that hold each number of seeds.
    rows: [u32; 128],
    /// The first rank of each block, by seeds in play and own seeds.
    blocks: Box<[[u64; 128]; 128]>,
}

/// `TERMS[i][sum]` is the binomial coefficient of `sum + i` over `i + 1`. Entries too large for
/// the type belong to rows that have no rank.
static TERMS: [[u32; 256]; MAX_PITS] = {
    let mut terms = [[0_u32; 256]; MAX_PITS];
    let mut sum = 1;
    while sum < 256 {
        terms[0][sum] = sum as u32;
        let mut pit = 1;
        while pit < MAX_PITS {
            terms[pit][sum] = terms[pit][sum - 1].saturating_add(terms[pit - 1][sum]);
            pit += 1;
        }
        sum += 1;
    }
    terms
};

/// The rank of a row among those with as many seeds. Moving a seed toward the store lowers it.
#[inline(always)]
pub fn row_rank(row: Row, pits: usize) -> usize {
    let sums = row.running_sums().to_le_bytes();
    (0..pits - 1).map(|pit| TERMS[pit][usize::from(sums[pit])]).sum::<u32>() as usize
}

impl Ranking {
    pub fn new(pits: usize) -> Ranking {
        let rows =
            std::array::from_fn(|seeds| if pits == 1 { 1 } else { TERMS[pits - 2][seeds + 1] });
        let blocks = vec![[0; 128]; 128].try_into().expect("the length is right");
        let mut ranking = Ranking { pits, most_seeds: 0, rows, blocks };
        let mut next = 0;
        for seeds in 0..=usize::from(MAX_SEEDS) {
            for own in 0..=seeds {
                ranking.blocks[seeds][own] = next;
                next += u64::from(rows[own]) * u64::from(rows[seeds - own]);
            }
            if next >> RANK_BITS != 0 {
                break;
            }
            ranking.most_seeds = seeds as u8;
        }
        ranking
    }

    /// `pits` is this ranking's, given again so that a constant can unroll the loops.
    #[inline(always)]
    pub fn rank(&self, rows: Rows, pits: usize) -> u64 {
        let (own, rival) = (rows.own.seeds(), rows.rival.seeds());
        self.block(own, rival)
            + row_rank(rows.own, pits) as u64 * self.row_count(rival) as u64
            + row_rank(rows.rival, pits) as u64
    }

    /// The first rank with these many seeds in each row.
    #[inline(always)]
    pub fn block(&self, own: u8, rival: u8) -> u64 {
        self.blocks[usize::from((own + rival) & 127)][usize::from(own & 127)]
    }

    #[inline(always)]
    pub fn row_count(&self, seeds: u8) -> usize {
        self.rows[usize::from(seeds & 127)] as usize
    }

    /// The positions with at most `seeds` in play.
    pub fn count_up_to(&self, seeds: u8) -> u64 {
        self.block(seeds, 0) + self.row_count(seeds) as u64
    }

    /// Every row of `seeds`, in order of rank.
    pub fn rows_of(&self, seeds: u8) -> Vec<Row> {
        fn extend(rows: &mut Vec<Row>, row: u64, pit: usize, left: u64) {
            match pit {
                0 => rows.push(Row(row | left)),
                _ => (0..=left)
                    .rev()
                    .for_each(|here| extend(rows, row | here << (8 * pit), pit - 1, left - here)),
            }
        }
        let mut rows = Vec::with_capacity(self.row_count(seeds));
        extend(&mut rows, 0, self.pits - 1, seeds.into());
        rows
    }
}
