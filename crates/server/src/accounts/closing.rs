use mancala_protocol::{PlayerId, Refusal, Secret};

use super::password;
use crate::{
    challenges,
    database::{Database, sql},
    error::{Error, Result, require},
    games,
    hub::Topic,
    ledger::{self, Cause},
    player::Player,
    presence,
};

/// Resigns the player's running game, if there is one.
pub async fn forfeit(database: &Database, me: PlayerId) -> Result {
    let player = Player::read_own(&mut *database.read().await?, me).await?;
    let Some(game) = player.game.filter(|_| player.playing) else { return Ok(()) };
    match games::resign(database, me, game).await {
        Err(Error::Refused(Refusal::GameOver)) => Ok(()),
        resigned => resigned,
    }
}

pub async fn delete(database: &Database, me: PlayerId, password: &Secret) -> Result {
    // Not one transaction with the erasure, since a game must be locked before its players.
    password::prove(database, me, password).await?.commit().await?;
    erase(database, me).await
}

/// Erases the player and every row that refers to them. Games and transfers, which are other
/// players' records too, keep a number that no longer stands for anyone.
pub async fn erase(database: &Database, me: PlayerId) -> Result {
    forfeit(database, me).await?;
    let mut transaction = database.begin().await?;
    let player = Player::lock(&mut transaction, me).await?;
    require(!player.playing, Refusal::StillPlaying)?;
    ledger::transfer(&mut transaction, me, Cause::Closure, player.dolla).await?;
    challenges::clear(&mut transaction, me).await?;
    presence::announce(&mut transaction, me).await?;
    let related = "SELECT owner + other - $1 FROM relations WHERE owner = $1 OR other = $1";
    let related = sql!(related, me).players(&mut transaction).await?;
    transaction.tell_all(related, Topic::Friends);
    transaction.tell(me, Topic::Session);
    sql!("DELETE FROM players WHERE id = $1", me).run(&mut transaction).await?;
    transaction.commit().await?;
    tracing::info!(player = %me, "account deleted");
    Ok(())
}
