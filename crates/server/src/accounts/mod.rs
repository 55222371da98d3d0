//! Making, entering and ending accounts.

mod attempt;
mod closing;
mod code;
mod export;
mod guesses;
mod name;
mod password;
mod session;

use std::net::IpAddr;

use attempt::Attempt;
pub use attempt::confirm;
pub use closing::{delete, erase, forfeit, was_deleted};
use code::RecoveryCode;
pub use export::Export;
use guesses::Source;
use mancala_protocol::{PlayerId, Refusal, Secret, Token, limits};
pub use name::Name;
pub use session::{Session, digest, session_of, sign_out, verify};

use crate::{
    database::{Database, Link, Transaction, sql},
    error::{Error, Result, require},
    ledger::{self, Cause},
    random,
    shop::STARTING_GRANT,
    time::DAY,
};

/// Where a request of a signed-out client comes from, and the key that it carries.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub address: IpAddr,
    pub key: Option<&'a Secret>,
}

/// A sign-in that is still to be committed, together with its connection.
pub struct Entry<'a> {
    pub transaction: Transaction<'a>,
    pub session: Session,
    pub recovery_code: Option<Secret>,
}

impl<'a> Entry<'a> {
    async fn open(
        mut transaction: Transaction<'a>,
        player: PlayerId,
        recovery_code: Option<Secret>,
    ) -> Result<Entry<'a>> {
        let session = session::open(&mut transaction, player).await?;
        Ok(Entry { transaction, session, recovery_code })
    }
}

/// Whose name this is, in any letter case or look-alike letters.
pub async fn find(link: &mut Link, name: &str) -> Result<Option<PlayerId>> {
    let Some(name) = Name::typed(name) else { return Ok(None) };
    let find = "SELECT id FROM players WHERE lower_shape = $1 OR upper_shape = $2
        ORDER BY CASE WHEN lower_shape = $1 THEN 0 ELSE 1 END LIMIT 1";
    Ok(sql!(find, name.lower_shape, name.upper_shape).players(link).await?.pop())
}

pub async fn sign_up<'a>(
    database: &'a Database,
    caller: Caller<'_>,
    name: Option<&str>,
    password: &Secret,
    age: u8,
) -> Result<Entry<'a>> {
    require(limits::AGES.contains(&age), Refusal::InvalidAge)?;
    let years_to_go = i64::from(limits::SOCIAL_AGE.saturating_sub(age));
    // A child might type their real name, so theirs is never even looked at.
    let chosen = name.filter(|_| years_to_go == 0).map(Name::chosen).transpose()?;
    let password_hash = password::hash_new(password, name.unwrap_or_default()).await?;
    let (player, code) = (PlayerId(random::id()), RecoveryCode::new(&password_hash, caller.key));
    let attempt = match &chosen {
        Some(name) => Attempt::new(caller, Some(&name.text)),
        // A corrected age is another request.
        None => Attempt::new(caller, caller.key.map(|_| format!("#{years_to_go}")).as_deref()),
    };
    loop {
        let name = chosen.clone().unwrap_or_else(Name::generated);
        let insert = sql!(
            "INSERT INTO players (id, name, lower_shape, upper_shape, password_hash, recovery_hash,
                created_at, social_from, attempt)
             SELECT $1, $2, $3, $4, $5, $6, wall, CASE WHEN $7 = 0 THEN 0 ELSE wall + $7 END, $8
             FROM wall_clock WHERE TRUE ON CONFLICT DO NOTHING",
            player,
            name.text,
            name.lower_shape,
            name.upper_shape,
            password_hash.as_str(),
            code.hash.as_str(),
            years_to_go * 366 * DAY,
            attempt.digest.clone(),
        );
        let mut transaction = database.begin().await?;
        if insert.run(&mut transaction).await? == 1 {
            ledger::transfer(&mut transaction, player, Cause::Grant, STARTING_GRANT.into()).await?;
            tracing::info!(%player, "signed up");
            return Entry::open(transaction, player, Some(code.shown)).await;
        }
        drop(transaction);
        if let Some(entry) = attempt.repeat(database, password).await? {
            return Ok(entry);
        }
        require(chosen.is_none(), Refusal::NameTaken)?;
    }
}

pub async fn sign_in<'a>(
    database: &'a Database,
    address: IpAddr,
    name: &str,
    password: &Secret,
) -> Result<Entry<'a>> {
    let found = find(&mut *database.read().await?, name).await?;
    let Some(player) = found else { return Err(password::refuse_slowly(password).await) };
    let mut transaction =
        password::prove(database, player, Source::Address(address), password).await?;
    confirm(&mut transaction, player).await?;
    Entry::open(transaction, player, None).await
}

pub async fn resume(database: &Database, token: Token) -> Result<Entry<'_>> {
    let mut transaction = database.begin().await?;
    let session = session::resume(&mut transaction, token).await?;
    Ok(Entry { transaction, session, recovery_code: None })
}

/// A code is too long to guess, so wrong ones are not counted, and it lets in a player whom
/// someone else's guesses have locked out.
pub async fn recover<'a>(
    database: &'a Database,
    caller: Caller<'_>,
    name: &str,
    code: &Secret,
    new_password: &Secret,
) -> Result<Entry<'a>> {
    let password_hash = password::hash_new(new_password, name).await?;
    let (used, next) =
        (RecoveryCode::hash_of(code.expose()), RecoveryCode::new(&password_hash, caller.key));
    let mut transaction = database.begin().await?;
    let player = find(&mut transaction, name).await?.ok_or(Refusal::WrongCredentials)?;
    let attempt = Attempt::new(caller, Some(&format!("{player} {used}")));
    let reset = sql!(
        "UPDATE players SET password_hash = $3, recovery_hash = $4, attempt = $5
         WHERE id = $1 AND recovery_hash = $2",
        player,
        used,
        password_hash,
        next.hash,
        attempt.digest.clone(),
    );
    if reset.run(&mut transaction).await? == 0 {
        drop(transaction);
        return Ok(attempt
            .repeat(database, new_password)
            .await?
            .ok_or(Refusal::WrongCredentials)?);
    }
    guesses::forgive_all(&mut transaction, player).await?;
    session::end_all_but(&mut transaction, player, None).await?;
    tracing::info!(%player, "recovered");
    Entry::open(transaction, player, Some(next.shown)).await
}

pub async fn change_password(
    database: &Database,
    session: &Session,
    password: &Secret,
    new_password: &Secret,
) -> Result {
    let me = session.player;
    let name = sql!("SELECT name FROM players WHERE id = $1", me);
    let (name,): (String,) = name.row(&mut *database.read().await?).await?.unwrap_or_default();
    let hash = password::hash_new(new_password, &name).await?;
    let mut transaction = password::prove(database, me, Source::Device(session), password).await?;
    let change = "UPDATE players SET password_hash = $2, attempt = NULL WHERE id = $1";
    sql!(change, me, hash).run(&mut transaction).await?;
    session::end_all_but(&mut transaction, me, Some(session)).await?;
    transaction.commit().await
}

/// Whether this is the player's password. Asking counts as an attempt.
pub async fn has_password(
    database: &Database,
    session: &Session,
    password: &Secret,
) -> Result<bool> {
    match password::prove(database, session.player, Source::Device(session), password).await {
        Ok(transaction) => transaction.commit().await.map(|()| true),
        Err(Error::Refused(_)) => Ok(false),
        Err(error) => Err(error),
    }
}

pub async fn new_recovery_code(
    database: &Database,
    session: &Session,
    key: Option<&Secret>,
    password: &Secret,
) -> Result<Secret> {
    let me = session.player;
    let mut transaction = password::prove(database, me, Source::Device(session), password).await?;
    let code = RecoveryCode::replace(&mut transaction, me, key).await?;
    sql!("UPDATE players SET attempt = NULL WHERE id = $1", me).run(&mut transaction).await?;
    transaction.commit().await?;
    Ok(code)
}
