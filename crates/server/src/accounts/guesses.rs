//! Slows the guessing of a password without shutting out its owner: wrong ones are counted by where
//! they come from, and only that source waits.

use std::{collections::HashMap, net::IpAddr};

use mancala_protocol::{PlayerId, Refusal};

use super::{Session, session::digest};
use crate::{
    database::{Database, Link, sql},
    error::{Result, require},
    rates::{self, subscriber},
    time::{MINUTE, SECOND, seconds},
};

const FREE_ATTEMPTS: i64 = 5;
const FIRST_WAIT: i64 = 30 * SECOND;
const LONGEST_WAIT: i64 = 15 * MINUTE;
/// After so many from all addresses, an address's first wrong password makes it wait.
const WARY_FROM: i64 = 20;
/// After so many, all addresses share one try in each `SHARED_WAIT`.
const BESIEGED_FROM: i64 = 100;
const SHARED_WAIT: i64 = 5 * MINUTE;

/// Where a password comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A client that is signed out.
    Address(IpAddr),
    /// A signed-in device, which nobody else's guesses hold up.
    Device(&'a Session),
}

impl Source<'_> {
    /// An address is kept as 16 bits, too few to find it from, which differ for each account.
    /// For IPv6, the half before the slash stands for its /48, all of which one person may have.
    fn name(self, player: PlayerId) -> String {
        let hidden = |address: IpAddr| digest(&format!("{player} {address}"));
        match self {
            Source::Address(address) => match subscriber(address) {
                own @ IpAddr::V4(_) => format!("address {:.4}", hidden(own)),
                own @ IpAddr::V6(_) => {
                    format!("address {:.2}/{:.2}", hidden(rates::network(own)), hidden(own))
                }
            },
            Source::Device(session) => format!("device {:.16}", session.hash()),
        }
    }
}

/// Counts an attempt as wrong before it is checked, so that a hundred sent at once, to any nodes,
/// get no more tries than a hundred in a row. Gives the stored hash.
pub async fn count(database: &Database, player: PlayerId, source: Source<'_>) -> Result<String> {
    let mut transaction = database.begin().await?;
    let lock = "UPDATE players SET dolla = dolla WHERE id = $1
        RETURNING password_hash, (SELECT wall FROM wall_clock)";
    let (hash, now): (String, i64) =
        sql!(lock, player).row(&mut transaction).await?.ok_or(Refusal::WrongCredentials)?;
    let name = source.name(player);
    let own = "SELECT failures, locked_until FROM guesses WHERE player = $1 AND source = $2";
    let (failures, mut locked_until): (i64, i64) =
        sql!(own, player, name.as_str()).row(&mut transaction).await?.unwrap_or_default();
    let mut free = FREE_ATTEMPTS;
    if let Source::Address(_) = source {
        let (all, last) = from_all_addresses(&mut transaction, player, &name).await?;
        if all >= WARY_FROM {
            free = 1;
        }
        if all >= BESIEGED_FROM {
            locked_until = locked_until.max(last + SHARED_WAIT);
        }
    }
    let wait = seconds(locked_until - now);
    require(wait == 0, Refusal::TooManyAttempts { seconds: wait })?;
    let next = match failures + 1 - free {
        ..0 => 0,
        beyond => now + (FIRST_WAIT << beyond.min(16)).min(LONGEST_WAIT),
    };
    let count = "INSERT INTO guesses VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (player, source) DO UPDATE SET failures = $3, tried_at = $4, locked_until = $5";
    sql!(count, player, name, failures + 1, now, next).run(&mut transaction).await?;
    transaction.commit().await?;
    Ok(hash)
}

/// How many are held against the address named `asker`, and when the last was. Only the first few
/// of each other network count, so that one guesser cannot pass for a crowd. In the asker's own
/// network the first few of each address do, so that moving about in it brings no more tries.
async fn from_all_addresses(link: &mut Link, player: PlayerId, asker: &str) -> Result<(i64, i64)> {
    let all = "SELECT source, failures, tried_at FROM guesses
        WHERE player = $1 AND source LIKE 'address%'";
    let rows: Vec<(String, i64, i64)> = sql!(all, player).rows(link).await?;
    let mut guessers = HashMap::<&str, i64>::new();
    for (source, failures, _) in &rows {
        let guesser = if network(source) == network(asker) { source } else { network(source) };
        *guessers.entry(guesser).or_default() += failures;
    }
    let all = guessers.into_values().map(|failures| failures.min(FREE_ATTEMPTS)).sum();
    Ok((all, rows.iter().map(|&(_, _, tried_at)| tried_at).max().unwrap_or_default()))
}

fn network(name: &str) -> &str {
    name.split_once('/').map_or(name, |(network, _)| network)
}

/// After the right password.
pub async fn forgive(link: &mut Link, player: PlayerId, source: Source<'_>) -> Result {
    let own = "DELETE FROM guesses WHERE player = $1 AND source = $2";
    sql!(own, player, source.name(player)).run(link).await.map(drop)
}

/// After a recovery, which makes the guesses so far worthless.
pub async fn forgive_all(link: &mut Link, player: PlayerId) -> Result {
    sql!("DELETE FROM guesses WHERE player = $1", player).run(link).await.map(drop)
}
