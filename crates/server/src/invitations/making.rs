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
    error::{Explained, Result, require},
    games, random,
    rates::network,
    time::MINUTE,
};

/// With the rate of guessing, this bounds the chance that a guess finds any.
const MOST: i64 = 100_000;
const MOST_FROM_AN_ADDRESS: i64 = 500;
/// The last places are kept for addresses that hold few, so that it takes thousands to fill them.
const CROWDED_FROM: i64 = 80_000;
const MOST_FROM_AN_ADDRESS_IN_A_CROWD: i64 = 5;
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

/// Refuses, in words for `asker`, unless both accounts may have another invitation.
pub async fn require_room_for_both(
    link: &mut Link,
    asker: PlayerId,
    rival: PlayerId,
) -> Result<(), Explained> {
    Holder::account(asker).require_room(link).await?;
    Ok(require(Holder::account(rival).has_room(link).await?, Refusal::RivalUnavailable)?)
}

/// Seats two accounts that have room, the first to start. `challenge` was accepted from `address`.
pub async fn between(
    transaction: &mut Transaction<'_>,
    challenge: ChallengeId,
    address: IpAddr,
    players: [PlayerId; 2],
    setup: Setup,
) -> Result<(), Explained> {
    let holders = players.map(Holder::account);
    let code = loop {
        let origin =
            Origin { source: source(address), challenge: Some(challenge.0), ..Origin::default() };
        if let Some(code) = insert(transaction, setup, holders.len(), origin).await? {
            break code;
        }
    };
    for (place, holder) in (0..).zip(&holders) {
        holder.take(transaction, code, place).await?;
    }
    Ok(tell_all_at(transaction, code).await?)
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
    let share =
        if all < CROWDED_FROM { MOST_FROM_AN_ADDRESS } else { MOST_FROM_AN_ADDRESS_IN_A_CROWD };
    let has_room = all < MOST && from_there < share;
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
