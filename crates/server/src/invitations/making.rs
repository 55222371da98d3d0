//! Making an invitation.

use std::net::IpAddr;

use mancala_protocol::{ChallengeId, InviteCode, PlayerId, Refusal, RefusalCause};
use mancala_rules::Setup;

use super::{
    holder::{HOST, Holder},
    require_for,
    row::{mover, tell_all_at},
    series::Series,
    stored_code,
};
use crate::{
    accounts::digest,
    database::{Database, Link, Transaction, json, sql},
    error::{Explained, Result},
    games, random,
    rates::network,
    time::MINUTE,
};

/// With the rate of guessing, this bounds the chance that a guess finds any.
const MOST: i64 = 100_000;
const MOST_FROM_AN_ADDRESS: i64 = 500;
/// Long enough for both players' apps to hear what became of their challenge.
const CHALLENGE_NEWS: i64 = 10 * MINUTE;

/// What a request to invite asks for.
pub struct Wish {
    pub nonce: u32,
    pub setup: Setup,
    pub seated: bool,
}

/// How an invitation came to be.
#[derive(Default)]
struct Origin {
    maker: Option<String>,
    nonce: Option<i64>,
    source: Option<String>,
    challenge: Option<i64>,
}

pub async fn invite(
    database: &Database,
    me: &Holder,
    address: IpAddr,
    Wish { nonce, setup, seated }: Wish,
) -> Result<InviteCode, Explained> {
    games::require_playable(&setup)?;
    let mut transaction = database.begin().await?;
    // Twice if the code is in use, or if the same request is being served on another connection.
    loop {
        let earlier = "SELECT code FROM invitations WHERE maker = $1 AND nonce = $2";
        if let Some((code,)) =
            sql!(earlier, me.device.as_str(), nonce).row(&mut transaction).await?
        {
            return Ok(stored_code(code));
        }
        me.require_room(&mut transaction).await?;
        let (maker, nonce) = (Some(me.device.clone()), Some(nonce.into()));
        let origin = Origin { maker, nonce, source: source(address), challenge: None };
        if let Some(code) = insert(&mut transaction, setup, seated.into(), origin).await? {
            me.take(&mut transaction, code, if seated { 0 } else { HOST }).await?;
            tell_all_at(&mut transaction, code).await?;
            transaction.commit().await?;
            return Ok(code);
        }
    }
}

/// Seats two accounts, the first to start, who have agreed to `challenge`.
pub async fn between(
    transaction: &mut Transaction<'_>,
    challenge: ChallengeId,
    players: [PlayerId; 2],
    setup: Setup,
) -> Result<InviteCode, Explained> {
    let holders = players.map(Holder::account);
    for holder in &holders {
        holder.require_room(transaction).await?;
    }
    let code = loop {
        let origin = Origin { challenge: Some(challenge.0), ..Origin::default() };
        if let Some(code) = insert(transaction, setup, holders.len(), origin).await? {
            break code;
        }
    };
    for (place, holder) in (0..).zip(&holders) {
        holder.take(transaction, code, place).await?;
    }
    tell_all_at(transaction, code).await?;
    Ok(code)
}

/// The invitations that the challenges to and from `me` have lately become, oldest first.
pub async fn from_challenges(
    link: &mut Link,
    me: PlayerId,
) -> Result<Vec<(ChallengeId, InviteCode)>> {
    let recent = "SELECT challenge, code FROM places JOIN invitations ON code = invitation
        WHERE player = $1 AND challenge IS NOT NULL AND made_at > (SELECT wall FROM wall_clock) - $2
        ORDER BY made_at, code";
    let recent = sql!(recent, me, CHALLENGE_NEWS).rows::<(i64, i64)>(link).await?;
    Ok(recent.into_iter().map(|(id, code)| (ChallengeId(id), stored_code(code))).collect())
}

/// With so many `seats` taken. It gives `None` if the code that it drew or the nonce is in use.
async fn insert(
    link: &mut Link,
    setup: Setup,
    seats: usize,
    origin: Origin,
) -> Result<Option<InviteCode>, Explained> {
    let counts = "SELECT (SELECT COUNT(*) FROM invitations),
        (SELECT COUNT(*) FROM invitations WHERE source = $1), wall FROM wall_clock";
    let counts = sql!(counts, origin.source.clone()).row::<(i64, i64, i64)>(link).await?;
    let (all, from_there, now) = counts.ok_or(sqlx::Error::RowNotFound)?;
    let has_room = all < MOST && from_there < MOST_FROM_AN_ADDRESS;
    require_for(has_room, Refusal::ListFull, RefusalCause::NoRoomForInvitations)?;

    let (code, mut series) = (random::code(), Series::new(setup, now));
    for _ in 0..seats {
        series.seat();
    }
    let insert = sql!(
        "INSERT INTO invitations SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9
         WHERE NOT EXISTS (SELECT 1 FROM ended_invitations WHERE code = $1)
         ON CONFLICT DO NOTHING",
        code,
        json(&series),
        mover(&series)?,
        now,
        series.lapses_at(),
        origin.maker,
        origin.nonce,
        origin.source,
        origin.challenge,
    );
    Ok((insert.run(link).await? == 1).then_some(code))
}

/// Sixteen bits, too few to find the address from. Loopback has no limit, and so no digest.
fn source(address: IpAddr) -> Option<String> {
    let network = network(address);
    (!network.is_loopback()).then(|| format!("{:.4}", digest(&network.to_string())))
}
