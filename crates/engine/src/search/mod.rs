use mancala_rules::{Pit, Position, Rules, Sowing};

use crate::dice::Dice;

pub(crate) fn best(rules: Rules, position: &Position, depth: u32, dice: &mut Dice) -> Option<Pit> {
    rules
        .sowings(position)
        .max_by_key(|sowing| (value(rules, sowing, depth - 1, -999, 999), dice.below(64)))
        .map(|sowing| sowing.pit)
}

/// The margin that `sowing` leads to for the side that made it.
fn value(rules: Rules, sowing: &Sowing, depth: u32, alpha: i32, beta: i32) -> i32 {
    let Some(mover) = sowing.position.turn().filter(|_| depth > 0) else {
        return sowing.position.margin(sowing.side);
    };
    let again = mover == sowing.side;
    let (mut alpha, beta) = if again { (alpha, beta) } else { (-beta, -alpha) };
    for next in rules.sowings(&sowing.position).rev() {
        alpha = alpha.max(value(rules, &next, depth - 1, alpha, beta));
        if alpha >= beta {
            break;
        }
    }
    if again { alpha } else { -alpha }
}
