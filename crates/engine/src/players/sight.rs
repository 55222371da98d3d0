//! The weaker strengths: she follows a line until it is too hard to picture, and misses what lies
//! beyond. Within her sight she counts nothing but the stores, and chooses well.

use mancala_rules::{Move, Pit, Place, Position, Rules, Side, Variant, VariantGame};

use super::restraint;
use crate::dice::Dice;

/// The effort of picturing any sowing.
const A_SOWING: u32 = 40;
/// The effort, besides, of counting out a pit as full as at the usual start.
const A_USUAL_PIT: u32 = 40;
/// More than any score of a game that goes on.
const WON: i32 = 1000;

/// One of the pits that look best to a player who can spend `reach` of effort on each line.
pub(super) fn choose(game: &VariantGame, reach: u32, dice: &mut Dice) -> Option<Pit> {
    let (variant, position) = (game.variant(), game.position());
    let usual = if variant.kalah().is_some() { Rules::Kalah.into() } else { variant };
    let usual_pit = usual.start(Side::South).row(Side::South)[0].into();
    let mut sight = Sight { variant, her_side: position.turn()?, usual_pit, dice };
    let moves = restraint::minding_repetition(game, restraint::sporting(game));
    let scored = Vec::from_iter(moves.iter().map(|made| {
        let score = match reach.checked_sub(sight.effort(position, made)) {
            Some(left) => sight.after(made, left, -2 * WON, 2 * WON),
            None => unseen(position, made.side),
        };
        (score, made.pit)
    }));
    let &(best, _) = scored.iter().max()?;
    dice.pick(scored.into_iter().filter(|&(score, _)| score == best).map(|(_, pit)| pit))
}

struct Sight<'a> {
    variant: Variant,
    her_side: Side,
    usual_pit: u32,
    dice: &'a mut Dice,
}

impl Sight<'_> {
    /// A long sowing is harder to picture than a short one, and the rival's harder than her own. A
    /// capture or a free turn catches the eye. Her attention varies by a half either way.
    fn effort(&mut self, before: &Position, made: &Move) -> u32 {
        let seeds = u32::from(before.seeds(Place::Pit(made.side, made.pit)));
        let mut effort = A_SOWING + A_USUAL_PIT * seeds / self.usual_pit;
        if made.side != self.her_side {
            effort += effort / 4;
        }
        if made.free_turn || made.captured > 0 {
            effort -= effort / 3;
        }
        effort / 2 + self.dice.below(effort)
    }

    /// The score of `made` for its maker, with `reach` left for what follows.
    fn after(&mut self, made: &Move, reach: u32, alpha: i32, beta: i32) -> i32 {
        let margin = made.position.margin(made.side);
        match made.position.turn() {
            None => 2 * margin + margin.signum() * WON,
            Some(next) if next == made.side => self.best(&made.position, next, reach, alpha, beta),
            Some(next) => -self.best(&made.position, next, reach, -beta, -alpha),
        }
    }

    fn best(&mut self, position: &Position, mover: Side, reach: u32, alpha: i32, beta: i32) -> i32 {
        let mut best = -2 * WON;
        for made in self.variant.legal_moves(position).rev() {
            best = best.max(match reach.checked_sub(self.effort(position, &made)) {
                Some(left) => self.after(&made, left, alpha.max(best), beta),
                None => unseen(position, mover),
            });
            if best >= beta {
                break;
            }
        }
        best
    }
}

/// The score, in half seeds, of a move that she cannot picture: she takes it for an ordinary one.
/// Being the one to move is worth a little.
fn unseen(position: &Position, mover: Side) -> i32 {
    2 * position.margin(mover) + 1
}
