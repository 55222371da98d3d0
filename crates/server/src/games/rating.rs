//! Glicko-2, with each game a rating period and the starter rated as if somewhat stronger.

use mancala_rules::{Outcome, Variant};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, expected_score, glicko2},
};

use super::worth;
use crate::{
    database::{Transaction, sql},
    error::Result,
    ranking::{Pool, Standing},
    time::DAY,
};

/// A guess at what starting is worth. Each board's own results then move it toward the truth.
const FIRST_ADVANTAGE: f64 = 50.0;
/// Either way, since in some games it may be better to move second.
const GREATEST_ADVANTAGE: f64 = 300.0;
/// The most that one game moves a board's advantage.
const LEARNING_RATE: f64 = 4.0;
/// A rating grows less sure for each such time without a game.
const IDLE_PERIOD: i64 = 7 * DAY;

/// Rates two players, the starter first, by the starter's `outcome` in a game that may have ended
/// `early`.
pub async fn rate(
    transaction: &mut Transaction<'_>,
    pool: Pool,
    standings: &mut [Standing; 2],
    outcome: Outcome,
    early: bool,
) -> Result {
    let learnt = sql!("SELECT points FROM advantages WHERE board = $1", pool.name());
    let (advantage,) = learnt.row(transaction).await?.unwrap_or((first_advantage(pool),));
    let before =
        standings.map(|standing| rested(standing.rating, standing.now - standing.rated_at));
    let (ratings, advantage) = rated(before, advantage, outcome);
    // Everyone shares the advantage, so it learns only from games that are costly to stage.
    let teaches = !early
        && !worth::has_new_account(standings)
        && worth::meetings(transaction, standings).await?.is_empty();
    for (standing, rating) in standings.iter_mut().zip(ratings) {
        let before = std::mem::replace(&mut standing.rating, rating);
        standing.rated_at = standing.now;
        match early {
            true => worth::record_early_game(standing, before.rating),
            false => worth::record_full_game(standing),
        }
    }
    if !teaches {
        return Ok(());
    }
    // Two games that end together may lose one small step, which the next games make up.
    let learn =
        "INSERT INTO advantages VALUES ($1, $2) ON CONFLICT (board) DO UPDATE SET points = $2";
    sql!(learn, pool.name(), advantage).run(transaction).await.map(drop)
}

/// Oware and Toguz have no free turn for the starter to seize, so they are taken for even.
fn first_advantage(pool: Pool) -> f64 {
    if matches!(pool, Pool::Game(Variant::Oware | Variant::Toguz)) { 0.0 } else { FIRST_ADVANTAGE }
}

fn rested(rating: Glicko2Rating, idle: i64) -> Glicko2Rating {
    (0..idle / IDLE_PERIOD).fold(rating, |rating, _| decay_deviation(&rating))
}

/// The new ratings, and the new advantage.
fn rated(
    [starter, second]: [Glicko2Rating; 2],
    advantage: f64,
    outcome: Outcome,
) -> ([Glicko2Rating; 2], f64) {
    let (result, score) = match outcome {
        Outcome::Win => (Outcomes::WIN, 1.0),
        Outcome::Tie => (Outcomes::DRAW, 0.5),
        Outcome::Loss => (Outcomes::LOSS, 0.0),
    };
    let favoured = Glicko2Rating { rating: starter.rating + advantage, ..starter };
    let surprise = score - expected_score(&favoured, &second).0;
    let (favoured, second) = glicko2(&favoured, &second, &result, &Glicko2Config::new());
    let starter = Glicko2Rating { rating: favoured.rating - advantage, ..favoured };
    let learnt = advantage + LEARNING_RATE * surprise;
    ([starter, second], learnt.clamp(-GREATEST_ADVANTAGE, GREATEST_ADVANTAGE))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SETTLED: Glicko2Rating =
        Glicko2Rating { rating: 1500.0, deviation: 60.0, volatility: 0.06 };

    fn changes(outcome: Outcome) -> [f64; 2] {
        rated([SETTLED; 2], FIRST_ADVANTAGE, outcome).0.map(|after| after.rating - SETTLED.rating)
    }

    #[test]
    fn a_win_from_the_second_seat_is_worth_more_and_a_tie_costs_the_starter() {
        assert!(0.0 < changes(Outcome::Win)[0]);
        assert!(changes(Outcome::Win)[0] < changes(Outcome::Loss)[1]);
        assert!(changes(Outcome::Tie)[0] < 0.0 && changes(Outcome::Tie)[1] > 0.0);
    }

    #[test]
    fn a_board_where_the_starter_wins_three_in_four_comes_to_be_worth_about_190_points() {
        let results = [Outcome::Win, Outcome::Win, Outcome::Loss, Outcome::Win];
        let advantage =
            results.into_iter().cycle().take(2000).fold(FIRST_ADVANTAGE, |advantage, outcome| {
                rated([SETTLED; 2], advantage, outcome).1
            });
        assert!((advantage - 400.0 * 3f64.log10()).abs() < 15.0, "{advantage}");
    }

    #[test]
    fn where_the_second_player_wins_more_starting_comes_to_be_a_handicap() {
        assert!(rated([SETTLED; 2], 0.0, Outcome::Loss).1 < 0.0);
    }

    #[test]
    fn a_year_away_makes_a_rating_less_sure_but_no_lower() {
        let after = rested(SETTLED, 365 * DAY);
        assert!(after.deviation > 90.0 && after.rating == SETTLED.rating);
        assert_eq!(rested(SETTLED, 6 * DAY), SETTLED);
    }
}
