//! Offers of a game between friends, or between two accounts that share an invitation. New terms
//! make a new id, so to accept an id is to agree to the very stake that was shown.

use std::net::IpAddr;

use mancala_protocol::{
    AcceptedChallenge, ChallengeId, GameId, OpenChallenge, PlayerId, Refusal, Score, Terms,
};

use crate::{
    database::{Database, Link, from_json, json, sql},
    error::{Explained, Result, require},
    friends,
    games::{self, Pairing},
    hub::Topic,
    invitations,
    offers::{self, Why, end_challenges},
    player::Player,
    random,
    ranking::Standing,
    time::{MINUTE, seconds},
};

const LIFETIME: i64 = 2 * MINUTE;

pub async fn view(link: &mut Link, me: PlayerId) -> Result<Vec<OpenChallenge>> {
    let open = "SELECT id, challenger, challenged, terms, expires_at - wall
        FROM challenges, wall_clock WHERE challenger = $1 OR challenged = $1 ORDER BY expires_at";
    let rows: Vec<(i64, i64, i64, String, i64)> = sql!(open, me).rows(link).await?;
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let viewer = Player::read_own(link, me).await?;
    let mut view = Vec::new();
    for (id, challenger, challenged, terms, left) in rows {
        let incoming = challenged == me.0;
        let other = PlayerId(if incoming { challenger } else { challenged });
        let Some(rival) = Player::read(link, other).await? else { continue };
        let terms: Terms = from_json(&terms)?;
        let worth = games::preview(link, &viewer, &rival, &terms).await?;
        let card = Standing::read(link, &rival, terms.setup.variant()).await?.card(&rival);
        let mut challenge = OpenChallenge::new(ChallengeId(id), card, terms, worth);
        (challenge.incoming, challenge.expires_in_seconds) = (incoming, seconds(left));
        view.push(challenge);
    }
    Ok(view)
}

/// Read it after the open ones, so that a challenge is never missing from both.
pub async fn accepted(link: &mut Link, me: PlayerId) -> Result<Vec<AcceptedChallenge>> {
    let made = invitations::from_challenges(link, me).await?;
    Ok(made.into_iter().map(|(id, code)| AcceptedChallenge::new(id, code)).collect())
}

pub async fn make(
    database: &Database,
    me: PlayerId,
    other: PlayerId,
    terms: Terms,
) -> Result<(), Explained> {
    games::require_offered(&terms)?;
    let mut transaction = database.begin().await?;
    let [challenger, challenged] = Player::lock_both(&mut transaction, [me, other]).await?;
    require(challenger.social, Refusal::TooYoung)?;
    // One refusal for every reason, so that it reveals neither an age nor a block.
    require(may_challenge(&mut transaction, me, &challenged).await?, Refusal::NotFriends)?;
    require_ready(&mut transaction, &challenger, &challenged, &terms).await?;
    end_challenges!(&mut transaction, Why::Superseded, "challenger = $1", me).await?;
    offers::stop_waiting(&mut transaction, me).await?;
    let insert = "INSERT INTO challenges VALUES ($1, $2, $3, $4, $5)";
    let insert = sql!(insert, random::id(), me, other, json(&terms), challenger.now + LIFETIME);
    insert.run(&mut transaction).await?;
    transaction.tell_all([me, other], Topic::Friends);
    Ok(transaction.commit().await?)
}

async fn may_challenge(link: &mut Link, me: PlayerId, other: &Player) -> Result<bool> {
    Ok(friends::has(link, me, "friend", other.id).await?
        || other.is_public()
            && invitations::are_shared(link, me, other.id).await?
            && !friends::blocked(link, me, other.id).await?)
}

async fn require_ready(
    link: &mut Link,
    asker: &Player,
    rival: &Player,
    terms: &Terms,
) -> Result<(), Explained> {
    games::require_ready(link, asker, rival, terms).await?;
    if terms.clock.is_none() {
        invitations::require_room_for_both(link, asker.id, rival.id).await?;
    }
    Ok(())
}

pub async fn accept(
    database: &Database,
    me: PlayerId,
    address: IpAddr,
    challenge: ChallengeId,
) -> Result<(), Explained> {
    let find = "SELECT challenger, terms FROM challenges, wall_clock
        WHERE id = $1 AND challenged = $2 AND expires_at > wall";
    let mut transaction = database.begin().await?;
    let (challenger, terms): (i64, String) =
        sql!(find, challenge, me).row(&mut transaction).await?.ok_or(Refusal::NoSuchChallenge)?;
    let players = Player::lock_both(&mut transaction, [me, PlayerId(challenger)]).await?;
    // Claimed by deleting it, in case it was withdrawn during the wait for the locks.
    let claimed = end_challenges!(&mut transaction, Why::Superseded, "id = $1", challenge).await?;
    require(claimed, Refusal::NoSuchChallenge)?;
    let terms: Terms = from_json(&terms)?;
    require_ready(&mut transaction, &players[0], &players[1], &terms).await?;
    let seats = games::draw_seats(players);
    if terms.clock.is_some() {
        // The game takes the challenge's id, by which a repeat of this request finds it.
        let (game, score) = (GameId(challenge.0), Score::default());
        games::start(&mut transaction, game, seats, &terms, Pairing::Chosen, score).await?;
    } else {
        let seats = seats.map(|player| player.id);
        invitations::between(&mut transaction, challenge, address, seats, terms.setup).await?;
    }
    Ok(transaction.commit().await?)
}

pub async fn decline(database: &Database, me: PlayerId, id: ChallengeId) -> Result {
    let (mut transaction, why) = (database.begin().await?, Why::By(me));
    end_challenges!(&mut transaction, why, "id = $1 AND $2 IN (challenger, challenged)", id, me)
        .await?;
    transaction.commit().await
}
