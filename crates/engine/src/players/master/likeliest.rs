//! Where no proof is in reach: a selective alpha-beta search for the move with the best odds of a
//! win, as the network of the solver's move ordering judges them.

use crate::{
    Limit,
    solver::{Network, Question, Sequel, UNIT},
};

/// Beyond any odds that the network gives.
const CERTAIN: i32 = 30_000;
/// Depth is counted in halves of a sowing, and a free turn costs only one.
const SOWING: i32 = 2;
const DEEPEST: i32 = 120;
/// A move is searched half a sowing less for each such step that it seems to fall short by.
const SHORTFALL: i32 = UNIT / 4;
const MOST_REDUCTION: i32 = 3 * SOWING;
const TABLE_BITS: u32 = 18;
const POLL: u32 = 256;

/// What an earlier search of a question found. A mistaken match can only cost strength.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u32,
    odds: i16,
    depth: i8,
    pit: u8,
    at_least: bool,
    at_most: bool,
}

#[derive(Clone, Copy, Default)]
struct Branch {
    pit: usize,
    /// For the mover, without looking ahead.
    odds: i32,
    /// The question that follows and whether the mover asks it, unless the rules decide the move.
    next: Option<(Question, bool)>,
}

struct Search<'a> {
    network: &'a Network,
    limit: &'a Limit,
    table: Vec<Entry>,
    nodes: u32,
    interrupted: bool,
}

/// The index of the pit likeliest to meet the need, and the sowings to which every line was
/// followed. It searches until `limit` interrupts or the answer is plain.
pub fn likeliest(network: &Network, question: &Question, limit: &Limit) -> (usize, u32) {
    let table = vec![Entry::default(); 1 << TABLE_BITS];
    let mut search = Search { network, limit, table, nodes: 0, interrupted: false };
    let (mut pit, mut sowings) = (0, 1);
    for depth in (SOWING..=DEEPEST).step_by(SOWING as usize) {
        let first = (depth > SOWING).then_some(pit);
        // An interrupted round counts for the pits that it finished, since the favourite is first.
        let Some((odds, best)) = search.try_moves(question, first, depth, -CERTAIN - 1, CERTAIN)
        else {
            break;
        };
        if odds == -CERTAIN && first.is_some() {
            break;
        }
        pit = best;
        if search.interrupted || odds == CERTAIN {
            break;
        }
        sowings = (depth as u32).div_ceil((SOWING + MOST_REDUCTION) as u32);
    }
    (pit, sowings)
}

impl Search<'_> {
    fn odds(&mut self, question: &Question, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        self.interrupted |= self.nodes.is_multiple_of(POLL) && self.limit.is_interrupted();
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash =
            mix(mix(mix(question.rows.own.0) ^ question.rows.rival.0) ^ question.need as u64);
        let (slot, key) = ((hash >> (64 - TABLE_BITS)) as usize, (hash >> 8) as u32);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth)
            && (entry.at_least || i32::from(entry.odds) <= alpha)
            && (entry.at_most || i32::from(entry.odds) >= beta)
        {
            return entry.odds.into();
        }
        let first = known.map(|entry| entry.pit.into());
        let Some((odds, pit)) = self.try_moves(question, first, depth, alpha, beta) else {
            return 0;
        };
        let (at_least, at_most) = (odds > alpha, odds < beta);
        self.table[slot] =
            Entry { key, odds: odds as i16, depth: depth as i8, pit: pit as u8, at_least, at_most };
        odds
    }

    /// The best odds and their pit, among the moves finished before any interruption.
    fn try_moves(
        &mut self,
        question: &Question,
        first: Option<usize>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, usize)> {
        let mut moves = [Branch::default(); 8];
        let mut count = 0;
        for pit in question.rows.own.legal() {
            moves[count] = match question.after(&self.network.sower, pit) {
                Sequel::Share(share) if share >= question.need => return Some((CERTAIN, pit)),
                Sequel::Share(_) => Branch { pit, odds: -CERTAIN, next: None },
                Sequel::Open { question, again } => {
                    let odds = self.network.quickest_estimate(&question).for_last_mover(again).odds;
                    Branch {
                        pit,
                        odds: odds.clamp(1 - CERTAIN, CERTAIN - 1),
                        next: Some((question, again)),
                    }
                }
            };
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|each| (Some(each.pit) != first, -each.odds));
        let mut best: Option<(i32, usize)> = None;
        for each in &moves[..count] {
            let odds = if best.is_none() && beta > alpha + 1 {
                self.after(each, depth, alpha, beta)
            } else {
                let late = i32::from(best.is_some());
                let reduction =
                    (late + ((alpha - each.odds) / SHORTFALL).max(0)).min(MOST_REDUCTION);
                let mut odds = self.after(each, depth - reduction, alpha, alpha + 1);
                if odds > alpha && (reduction > 0 || odds < beta) {
                    odds = self.after(each, depth, alpha, beta);
                }
                odds
            };
            if self.interrupted {
                break;
            }
            if best.is_none_or(|(best, _)| odds > best) {
                best = Some((odds, each.pit));
            }
            alpha = alpha.max(odds);
            if alpha >= beta {
                break;
            }
        }
        best
    }

    fn after(&mut self, chosen: &Branch, depth: i32, alpha: i32, beta: i32) -> i32 {
        match chosen.next {
            Some((next, true)) if depth > 1 => self.odds(&next, depth - 1, alpha, beta),
            Some((next, false)) if depth > SOWING => {
                -self.odds(&next, depth - SOWING, -beta, -alpha)
            }
            _ => chosen.odds,
        }
    }
}
