//! Starting a game, and what follows one.

use mancala_protocol::{GameId, GameTerms, PlayerId, Refusal};

use super::Table;
use crate::{
    challenges,
    database::{Database, Transaction, sql, word},
    error::{Result, require},
    friends,
    hub::Topic,
    ledger::{self, Cause},
    player::Player,
    presence, random,
    time::SECOND,
};

/// With no move by then, a game aborts itself.
const FIRST_MOVE_WITHIN: i64 = 45 * SECOND;

/// Refuses, in words for `asker`, unless the two could start on `terms` now.
pub fn require_ready(asker: &Player, rival: &Player, terms: GameTerms) -> Result {
    require(!asker.suspended, Refusal::Suspended)?;
    require(!asker.playing, Refusal::StillPlaying)?;
    require(rival.online && !rival.playing && !rival.suspended, Refusal::RivalUnavailable)?;
    require(asker.dolla >= terms.stake.into(), Refusal::NotEnoughDolla)?;
    require(rival.dolla >= terms.stake.into(), Refusal::RivalLacksDolla)
}

pub fn draw_seats(mut players: [Player; 2]) -> [Player; 2] {
    players.swap(0, random::below(2));
    players
}

/// Seats two locked players who are ready, the first to start, and takes their stakes.
pub async fn start(
    transaction: &mut Transaction<'_>,
    players: [Player; 2],
    terms: GameTerms,
) -> Result {
    let game = GameId(random::id());
    let insert = sql!(
        "INSERT INTO games
            (id, board, clock, stake, south, north, south_millis, north_millis, deadline, started_at)
         SELECT $1, $2, $3, $4, $5, $6, $7, $7, play + $8, wall FROM play_clock, wall_clock",
        game,
        terms.board.name(),
        word(&terms.clock),
        terms.stake,
        players[0].id,
        players[1].id,
        terms.clock.initial().as_millis() as i64,
        FIRST_MOVE_WITHIN,
    );
    insert.run(transaction).await?;
    for mut player in players {
        // Before the player moves on, so that the last game's rival hears of it.
        presence::announce(transaction, player.id).await?;
        (player.game, player.playing, player.wants_rematch) = (Some(game), true, false);
        player.save(transaction).await?;
        ledger::transfer(transaction, player.id, Cause::Stake(game), terms.stake.into()).await?;
        sql!("DELETE FROM searches WHERE player = $1", player.id).run(transaction).await?;
        challenges::clear(transaction, player.id).await?;
        transaction.tell(player.id, Topic::Game);
        transaction.tell(player.id, Topic::Search);
    }
    Ok(())
}

pub async fn rematch(database: &Database, me: PlayerId, game: GameId) -> Result {
    let mut transaction = database.begin().await?;
    let table = Table::read(&mut transaction, game).await?;
    let side = table.side_of(me)?;
    let other = table.players[(!side).index()];
    require(Player::read(&mut transaction, other).await?.is_some(), Refusal::RivalUnavailable)?;
    let [mut asker, rival] = Player::lock_both(&mut transaction, [me, other]).await?;
    require_ready(&asker, &rival, table.terms)?;
    let both_there = asker.game == Some(game) && rival.game == Some(game);
    let welcome = both_there && !friends::blocked(&mut transaction, me, other).await?;
    require(welcome, Refusal::RivalUnavailable)?;
    if rival.wants_rematch {
        let swapped = if me == table.players[0] { [rival, asker] } else { [asker, rival] };
        start(&mut transaction, swapped, table.terms).await?;
    } else {
        asker.wants_rematch = true;
        asker.save(&mut transaction).await?;
        transaction.tell_all(table.players, Topic::Game);
    }
    transaction.commit().await
}

pub async fn leave(database: &Database, me: PlayerId, game: GameId) -> Result {
    let mut transaction = database.begin().await?;
    let mut player = Player::lock(&mut transaction, me).await?;
    if player.game != Some(game) {
        return Ok(());
    }
    require(!player.playing, Refusal::StillPlaying)?;
    (player.game, player.wants_rematch) = (None, false);
    player.save(&mut transaction).await?;
    let table = Table::read(&mut transaction, game).await?;
    transaction.tell_all(table.players, Topic::Game);
    transaction.commit().await
}
