//! From a search's scores to what may be said of them.

use mancala_rules::{Outcome, VariantGame};

use crate::{
    Standing,
    search::{Found, SEED},
};

/// The mover's standing after each pit of `found`, which are all those of the position now.
pub(super) fn standings(game: &VariantGame, found: &[Found]) -> Vec<Standing> {
    let position = game.position();
    let is_race = game.variant().target(position).is_some();
    let margin = position.turn().map_or(0, |mover| position.margin(mover));
    let (in_play, bias) = (i32::from(position.seeds_in_play()), bias(found).unwrap_or(0));
    let seeds =
        |lead: i32| (lead + SEED / 2).div_euclid(SEED).clamp(margin - in_play, margin + in_play);
    let standing = |found: &Found| match (found.score.outcome(), found.score.lead()) {
        (_, lead) if found.is_exact && !is_race => Standing::exact(seeds(lead)),
        (Some(outcome), lead) => Standing::proved(outcome, seeds(lead)),
        (None, _) if found.is_exact => Standing::proved(Outcome::Tie, 0),
        (None, lead) => Standing::estimated(seeds(lead - bias)),
    };
    found.iter().map(standing).collect()
}

/// A search flatters whoever makes its last move, so its scores swing from depth to depth (the
/// odd-even effect). This is half of the last swing.
fn bias(found: &[Found]) -> Option<i32> {
    let last = found.iter().map(|found| found.score).max()?;
    let before = found.iter().map(|found| found.shallower).max()??;
    (last.outcome().is_none() && before.outcome().is_none())
        .then(|| (last.lead() - before.lead()) / 2)
}
