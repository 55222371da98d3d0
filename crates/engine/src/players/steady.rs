//! Steady: four sowings ahead, counting nothing but the stores.

use mancala_rules::{Pit, Variant};

use crate::{
    dice::Dice,
    search::maker::{Child, MoveMaker, Node, Root, Turn},
    sowing_style::has_relays,
};

pub const DEPTH: u32 = 4;
/// How far a run of free turns is followed past [`DEPTH`]. It bounds the work on a contrived row.
const LONGEST_RUN: i32 = 12;
/// The same in a relay game, where about every other move earns a free turn.
const LONGEST_RELAY_RUN: i32 = 2;
/// More than any margin.
const WON: i32 = 1000;

/// One of the pits that look best, at random.
pub fn choose(mut root: Root<impl MoveMaker>, variant: Variant, dice: &mut Dice) -> Option<Pit> {
    if root.immediate_win.is_some() {
        return root.immediate_win;
    }
    let longest_run = if has_relays(variant) { LONGEST_RELAY_RUN } else { LONGEST_RUN };
    let look = Look { left: DEPTH as i32, longest_run, hers: true, answered: false };
    let mut scored = Vec::new();
    for pit in root.pits.clone() {
        let child = root.play(pit);
        scored.push((look.after(&mut root, &child, -2 * WON, 2 * WON), pit));
    }
    let &(best, _) = scored.iter().max()?;
    dice.pick(scored.into_iter().filter(|&(score, _)| score == best).map(|(_, pit)| pit))
}

/// Where a line of play stands before a sowing.
#[derive(Clone, Copy)]
struct Look {
    /// The sowings that remain of [`DEPTH`]; negative past it.
    left: i32,
    longest_run: i32,
    /// Whether Steady moves.
    hers: bool,
    /// Whether the rival has had a turn.
    answered: bool,
}

impl Look {
    /// The score of the sowing that made `child`, for whoever made it.
    fn after<M: MoveMaker>(
        self,
        root: &mut Root<M>,
        child: &Child<M::Node>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let next = Look { left: self.left - 1, answered: self.answered || !self.hers, ..self };
        match child.turn {
            // The sooner a race is won, the better.
            Turn::Over if root.is_race => child.node.margin().signum() * (WON + self.left),
            Turn::Over => child.node.margin() + child.node.margin().signum() * WON,
            Turn::Same => next.best(root, &child.node, alpha, beta),
            Turn::Rival => {
                -Look { hers: !self.hers, ..next }.best(root, &child.node, -beta, -alpha)
            }
        }
    }

    /// Past the depth, her first run is followed to its end, and then the rival's turn is watched
    /// for free turns and captures. So no run of hers pushes the reply out of sight.
    fn best<M: MoveMaker>(self, root: &mut Root<M>, node: &M::Node, alpha: i32, beta: i32) -> i32 {
        let watching = self.left <= 0 && !self.hers;
        let [_, rival_seeds] = node.row_seeds();
        let her_first_run = self.hers && !self.answered && rival_seeds > 0;
        let goes_on =
            self.left > 0 || ((watching || her_first_run) && self.left > -self.longest_run);
        if !goes_on {
            return node.margin();
        }
        let mut best = if watching { node.margin() } else { -2 * WON };
        for index in root.maker.legal(node) {
            if best >= beta {
                break;
            }
            let child = root.maker.play(node, index);
            let forcing = child.ends_in_store || child.captured > 0;
            if !watching || child.turn == Turn::Over || forcing {
                best = best.max(self.after(root, &child, alpha.max(best), beta));
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Rules, Setup, Side, VariantGame};

    use super::*;

    #[test]
    fn she_plays_the_same_games_with_the_packed_move_maker_and_the_plain_one() {
        for (rules, seed) in Rules::ALL.into_iter().cycle().zip(0..30) {
            let mut game = VariantGame::new(Setup::usual(rules, Side::South));
            while let Some(packed) = Root::packed(rules, game.position()) {
                let dice = || Dice::new(seed, game.position());
                let pit = choose(packed, rules.into(), &mut dice());
                assert_eq!(choose(Root::plain(&game).unwrap(), rules.into(), &mut dice()), pit);
                game.play(pit.unwrap()).unwrap();
            }
        }
    }
}
