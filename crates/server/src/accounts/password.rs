use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use mancala_protocol::{PlayerId, Refusal, Secret, limits};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::{
    database::{Database, Transaction, sql},
    error::{Error, Result, require},
    time::{MINUTE, SECOND, seconds},
};

const FREE_ATTEMPTS: i64 = 5;
const FIRST_WAIT: i64 = 30 * SECOND;
const LONGEST_WAIT: i64 = 15 * MINUTE;

/// A hash takes 19 MB and a core, so a crowd signing in must queue or it would starve the games.
static HASHING: Semaphore = Semaphore::const_new(2);

const GUESSABLE: [&str; 10] = [
    "password",
    "password1",
    "password123",
    "12345678",
    "123456789",
    "1234567890",
    "qwertyuiop",
    "qwerty123",
    "iloveyou",
    "mancala123",
];

/// Checks and hashes the password that the player called `name` has chosen.
pub async fn hash_new(password: &Secret, name: &str) -> Result<String> {
    let length = password.expose().chars().count();
    require(limits::PASSWORD_CHARACTERS.contains(&length), Refusal::PasswordLength)?;
    let lower = password.expose().to_lowercase();
    let guessable = GUESSABLE.contains(&lower.as_str())
        || lower == name.trim().to_lowercase()
        || lower.chars().all(|character| lower.starts_with(character));
    require(!guessable, Refusal::PasswordGuessable)?;
    hash(password).await
}

/// Checks a password, and begins a transaction in which the player is locked and it still holds.
pub async fn prove<'a>(
    database: &'a Database,
    player: PlayerId,
    password: &Secret,
) -> Result<Transaction<'a>> {
    let stored = count_attempt(database, player).await?;
    let parsed = PasswordHash::new(&stored)
        .map_err(|cause| Error::Other(format!("player {player} has a damaged hash: {cause}")))?;
    let verify = move |typed: &[u8]| Argon2::default().verify_password(typed, &parsed).is_ok();
    if !in_turn(password, verify).await? {
        tracing::info!(%player, "wrong password");
        return Err(Refusal::WrongCredentials.into());
    }
    let mut transaction = database.begin().await?;
    let clear = "UPDATE players SET failures = 0, locked_until = 0
        WHERE id = $1 AND password_hash = $2";
    let unchanged = sql!(clear, player, stored).run(&mut transaction).await? == 1;
    require(unchanged, Refusal::WrongCredentials)?;
    Ok(transaction)
}

/// For a name that nobody has: takes as long as a wrong password.
pub async fn refuse_slowly(password: &Secret) -> Error {
    hash(password).await.err().unwrap_or(Refusal::WrongCredentials.into())
}

/// Counts an attempt as wrong before it is checked, so that a hundred sent at once, to any nodes,
/// get no more tries than a hundred in a row. Gives the stored hash.
async fn count_attempt(database: &Database, player: PlayerId) -> Result<String> {
    let mut transaction = database.begin().await?;
    let count = "UPDATE players SET failures = failures + 1 WHERE id = $1
        RETURNING password_hash, failures, locked_until, (SELECT wall FROM wall_clock)";
    let (hash, failures, locked_until, now): (String, i64, i64, i64) =
        sql!(count, player).row(&mut transaction).await?.ok_or(Refusal::WrongCredentials)?;
    let wait = seconds(locked_until - now);
    require(wait == 0, Refusal::TooManyAttempts { seconds: wait })?;
    if failures >= FREE_ATTEMPTS {
        let wait = (FIRST_WAIT << (failures - FREE_ATTEMPTS).min(16)).min(LONGEST_WAIT);
        let lock = sql!("UPDATE players SET locked_until = $2 WHERE id = $1", player, now + wait);
        lock.run(&mut transaction).await?;
    }
    transaction.commit().await?;
    Ok(hash)
}

async fn hash(password: &Secret) -> Result<String> {
    let hashed = in_turn(password, |typed| Argon2::default().hash_password(typed)).await?;
    Ok(hashed
        .map_err(|cause| Error::Other(format!("cannot hash a password: {cause}")))?
        .to_string())
}

/// Normalises, since keyboards differ in how they write an accented letter.
async fn in_turn<T: Send + 'static>(
    password: &Secret,
    work: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T> {
    let typed: String = password.expose().nfkc().collect();
    let turn = HASHING.acquire().await;
    let done = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(typed.as_bytes())
    });
    done.await.map_err(|cause| Error::Other(format!("hashing stopped: {cause}")))
}
