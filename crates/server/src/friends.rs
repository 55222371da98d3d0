//! Friends, requests, blocks and reports. Both players are locked for any change between them.

use mancala_protocol::{
    Contacts, Friend, FriendStatus, GameId, PlayerId, Refusal, ReportReason, limits,
};
use sqlx::{FromRow, Row, any::AnyRow};

use crate::{
    challenges,
    database::{Database, Link, Transaction, sql, word},
    error::{Result, require},
    games::GameRow,
    hub::Topic,
    invitations,
    offers::{self, Why},
    player::{Player, with_player},
};

pub async fn view(link: &mut Link, me: PlayerId) -> Result<Contacts> {
    let related = with_player!(
        "SELECT kind,",
        "FROM players JOIN (
            SELECT other AS related, kind FROM relations WHERE owner = $1
            UNION ALL SELECT owner, 'asking' FROM relations WHERE other = $1 AND kind = 'asked'
         ) AS lists ON related = id"
    );
    let mut related: Vec<Related> = sql!(related, me).rows(link).await?;
    related.sort_by_cached_key(|row| row.player.name.to_lowercase());
    let mut view = Contacts::default();
    for Related { kind, player } in related {
        let status = match (player.online, player.playing) {
            (false, _) => FriendStatus::Offline,
            (true, false) => FriendStatus::Online,
            (true, true) => FriendStatus::Playing,
        };
        match kind.as_str() {
            "friend" => view.friends.push(Friend { player: player.card(), status }),
            "asking" => view.incoming.push(player.card()),
            "asked" => view.outgoing.push(player.card()),
            _ => view.blocked.push(player.card()),
        }
    }
    view.challenges = challenges::view(link, me).await?;
    view.accepted = challenges::accepted(link, me).await?;
    Ok(view)
}

struct Related {
    kind: String,
    player: Player,
}

impl FromRow<'_, AnyRow> for Related {
    fn from_row(row: &AnyRow) -> sqlx::Result<Related> {
        Ok(Related { kind: row.try_get("kind")?, player: Player::from_row(row)? })
    }
}

/// Whether `owner` has a relation of this `kind` to `other`.
pub async fn has(link: &mut Link, owner: PlayerId, kind: &str, other: PlayerId) -> Result<bool> {
    let count = "SELECT COUNT(*) FROM relations WHERE owner = $1 AND other = $2 AND kind = $3";
    Ok(sql!(count, owner, other, kind).number(link).await? > 0)
}

/// Whether either blocks the other.
pub async fn blocked(link: &mut Link, one: PlayerId, other: PlayerId) -> Result<bool> {
    Ok(has(link, one, "blocked", other).await? || has(link, other, "blocked", one).await?)
}

pub async fn add(database: &Database, me: PlayerId, other: PlayerId) -> Result {
    let mut transaction = database.begin().await?;
    let [asker, asked] = Player::lock_both(&mut transaction, [me, other]).await?;
    require(asker.social, Refusal::TooYoung)?;
    let visible = asked.is_public() && !blocked(&mut transaction, me, other).await?;
    require(visible, Refusal::NoSuchPlayer)?;
    if has(&mut transaction, other, "asked", me).await? {
        relate(&mut transaction, me, "friend", other).await?;
        relate(&mut transaction, other, "friend", me).await?;
    } else if has(&mut transaction, me, "friend", other).await?
        || has(&mut transaction, me, "asked", other).await?
    {
        return Ok(());
    } else {
        for player in [me, other] {
            let listed = "SELECT COUNT(*) FROM relations
                WHERE (owner = $1 AND kind <> 'blocked') OR (other = $1 AND kind = 'asked')";
            let listed = sql!(listed, player).number(&mut transaction).await?;
            require(listed < limits::FRIENDS as i64, Refusal::ListFull)?;
        }
        relate(&mut transaction, me, "asked", other).await?;
    }
    transaction.tell_all([me, other], Topic::Friends);
    transaction.commit().await
}

pub async fn remove(database: &Database, me: PlayerId, other: PlayerId) -> Result {
    let mut transaction = database.begin().await?;
    Player::lock_both(&mut transaction, [me, other]).await?;
    part(&mut transaction, me, other).await?;
    transaction.commit().await
}

pub async fn block(database: &Database, me: PlayerId, other: PlayerId) -> Result {
    let mut transaction = database.begin().await?;
    Player::lock_both(&mut transaction, [me, other]).await?;
    let others = "SELECT COUNT(*) FROM relations WHERE owner = $1 AND other <> $2
        AND kind = 'blocked'";
    let others = sql!(others, me, other).number(&mut transaction).await?;
    require(others < limits::FRIENDS as i64, Refusal::ListFull)?;
    part(&mut transaction, me, other).await?;
    offers::end_between(&mut transaction, [me, other], Why::Unavailable).await?;
    relate(&mut transaction, me, "blocked", other).await?;
    invitations::announce(&mut transaction, me).await?;
    transaction.tell(me, Topic::Friends);
    transaction.commit().await
}

pub async fn unblock(database: &Database, me: PlayerId, other: PlayerId) -> Result {
    let mut transaction = database.begin().await?;
    let lift = "DELETE FROM relations WHERE owner = $1 AND other = $2 AND kind = 'blocked'";
    sql!(lift, me, other).run(&mut transaction).await?;
    invitations::announce(&mut transaction, me).await?;
    transaction.tell(me, Topic::Friends);
    transaction.commit().await
}

pub async fn report(
    database: &Database,
    me: PlayerId,
    other: PlayerId,
    reason: ReportReason,
    game: Option<GameId>,
) -> Result {
    let mut transaction = database.begin().await?;
    let [reporter, _] = Player::lock_both(&mut transaction, [me, other]).await?;
    if let Some(game) = game {
        let row = GameRow::read(&mut transaction, game).await?;
        row.side_of(me).and(row.side_of(other))?;
    }
    let insert = "INSERT INTO reports VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (reporter, reported, reason) DO UPDATE SET game = $4, made_at = $5";
    sql!(insert, me, other, word(&reason), game, reporter.now).run(&mut transaction).await?;
    transaction.commit().await
}

async fn relate(link: &mut Link, owner: PlayerId, kind: &str, other: PlayerId) -> Result {
    let upsert = "INSERT INTO relations VALUES ($1, $2, $3)
        ON CONFLICT (owner, other) DO UPDATE SET kind = $3";
    sql!(upsert, owner, other, kind).run(link).await.map(drop)
}

/// Ends all between the two but blocks.
async fn part(transaction: &mut Transaction<'_>, me: PlayerId, other: PlayerId) -> Result {
    let relations = "DELETE FROM relations WHERE kind <> 'blocked'
        AND ((owner = $1 AND other = $2) OR (owner = $2 AND other = $1))";
    if sql!(relations, me, other).run(transaction).await? > 0 {
        offers::end_challenges_between(transaction, [me, other], Why::Unavailable).await?;
        transaction.tell_all([me, other], Topic::Friends);
    }
    Ok(())
}
