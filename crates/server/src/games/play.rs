//! What can happen to a running game.

use mancala_protocol::{GameEnding, GameId, PlayerId, Reaction, Refusal, limits};
use mancala_rules::{Outcome, Pit, Position, Side};

use super::{GameRow, allowance, settle::settle};
use crate::{
    database::{Database, Link, Transaction, sql},
    error::{Result, require},
    friends,
    hub::Topic,
    player::Player,
};

/// A player's request to make sowing number `ply`, from 0.
#[derive(Clone, Copy)]
pub struct Move {
    pub player: PlayerId,
    pub game: GameId,
    pub ply: usize,
    pub pit: Pit,
}

/// Makes any move, in a transaction of its own.
pub(super) async fn sow(database: &Database, wanted: Move) -> Result {
    let mut transaction = database.begin().await?;
    let row = GameRow::lock(&mut transaction, wanted.game).await?;
    let side = row.side_of(wanted.player)?;
    let earlier = row.played.moves().get(wanted.ply);
    if earlier.is_some_and(|made| (made.side, made.pit) == (side, wanted.pit)) {
        return Ok(());
    }
    let (mut transaction, mut row) = still_running(transaction, row).await?;
    let after = apply(&mut row, wanted)?;
    if after.turn().is_some() {
        row.save(&mut transaction).await?;
        transaction.tell_move(row);
    } else {
        let winner = Side::BOTH.into_iter().find(|&side| after.outcome(side) == Some(Outcome::Win));
        settle(&mut transaction, row, GameEnding::Played, winner).await?;
    }
    transaction.commit().await
}

/// Checks a move in a running game, and changes its sowings and clocks, but not the database.
pub(super) fn apply(game: &mut GameRow, Move { player, ply, pit, .. }: Move) -> Result<Position> {
    let side = game.side_of(player)?;
    require(ply == game.sowings(), Refusal::StaleMove)?;
    require(game.turn() == Some(side), Refusal::NotYourTurn)?;
    require(ply < limits::MOVES, Refusal::IllegalMove)?;
    let (before, time_left) = (*game.played.position(), game.time_left(side));
    let after = game.played.play(pit).map_err(|_| Refusal::IllegalMove)?.position;

    let increment = game.terms.clock.map_or(0, |clock| clock.increment().as_millis() as i64);
    game.clocks[side.index()] = time_left + increment;
    if let Some(next) = after.turn() {
        let allowance = allowance::millis(game.played.variant(), &before, pit);
        game.deadline = game.now + allowance + game.clocks[next.index()];
    }
    Ok(after)
}

pub async fn resign(database: &Database, me: PlayerId, game: GameId) -> Result {
    give_up(database, me, game, true).await
}

pub async fn abort(database: &Database, me: PlayerId, game: GameId) -> Result {
    give_up(database, me, game, false).await
}

async fn give_up(database: &Database, me: PlayerId, game: GameId, even_at_a_loss: bool) -> Result {
    let mut transaction = database.begin().await?;
    let row = GameRow::lock(&mut transaction, game).await?;
    let side = row.side_of(me)?;
    let (mut transaction, row) = still_running(transaction, row).await?;
    if row.sowings() == 0 {
        settle(&mut transaction, row, GameEnding::Aborted, None).await?;
    } else {
        require(even_at_a_loss, Refusal::TooLateToAbort)?;
        settle(&mut transaction, row, GameEnding::Resigned, Some(!side)).await?;
    }
    transaction.commit().await
}

pub async fn react(database: &Database, me: PlayerId, game: GameId, reaction: Reaction) -> Result {
    let mut transaction = database.begin().await?;
    let sender = Player::read_own(&mut transaction, me).await?;
    require(sender.social, Refusal::TooYoung)?;
    require(sender.game == Some(game), Refusal::NoSuchGame)?;
    let row = GameRow::read(&mut transaction, game).await?;
    let other = row.rival_of(me)?;
    // The answer is the same either way, so that it reveals neither an age nor a block.
    let rival = Player::read(&mut transaction, other).await?;
    if rival.is_some_and(|rival| rival.social && rival.game == Some(game))
        && !friends::blocked(&mut transaction, me, other).await?
    {
        transaction.tell(other, Topic::Reaction(game, reaction));
    }
    transaction.commit().await
}

pub async fn end_overdue(database: &Database) -> Result {
    let overdue = "SELECT id FROM games
        WHERE ended IS NULL AND deadline <= (SELECT play FROM play_clock)";
    let overdue: Vec<(i64,)> = sql!(overdue).rows(&mut *database.read().await?).await?;
    let mut all = Ok(());
    for (game,) in overdue {
        let one = async {
            let mut transaction = database.begin().await?;
            let row = GameRow::lock(&mut transaction, GameId(game)).await?;
            if row.ended.is_none() && is_out_of_time(&mut transaction, &row).await? {
                end_on_time(transaction, row).await?;
            }
            Ok(())
        };
        // One damaged game must not keep the others from ending.
        all = all.and(one.await);
    }
    all
}

/// Gives back a game that can go on. One whose time is up is ended here, ahead of the sweep.
async fn still_running(
    mut transaction: Transaction<'_>,
    row: GameRow,
) -> Result<(Transaction<'_>, GameRow)> {
    require(row.ended.is_none(), Refusal::GameOver)?;
    if is_out_of_time(&mut transaction, &row).await? {
        end_on_time(transaction, row).await?;
        return Err(Refusal::GameOver.into());
    }
    Ok((transaction, row))
}

/// A deadline counts only once the mover's nodes have beaten after it. One that has not may be
/// dead, and then the game gets more time when that node is retired.
async fn is_out_of_time(link: &mut Link, row: &GameRow) -> Result<bool> {
    let Some(mover) = row.turn().filter(|_| row.deadline <= row.now) else { return Ok(false) };
    let in_doubt = "SELECT COUNT(*) FROM connections JOIN nodes ON nodes.id = node
        WHERE player = $1 AND play_at < $2";
    Ok(sql!(in_doubt, row.players[mover.index()], row.deadline).number(link).await? == 0)
}

async fn end_on_time(mut transaction: Transaction<'_>, row: GameRow) -> Result {
    let (ending, winner) = match row.timed_side() {
        Some(loser) => (GameEnding::Timeout, Some(!loser)),
        None => (GameEnding::Aborted, None),
    };
    settle(&mut transaction, row, ending, winner).await?;
    transaction.commit().await
}
