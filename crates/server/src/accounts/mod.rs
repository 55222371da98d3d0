//! Making, entering and ending accounts.

mod closing;
mod export;
mod name;
mod password;
mod session;

pub use closing::{delete, erase, forfeit};
pub use export::export;
use mancala_protocol::{PlayerId, Refusal, Secret, limits};
pub use name::Name;
pub use session::{Session, resume, sign_out, verify};

use crate::{
    database::{Database, Link, sql},
    error::{Result, require},
    ledger::{self, Cause},
    random,
    shop::STARTING_GRANT,
    time::DAY,
};

/// Whose name this is, in any letter case or look-alike letters.
pub async fn find(link: &mut Link, name: &str) -> Result<Option<PlayerId>> {
    let Some(name) = Name::typed(name) else { return Ok(None) };
    let find = "SELECT id FROM players WHERE lower_shape = $1 OR upper_shape = $2
        ORDER BY CASE WHEN lower_shape = $1 THEN 0 ELSE 1 END LIMIT 1";
    Ok(sql!(find, name.lower_shape, name.upper_shape).players(link).await?.pop())
}

/// Gives the session and the recovery code.
pub async fn sign_up(
    database: &Database,
    name: Option<&str>,
    password: &Secret,
    age: u8,
) -> Result<(Session, Secret)> {
    require(limits::AGES.contains(&age), Refusal::InvalidAge)?;
    // A child might type their real name, so theirs is never even looked at.
    let chosen = name.filter(|_| age >= limits::SOCIAL_AGE).map(Name::chosen).transpose()?;
    let password_hash = password::hash_new(password, name.unwrap_or_default()).await?;
    let (player, code) = (PlayerId(random::id()), RecoveryCode::new());
    let years_to_go = i64::from(limits::SOCIAL_AGE.saturating_sub(age));
    let mut transaction = database.begin().await?;
    loop {
        let name = chosen.clone().unwrap_or_else(Name::generated);
        let insert = sql!(
            "INSERT INTO players (id, name, lower_shape, upper_shape, password_hash, recovery_hash,
                created_at, social_from)
             SELECT $1, $2, $3, $4, $5, $6, wall, CASE WHEN $7 = 0 THEN 0 ELSE wall + $7 END
             FROM wall_clock WHERE TRUE ON CONFLICT DO NOTHING",
            player,
            name.text,
            name.lower_shape,
            name.upper_shape,
            password_hash.as_str(),
            code.hash.as_str(),
            years_to_go * 366 * DAY,
        );
        if insert.run(&mut transaction).await? == 1 {
            break;
        }
        require(chosen.is_none(), Refusal::NameTaken)?;
    }
    ledger::transfer(&mut transaction, player, Cause::Grant, STARTING_GRANT.into()).await?;
    let session = session::open(&mut transaction, player).await?;
    transaction.commit().await?;
    tracing::info!(%player, "signed up");
    Ok((session, code.shown))
}

pub async fn sign_in(database: &Database, name: &str, password: &Secret) -> Result<Session> {
    let found = find(&mut *database.read().await?, name).await?;
    let Some(player) = found else { return Err(password::refuse_slowly(password).await) };
    let mut transaction = password::prove(database, player, password).await?;
    let session = session::open(&mut transaction, player).await?;
    transaction.commit().await?;
    Ok(session)
}

/// Gives the session and the next recovery code. A code is too long to guess, so wrong ones are
/// not counted, and it lets in a player whom someone else's guesses have locked out.
pub async fn recover(
    database: &Database,
    name: &str,
    code: &Secret,
    new_password: &Secret,
) -> Result<(Session, Secret)> {
    let password_hash = password::hash_new(new_password, name).await?;
    let next = RecoveryCode::new();
    let mut transaction = database.begin().await?;
    let player = find(&mut transaction, name).await?.ok_or(Refusal::WrongCredentials)?;
    let reset = sql!(
        "UPDATE players SET password_hash = $3, recovery_hash = $4, failures = 0, locked_until = 0
         WHERE id = $1 AND recovery_hash = $2",
        player,
        RecoveryCode::hash_of(code.expose()),
        password_hash,
        next.hash,
    );
    require(reset.run(&mut transaction).await? == 1, Refusal::WrongCredentials)?;
    session::end_all_but(&mut transaction, player, None).await?;
    let session = session::open(&mut transaction, player).await?;
    transaction.commit().await?;
    tracing::info!(%player, "recovered");
    Ok((session, next.shown))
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
    let mut transaction = password::prove(database, me, password).await?;
    let change = sql!("UPDATE players SET password_hash = $2 WHERE id = $1", me, hash);
    change.run(&mut transaction).await?;
    session::end_all_but(&mut transaction, me, Some(session)).await?;
    transaction.commit().await
}

pub async fn new_recovery_code(
    database: &Database,
    me: PlayerId,
    password: &Secret,
) -> Result<Secret> {
    let code = RecoveryCode::new();
    let mut transaction = password::prove(database, me, password).await?;
    let change = sql!("UPDATE players SET recovery_hash = $2 WHERE id = $1", me, code.hash);
    change.run(&mut transaction).await?;
    transaction.commit().await?;
    Ok(code.shown)
}

/// A hundred random bits, in four groups of five characters.
struct RecoveryCode {
    shown: Secret,
    hash: String,
}

impl RecoveryCode {
    fn new() -> RecoveryCode {
        let shown = [5; 4].map(random::text).join("-");
        RecoveryCode { hash: RecoveryCode::hash_of(&shown), shown: Secret::new(shown) }
    }

    /// Forgives what copying by hand does to a code.
    fn hash_of(typed: &str) -> String {
        let plain = typed.chars().filter(char::is_ascii_alphanumeric).map(|character| {
            match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            }
        });
        session::digest(&plain.collect::<String>())
    }
}
