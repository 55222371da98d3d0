use mancala_protocol::{PlayerId, Refusal, Secret, Token};

use super::{Session, guesses::Source, password, session::digest};
use crate::{
    database::{Database, sql},
    error::{Error, Result, require},
    games,
    hub::Topic,
    invitations,
    ledger::{self, Cause},
    offers,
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

pub async fn delete(database: &Database, session: &Session, password: &Secret) -> Result {
    let me = session.player;
    // Not one transaction with the erasure, since a game must be locked before its players.
    password::prove(database, me, Source::Device(session), password).await?.commit().await?;
    erase(database, me).await
}

/// Erases the player and every row that refers to them. Games and transfers, which are other
/// players' records too, keep a number that no longer stands for anyone.
pub async fn erase(database: &Database, me: PlayerId) -> Result {
    forfeit(database, me).await?;
    invitations::quit_all(database, me).await?;
    let mut transaction = database.begin().await?;
    let player = Player::lock(&mut transaction, me).await?;
    require(!player.playing, Refusal::StillPlaying)?;
    ledger::transfer(&mut transaction, me, Cause::Closure, player.dolla).await?;
    offers::end_all(&mut transaction, me).await?;
    presence::announce(&mut transaction, me).await?;
    let related = "SELECT owner + other - $1 FROM relations WHERE owner = $1 OR other = $1";
    let related = sql!(related, me).players(&mut transaction).await?;
    transaction.tell_all(related, Topic::Friends);
    transaction.tell(me, Topic::Session);
    let farewells = "INSERT INTO farewells
        SELECT token_hash, wall FROM sessions, wall_clock WHERE player = $1";
    sql!(farewells, me).run(&mut transaction).await?;
    sql!("DELETE FROM players WHERE id = $1", me).run(&mut transaction).await?;
    transaction.commit().await?;
    tracing::info!(player = %me, "account deleted");
    Ok(())
}

/// Whether `token` was signed in to an account when that was deleted.
pub async fn was_deleted(database: &Database, token: &Token) -> Result<bool> {
    let count =
        sql!("SELECT COUNT(*) FROM farewells WHERE token_hash = $1", digest(token.expose()));
    Ok(count.number(&mut *database.read().await?).await? > 0)
}
