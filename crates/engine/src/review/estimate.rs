use std::{cmp::Reverse, iter::zip};

use mancala_rules::{Position, Setup, Variant, VariantGame};

use super::{Rated, Standing, family};
use crate::{
    Stop,
    search::{Budget, Found, Root, SEED, Search},
};

/// Every legal move with what a search of `work` positions makes of it, the likeliest first.
pub(super) fn rank(
    variant: Variant,
    position: &Position,
    work: u64,
    stop: &Stop,
) -> Option<Vec<Rated>> {
    let budget = Budget::Work(work);
    let mut leads: Vec<(Found, i32)> = if let Some(rules) = variant.kalah() {
        let found = Search::new(Root::packed(rules, position)?, budget, stop).every_pit()?;
        found.into_iter().map(|found| (found, kalah_lead(position, found))).collect()
    } else {
        let game = VariantGame::new(Setup::new(variant, *position).ok()?);
        let found = Search::new(Root::plain(&game)?, budget, stop).every_pit()?;
        let leads = family::leads(&game, &found);
        zip(found, leads).collect()
    };
    leads.sort_by_key(|(found, _)| Reverse((found.score, found.pit)));
    let rated = leads.into_iter().filter_map(|(found, lead)| {
        let sowing = variant.play(position, found.pit).ok()?;
        Some(Rated { sowing, standing: Standing::estimated(lead) })
    });
    Some(rated.collect())
}

fn kalah_lead(position: &Position, found: Found) -> i32 {
    let most = i32::from(position.total_seeds());
    let lead = (found.score.lead() + SEED / 2).div_euclid(SEED).clamp(-most, most);
    found.score.outcome().map_or(lead, |outcome| Standing::proved(outcome, lead).lead)
}
