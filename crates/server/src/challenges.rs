//! Offers of a game between friends. New terms make a new id, so to accept an id is to agree to
//! the very stake that was shown.

use mancala_protocol::{Challenge, ChallengeId, Friend, GameTerms, PlayerId, Refusal, limits};

use crate::{
    database::{Database, Link, Statement, Transaction, from_json, json, sql},
    error::{Result, require},
    friends, games,
    hub::Topic,
    player::Player,
    random,
    time::{MINUTE, seconds},
};

const LIFETIME: i64 = 2 * MINUTE;

pub async fn view(link: &mut Link, me: PlayerId, friends: &[Friend]) -> Result<Vec<Challenge>> {
    let open = "SELECT id, challenger, challenged, terms, expires_at - wall
        FROM challenges, wall_clock WHERE challenger = $1 OR challenged = $1 ORDER BY expires_at";
    let mut view = Vec::new();
    for row in sql!(open, me).rows(link).await? {
        let (id, challenger, challenged, terms, left): (i64, i64, i64, String, i64) = row;
        let incoming = challenged == me.0;
        let other = PlayerId(if incoming { challenger } else { challenged });
        if let Some(friend) = friends.iter().find(|friend| friend.player.id == other) {
            view.push(Challenge {
                id: ChallengeId(id),
                player: friend.player.clone(),
                incoming,
                terms: from_json(&terms)?,
                expires_in_seconds: seconds(left),
            });
        }
    }
    Ok(view)
}

pub async fn make(database: &Database, me: PlayerId, other: PlayerId, terms: GameTerms) -> Result {
    require(terms.stake <= limits::STAKE, Refusal::StakeTooHigh { limit: limits::STAKE })?;
    let mut transaction = database.begin().await?;
    let [challenger, challenged] = Player::lock_both(&mut transaction, [me, other]).await?;
    require(challenger.social, Refusal::TooYoung)?;
    require(friends::has(&mut transaction, me, "friend", other).await?, Refusal::NotFriends)?;
    games::require_ready(&challenger, &challenged, terms)?;
    let earlier = "DELETE FROM challenges WHERE challenger = $1 RETURNING challenger, challenged";
    remove(&mut transaction, sql!(earlier, me)).await?;
    let insert = "INSERT INTO challenges VALUES ($1, $2, $3, $4, $5)";
    let insert = sql!(insert, random::id(), me, other, json(&terms), challenger.now + LIFETIME);
    insert.run(&mut transaction).await?;
    transaction.tell_all([me, other], Topic::Friends);
    transaction.commit().await
}

pub async fn accept(database: &Database, me: PlayerId, challenge: ChallengeId) -> Result {
    let find = "SELECT challenger, terms FROM challenges, wall_clock
        WHERE id = $1 AND challenged = $2 AND expires_at > wall";
    let mut transaction = database.begin().await?;
    let (challenger, terms): (i64, String) =
        sql!(find, challenge, me).row(&mut transaction).await?.ok_or(Refusal::NoSuchChallenge)?;
    let players = Player::lock_both(&mut transaction, [me, PlayerId(challenger)]).await?;
    // Claimed by deleting it, in case it was withdrawn during the wait for the locks.
    let claim = "DELETE FROM challenges WHERE id = $1 RETURNING challenger, challenged";
    require(remove(&mut transaction, sql!(claim, challenge)).await?, Refusal::NoSuchChallenge)?;
    let terms = from_json(&terms)?;
    games::require_ready(&players[0], &players[1], terms)?;
    games::start(&mut transaction, games::draw_seats(players), terms).await?;
    transaction.commit().await
}

pub async fn decline(database: &Database, me: PlayerId, challenge: ChallengeId) -> Result {
    let mut transaction = database.begin().await?;
    let own = "DELETE FROM challenges WHERE id = $1 AND (challenger = $2 OR challenged = $2)
        RETURNING challenger, challenged";
    remove(&mut transaction, sql!(own, challenge, me)).await?;
    transaction.commit().await
}

/// Removes every challenge by or to `player`.
pub async fn clear(transaction: &mut Transaction<'_>, player: PlayerId) -> Result {
    let all = "DELETE FROM challenges WHERE challenger = $1 OR challenged = $1
        RETURNING challenger, challenged";
    remove(transaction, sql!(all, player)).await.map(drop)
}

pub async fn expire(database: &Database) -> Result {
    let mut transaction = database.begin().await?;
    let old = "DELETE FROM challenges WHERE expires_at <= (SELECT wall FROM wall_clock)
        RETURNING challenger, challenged";
    remove(&mut transaction, sql!(old)).await?;
    transaction.commit().await
}

/// Runs a deletion that returns both players, tells them, and says whether it found anything.
async fn remove(transaction: &mut Transaction<'_>, deletion: Statement) -> Result<bool> {
    let removed: Vec<(i64, i64)> = deletion.rows(transaction).await?;
    for &(challenger, challenged) in &removed {
        transaction.tell_all([challenger, challenged].map(PlayerId), Topic::Friends);
    }
    Ok(!removed.is_empty())
}
