//! Steady: four sowings ahead, counting nothing but the stores.

use mancala_rules::{Pit, Position, Rules};

use crate::{
    dice::Dice,
    packed::{Child, Packed, Sower, Turn},
    scripted,
};

pub(crate) const DEPTH: u32 = 4;
/// How far a run of free turns is followed past [`DEPTH`]. It bounds the work on a contrived row.
const LONGEST_RUN: i32 = 12;
/// More than any margin.
const WON: i32 = 1000;

/// One of the pits that look best, at random.
pub(crate) fn choose(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Pit> {
    if let Some(pit) = scripted::immediate_win(rules, position) {
        return Some(pit);
    }
    let root = Packed::new(position, position.turn()?);
    let sower = Sower::new(rules, position.pits());
    let look = Look { left: DEPTH as i32, hers: true, answered: false };
    let score = |pit: Pit| look.after(&sower, &sower.play(&root, pit.index()), -2 * WON, 2 * WON);
    let scored: Vec<(i32, Pit)> = position.legal_pits().map(|pit| (score(pit), pit)).collect();
    let &(best, _) = scored.iter().max()?;
    dice.pick(scored.into_iter().filter(|&(score, _)| score == best).map(|(_, pit)| pit))
}

/// Where a line of play stands before a sowing.
#[derive(Clone, Copy)]
struct Look {
    /// The sowings that remain of [`DEPTH`]; negative past it.
    left: i32,
    /// Whether Steady moves.
    hers: bool,
    /// Whether the rival has had a turn.
    answered: bool,
}

impl Look {
    /// The score of the sowing that made `child`, for whoever made it.
    fn after(self, sower: &Sower, child: &Child, alpha: i32, beta: i32) -> i32 {
        let next = Look { left: self.left - 1, answered: self.answered || !self.hers, ..self };
        match child.turn {
            // The sooner a race is won, the better.
            Turn::Over if sower.rules.is_race() => {
                child.position.margin().signum() * (WON + self.left)
            }
            Turn::Over => child.position.margin() + child.position.margin().signum() * WON,
            Turn::Same => next.best(sower, &child.position, alpha, beta),
            Turn::Rival => {
                -Look { hers: !self.hers, ..next }.best(sower, &child.position, -beta, -alpha)
            }
        }
    }

    /// Past the depth, her first run is followed to its end, and then the rival's turn is watched
    /// for free turns and captures. So no run of hers pushes the reply out of sight.
    fn best(self, sower: &Sower, position: &Packed, alpha: i32, beta: i32) -> i32 {
        let watching = self.left <= 0 && !self.hers;
        let her_first_run = self.hers && !self.answered && !position.rows.rival.is_empty();
        let goes_on = self.left > 0 || ((watching || her_first_run) && self.left > -LONGEST_RUN);
        if !goes_on {
            return position.margin();
        }
        let mut best = if watching { position.margin() } else { -2 * WON };
        for index in position.rows.own.legal() {
            if best >= beta {
                break;
            }
            let child = sower.play(position, index);
            let forcing = || sower.sow(position.rows, index).ends_in_store || child.captured > 0;
            if !watching || child.turn == Turn::Over || forcing() {
                best = best.max(self.after(sower, &child, alpha.max(best), beta));
            }
        }
        best
    }
}
