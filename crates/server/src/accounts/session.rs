use mancala_protocol::{PlayerId, Refusal, Token};
use sha2::{Digest, Sha256};

use crate::{
    database::{Database, Link, Transaction, sql},
    error::{Result, require},
    hub::Topic,
    random,
};

const SESSIONS_A_PLAYER: u32 = 20;

/// A sign-in. The database holds only the token's hash.
#[derive(Clone, Debug)]
pub struct Session {
    pub player: PlayerId,
    pub token: Token,
}

impl Session {
    pub fn hash(&self) -> String {
        digest(self.token.expose())
    }
}

/// A fast hash is enough for a secret that is long and random.
pub fn digest(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}

pub async fn open(transaction: &mut Transaction<'_>, player: PlayerId) -> Result<Session> {
    let session = Session { player, token: Token::new(random::text(52)) };
    let oldest = "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN (
        SELECT token_hash FROM sessions WHERE player = $1 ORDER BY used_at DESC LIMIT $2)";
    if sql!(oldest, player, SESSIONS_A_PLAYER - 1).run(transaction).await? > 0 {
        transaction.tell(player, Topic::Session);
    }
    let insert =
        "INSERT INTO sessions (token_hash, player, used_at) SELECT $1, $2, wall FROM wall_clock";
    sql!(insert, session.hash(), player).run(transaction).await?;
    verify(transaction, &session).await?;
    Ok(session)
}

pub async fn resume(transaction: &mut Transaction<'_>, token: Token) -> Result<Session> {
    let find = sql!("SELECT player FROM sessions WHERE token_hash = $1", digest(token.expose()));
    let player = find.players(transaction).await?.pop().ok_or(Refusal::SessionEnded)?;
    // Before the session's row, since a player is always locked first.
    super::confirm(transaction, player).await?;
    let session = Session { player, token };
    let touch = "UPDATE sessions SET used_at = (SELECT wall FROM wall_clock) WHERE token_hash = $1";
    sql!(touch, session.hash()).run(transaction).await?;
    verify(transaction, &session).await?;
    Ok(session)
}

/// The session of `token`, if it still signs in.
pub async fn session_of(link: &mut Link, token: Token) -> Result<Option<Session>> {
    let find = "SELECT player FROM sessions JOIN players ON id = player
        WHERE token_hash = $1 AND suspended = 0";
    let player = sql!(find, digest(token.expose())).players(link).await?.pop();
    Ok(player.map(|player| Session { player, token }))
}

/// Refuses a session that has ended or whose player is suspended.
pub async fn verify(link: &mut Link, session: &Session) -> Result {
    let find = "SELECT suspended FROM sessions JOIN players ON id = player WHERE token_hash = $1";
    let (suspended,): (i64,) =
        sql!(find, session.hash()).row(link).await?.ok_or(Refusal::SessionEnded)?;
    require(suspended == 0, Refusal::Suspended)
}

pub async fn sign_out(database: &Database, session: &Session, everywhere: bool) -> Result {
    let mut transaction = database.begin().await?;
    if everywhere {
        end_all_but(&mut transaction, session.player, None).await?;
    } else {
        let end = sql!("DELETE FROM sessions WHERE token_hash = $1", session.hash());
        end.run(&mut transaction).await?;
        transaction.tell(session.player, Topic::Session);
    }
    transaction.commit().await
}

pub async fn end_all_but(
    transaction: &mut Transaction<'_>,
    player: PlayerId,
    kept: Option<&Session>,
) -> Result {
    let end = "DELETE FROM sessions WHERE player = $1 AND token_hash <> $2";
    sql!(end, player, kept.map(Session::hash).unwrap_or_default()).run(transaction).await?;
    transaction.tell(player, Topic::Session);
    Ok(())
}
