//! The search below the root. A score is for the player who moves, or who made the move in hand.

use mancala_rules::{MAX_PITS, Position, Rules};

use super::{
    budget::{Budget, Meter},
    evaluation::Evaluation,
    score::UNBOUNDED,
    table::{Entry, TO_THE_END, Table},
};
use crate::{
    Stop,
    packed::{Child, Packed, Sower, Turn},
};

pub(super) struct Tree<'a> {
    pub sower: Sower,
    pub meter: Meter<'a>,
    /// Grows whenever a score rests on an estimate. A search that leaves it alone was exact.
    pub guesses: u64,
    pub evaluation: Evaluation,
    table: Table,
}

impl<'a> Tree<'a> {
    pub fn new(rules: Rules, position: &Position, budget: Budget, stop: &'a Stop) -> Tree<'a> {
        Tree {
            sower: Sower::new(rules, position.pits()),
            meter: Meter::new(budget, stop),
            guesses: 0,
            evaluation: Evaluation::new(rules, position),
            table: Table::new(budget.table_bits()),
        }
    }

    /// The score of the move that made `child`, looking `depth` sowings further.
    #[inline(always)]
    pub fn after(&mut self, child: &Child, depth: u32, alpha: i32, beta: i32) -> i32 {
        if child.turn == Turn::Over {
            return Evaluation::ending(&child.position);
        }
        let (sign, alpha, beta) =
            if child.turn == Turn::Same { (1, alpha, beta) } else { (-1, -beta, -alpha) };
        sign * match depth {
            0 => {
                self.guesses += 1;
                self.evaluation.estimate(&child.position)
            }
            1 => self.last_sowing(&child.position, beta),
            _ => self.expand(&child.position, depth, alpha, beta),
        }
    }

    /// As `after`, for a move that is expected to be no better than `alpha`: a null window
    /// shows that cheaply, and only a surprise is searched again.
    #[inline(always)]
    pub fn challenge(&mut self, child: &Child, depth: u32, alpha: i32, beta: i32) -> i32 {
        let score = self.after(child, depth, alpha, alpha + 1);
        if score > alpha && score < beta && depth > 0 {
            return self.after(child, depth, score - 1, beta);
        }
        score
    }

    /// One sowing from the horizon, the table and the ordering cost more than they save.
    fn last_sowing(&mut self, position: &Packed, beta: i32) -> i32 {
        self.meter.count();
        let mut best = -UNBOUNDED;
        for index in position.rows.own.legal() {
            let child = self.sower.play(position, index);
            best = best.max(self.after(&child, 0, -UNBOUNDED, UNBOUNDED));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn expand(&mut self, position: &Packed, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.meter.count();
        let key = Table::key(position);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth)
            && (entry.at_least || entry.score <= alpha)
            && (entry.at_most || entry.score >= beta)
        {
            self.guesses += u64::from(entry.depth != TO_THE_END);
            return entry.score;
        }

        let guesses = self.guesses;
        let hint = known.map(|entry| entry.best.into());
        let (score, best) = self.try_pits(position, hint, depth, alpha, beta);
        if !self.meter.is_spent() {
            self.table.put(Entry {
                key,
                score,
                depth: if self.guesses == guesses { TO_THE_END } else { depth as u8 },
                best: best as u8,
                at_least: score > alpha,
                at_most: score < beta,
            });
        }
        score
    }

    /// The best score and its pit. The pit that was best before goes first, and often settles
    /// the position before the others have been sown.
    #[inline(always)]
    fn try_pits(
        &mut self,
        position: &Packed,
        hint: Option<usize>,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, usize) {
        let hint = hint.filter(|&index| position.rows.own.pit(index) > 0);
        let mut best = (-UNBOUNDED, 0);
        if let Some(index) = hint {
            let child = self.sower.play(position, index);
            best = (self.after(&child, depth - 1, alpha, beta), index);
            if best.0 >= beta {
                return best;
            }
        }
        let mut order = [0; MAX_PITS];
        let mut count = 0;
        for index in position.rows.own.legal().filter(|&index| Some(index) != hint) {
            order[count] = self.promise(&self.sower.play(position, index)) * 8 + index as i32;
            count += 1;
        }
        order[..count].sort_unstable();
        for index in order[..count].iter().rev().map(|key| (key & 7) as usize) {
            if self.meter.is_spent() {
                break;
            }
            let child = self.sower.play(position, index);
            let score = match best.0 == -UNBOUNDED {
                true => self.after(&child, depth - 1, alpha, beta),
                false => self.challenge(&child, depth - 1, alpha.max(best.0), beta),
            };
            if score > best.0 {
                best = (score, index);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    /// How good a move looks before it is searched.
    #[inline(always)]
    fn promise(&self, child: &Child) -> i32 {
        match child.turn {
            Turn::Over => Evaluation::ending(&child.position),
            Turn::Same => self.evaluation.estimate(&child.position),
            Turn::Rival => -self.evaluation.estimate(&child.position),
        }
    }
}
