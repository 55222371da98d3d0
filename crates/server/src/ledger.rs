//! Dolla moves only here, by transfers that are never changed or removed.

use std::fmt;

use mancala_protocol::{GameId, Look, PlayerId, Refusal};
use serde::Serialize;

use crate::{
    database::{Link, Transaction, sql, word},
    error::{Result, require},
    hub::Topic,
};

/// Why Dolla moves. Each cause can happen once, since its text is the transfer's key.
#[derive(Clone, Copy)]
pub enum Cause {
    Grant,
    DailyBonus {
        day: i64,
    },
    Win(GameId),
    Stake(GameId),
    /// The winnings, or a stake returned.
    Payout(GameId),
    Purchase(Look),
    /// What a deleted account still held.
    Closure,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Grant => f.write_str("grant"),
            Cause::DailyBonus { day } => write!(f, "bonus {day}"),
            Cause::Win(game) => write!(f, "win {game}"),
            Cause::Stake(game) => write!(f, "stake {game}"),
            Cause::Payout(game) => write!(f, "payout {game}"),
            Cause::Purchase(look) => write!(f, "purchase {}", word(look)),
            Cause::Closure => f.write_str("closure"),
        }
    }
}

/// Moves `amount` between a locked player and the bank or a pot, as `cause` implies. The bank has
/// no row of its own, which every reward and purchase would otherwise queue for.
pub async fn transfer(
    transaction: &mut Transaction<'_>,
    player: PlayerId,
    cause: Cause,
    amount: i64,
) -> Result {
    if amount == 0 {
        return Ok(());
    }
    let (gain, pot) = match cause {
        Cause::Grant | Cause::DailyBonus { .. } | Cause::Win(_) => (amount, None),
        Cause::Purchase(_) | Cause::Closure => (-amount, None),
        Cause::Stake(game) => (-amount, Some(game)),
        Cause::Payout(game) => (amount, Some(game)),
    };
    let pay = "UPDATE players SET dolla = dolla + $2 WHERE id = $1 AND dolla + $2 >= 0";
    require(sql!(pay, player, gain).run(transaction).await? == 1, Refusal::NotEnoughDolla)?;
    if let Some(game) = pot {
        sql!("UPDATE games SET pot = pot - $2 WHERE id = $1", game, gain).run(transaction).await?;
    }
    let other = pot.map_or(0, |game| -game.0);
    let (source, target) = if gain > 0 { (other, player.0) } else { (player.0, other) };
    let record = "INSERT INTO transfers SELECT $1, $2, $3, $4, wall FROM wall_clock";
    sql!(record, format!("{player} {cause}"), source, target, amount).run(transaction).await?;
    transaction.tell(player, Topic::Account);
    Ok(())
}

#[derive(Serialize)]
pub struct Audit {
    pub transfers: i64,
    /// What the bank has paid out, less what it has taken back.
    pub issued: i64,
    pub held: i64,
    pub staked: i64,
    pub faults: Vec<String>,
}

/// Checks every balance and pot against the transfers. Each statement sees one moment, so the
/// answer is sound while games go on.
pub async fn audit(link: &mut Link) -> Result<Audit> {
    let totals = sql!(
        "SELECT (SELECT COUNT(*) FROM transfers),
            (SELECT CAST(COALESCE(SUM(CASE WHEN source = 0 THEN amount ELSE -amount END), 0)
                AS BIGINT) FROM transfers WHERE source = 0 OR target = 0),
            (SELECT CAST(COALESCE(SUM(dolla), 0) AS BIGINT) FROM players),
            (SELECT CAST(COALESCE(SUM(pot), 0) AS BIGINT) FROM games)"
    );
    let (transfers, issued, held, staked) = totals.row(link).await?.unwrap_or_default();
    let holders = sql!(
        "SELECT holder, CAST(SUM(held) AS BIGINT), CAST(SUM(due) AS BIGINT) FROM (
            SELECT id AS holder, dolla AS held, 0 AS due FROM players
            UNION ALL SELECT -id, pot, 0 FROM games WHERE pot <> 0
            UNION ALL SELECT target, 0, amount FROM transfers
            UNION ALL SELECT source, 0, -amount FROM transfers
         ) AS entries
         WHERE holder <> 0 GROUP BY holder HAVING SUM(held) <> SUM(due) ORDER BY holder"
    );
    let mut faults = Vec::new();
    for (holder, held, due) in holders.rows::<(i64, i64, i64)>(link).await? {
        let (kind, id) = (if holder > 0 { "player" } else { "game" }, holder.abs());
        faults.push(format!("{kind} {id} holds {held}, but the transfers come to {due}"));
    }
    let pots = sql!(
        "SELECT id, pot FROM games
         WHERE pot <> CASE WHEN ended IS NULL THEN 2 * stake ELSE 0 END ORDER BY id"
    );
    for (game, pot) in pots.rows::<(i64, i64)>(link).await? {
        faults.push(format!("game {game} has a pot of {pot}, which its stake does not explain"));
    }
    Ok(Audit { transfers, issued, held, staked, faults })
}
