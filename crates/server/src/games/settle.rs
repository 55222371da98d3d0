//! The end of a game: result, pot, ratings and rewards, in the transaction that ends it.

use mancala_protocol::{GameEnding, Rewards};
use mancala_rules::{Outcome, Side};

use super::{
    GameRow, rating,
    rewards::{self, Performance},
    row::Ended,
    worth,
};
use crate::{
    database::{Transaction, json, sql},
    error::Result,
    hub::Topic,
    ledger::{self, Cause},
    player::Player,
    presence,
    ranking::{Pool, Standing},
};

pub async fn settle(
    transaction: &mut Transaction<'_>,
    mut row: GameRow,
    ending: GameEnding,
    winner: Option<Side>,
) -> Result {
    row.clocks = Side::BOTH.map(|side| row.time_left(side));
    row.save(transaction).await?;
    let mut players = Player::lock_both(transaction, row.players).await?;
    let mut ended = Ended { ending, winner, rewards: Default::default(), at: Some(players[0].now) };
    let (game, stake) = (&row.played, i64::from(row.terms.stake));
    let mut standings =
        Standing::read_both(transaction, players.each_ref(), game.variant()).await?;
    // Before the rating, which can make an account established.
    let has_new_account = worth::has_new_account(&standings);
    let worths = Side::BOTH.map(|side| {
        let own_first = [side, !side].map(|side| standings[side.index()]);
        worth::worth(&players[side.index()], &own_first, row.terms.stake, row.unrated)
    });
    let before = standings.each_ref().map(Standing::shown_rating);
    // A game that began before its variant was ranked stays as its players were told.
    let ranked_in = Pool::of(&row.terms).filter(|_| worth::is_rewarded(row.unrated));
    let rated_in = ranked_in.filter(|_| row.unrated.is_none());
    if let Some((outcome, pool)) = ended.outcome(Side::South).zip(rated_in) {
        rating::rate(transaction, pool, &mut standings, outcome, worth::is_early(game)).await?;
        for (standing, player) in standings.into_iter().zip(&mut players) {
            standing.save(transaction, player).await?;
        }
    }
    for (side, mut player) in Side::BOTH.into_iter().zip(players) {
        let outcome = ended.outcome(side);
        let earned = outcome.zip(ranked_in).map_or_else(Rewards::default, |(outcome, pool)| {
            let performance = Performance {
                game,
                board: pool.board(),
                side,
                outcome,
                rival_ahead_by: before[(!side).index()] - before[side.index()],
                day: player.today(),
                win_reward: worths[side.index()].win_reward,
            };
            rewards::record(&mut player.progress, &performance)
        });
        let payout = match outcome {
            Some(Outcome::Win) => 2 * stake,
            Some(Outcome::Loss) => 0,
            Some(Outcome::Tie) | None => stake,
        };
        ledger::transfer(transaction, player.id, Cause::Payout(row.id), payout).await?;
        ledger::transfer(transaction, player.id, Cause::Win(row.id), earned.dolla.into()).await?;
        ended.rewards[side.index()] = Rewards {
            rating: standings[side.index()].shown_rating() - before[side.index()],
            dolla: earned.dolla + (payout - stake) as i32,
            ..earned
        };
        if has_new_account {
            worth::record_takings(&mut player, ended.rewards[side.index()].dolla);
        }
        player.playing = false;
        player.save(transaction).await?;
        presence::announce(transaction, player.id).await?;
        transaction.tell(player.id, Topic::Account);
        transaction.tell(player.id, Topic::Game);
    }
    sql!("UPDATE games SET ended = $2 WHERE id = $1", row.id, json(&ended))
        .run(transaction)
        .await
        .map(drop)
}
