//! The search below the root. A score is for the player who moves, or who made the move in hand.

use super::{
    budget::{Budget, Meter},
    maker::{Child, MoveMaker, Node, Root, Turn, WIDEST_ROW},
    score::{self, UNBOUNDED},
    transposition_table::{Entry, TO_THE_END, TranspositionTable},
};
use crate::Stop;

pub(super) struct Tree<'a, M: MoveMaker> {
    pub root: Root<M>,
    pub meter: Meter<'a>,
    /// Grows whenever a score rests on an estimate. A search that leaves it alone was exact.
    pub guesses: u64,
    table: TranspositionTable,
}

impl<'a, M: MoveMaker> Tree<'a, M> {
    pub fn new(root: Root<M>, budget: Budget, stop: &'a Stop) -> Self {
        let (meter, table) =
            (Meter::new(budget, stop), TranspositionTable::new(budget.table_bits()));
        Tree { root, meter, guesses: 0, table }
    }

    /// The score of the move that made `child`, looking `depth` sowings further.
    #[inline(always)]
    pub fn after(&mut self, child: &Child<M::Node>, depth: u32, alpha: i32, beta: i32) -> i32 {
        if child.turn == Turn::Over {
            return score::of_ending(child.node.margin());
        }
        let (sign, alpha, beta) =
            if child.turn == Turn::Same { (1, alpha, beta) } else { (-1, -beta, -alpha) };
        sign * match depth {
            0 => {
                self.guesses += 1;
                self.root.maker.estimate(&child.node)
            }
            1 => self.last_sowing(&child.node, beta),
            _ => self.expand(&child.node, depth, alpha, beta),
        }
    }

    /// As `after`, for a move that is expected to be no better than `alpha`: a null window
    /// shows that cheaply, and only a surprise is searched again.
    #[inline(always)]
    pub fn challenge(&mut self, child: &Child<M::Node>, depth: u32, alpha: i32, beta: i32) -> i32 {
        let score = self.after(child, depth, alpha, alpha + 1);
        if score > alpha && score < beta && depth > 0 {
            return self.after(child, depth, score - 1, beta);
        }
        score
    }

    /// One sowing from the horizon, the table and the ordering cost more than they save.
    fn last_sowing(&mut self, node: &M::Node, beta: i32) -> i32 {
        self.meter.count();
        let mut best = -UNBOUNDED;
        for index in self.root.maker.legal(node) {
            let child = self.root.maker.play(node, index);
            best = best.max(self.after(&child, 0, -UNBOUNDED, UNBOUNDED));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn expand(&mut self, node: &M::Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.meter.count();
        let key = TranspositionTable::key(node);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth)
            && (entry.at_least || entry.score <= alpha)
            && (entry.at_most || entry.score >= beta)
        {
            self.guesses += u64::from(entry.depth != TO_THE_END);
            return entry.score;
        }

        let guesses = self.guesses;
        let favourite = known.map(|entry| entry.best.into());
        let (score, best) = self.try_pits(node, favourite, depth, alpha, beta);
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

    /// The index of the pit that was best when `node` was last searched.
    pub fn favourite(&self, node: &M::Node) -> Option<usize> {
        self.table.get(TranspositionTable::key(node)).map(|entry| entry.best.into())
    }

    /// The best score and its pit. The pit that was best before goes first, and often decides
    /// the position before the others have been sown.
    #[inline(always)]
    pub fn try_pits(
        &mut self,
        node: &M::Node,
        favourite: Option<usize>,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, usize) {
        let favourite = favourite.filter(|&index| self.root.maker.is_legal(node, index));
        let mut best = (-UNBOUNDED, 0);
        if let Some(index) = favourite {
            let child = self.root.maker.play(node, index);
            best = (self.after(&child, depth - 1, alpha, beta), index);
            if best.0 >= beta {
                return best;
            }
        }
        let mut order = [0; WIDEST_ROW];
        let mut count = 0;
        for index in self.root.maker.legal(node).filter(|&index| Some(index) != favourite) {
            let child = self.root.maker.play(node, index);
            order[count] = self.promise(&child) * WIDEST_ROW as i32 + index as i32;
            count += 1;
        }
        order[..count].sort_unstable();
        for index in
            order[..count].iter().rev().map(|key| key.rem_euclid(WIDEST_ROW as i32) as usize)
        {
            if self.meter.is_spent() {
                break;
            }
            let child = self.root.maker.play(node, index);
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
    fn promise(&self, child: &Child<M::Node>) -> i32 {
        match child.turn {
            Turn::Over => score::of_ending(child.node.margin()),
            Turn::Same => self.root.maker.estimate(&child.node),
            Turn::Rival => -self.root.maker.estimate(&child.node),
        }
    }
}
