use mancala_protocol::PlayerId;
use serde_json::{Value, json};

use crate::{
    database::{Database, from_json, sql},
    error::Result,
    friends, games,
    player::Player,
    time::SECOND,
};

/// All that is stored about a player, but for the hashes of their secrets and other players'
/// reports and blocks. Times are seconds since 1970.
pub async fn export(database: &Database, me: PlayerId) -> Result<String> {
    let link = &mut *database.read().await?;
    let player = Player::read_own(link, me).await?;
    let dates = sql!("SELECT created_at, social_from FROM players WHERE id = $1", me);
    let (created_at, social_from): (i64, i64) = dates.row(link).await?.unwrap_or_default();

    let sessions = sql!("SELECT used_at FROM sessions WHERE player = $1 ORDER BY used_at", me);
    let sessions = listed(sessions.rows(link).await?, |(at,): (i64,)| {
        Ok(json!({ "lastUsedAt": at / SECOND }))
    })?;
    let transfers = "SELECT cause, CASE WHEN target = $1 THEN amount ELSE -amount END, made_at
        FROM transfers WHERE source = $1 OR target = $1 ORDER BY made_at, cause";
    let transfers = listed(sql!(transfers, me).rows(link).await?, |row: (String, i64, i64)| {
        let cause = row.0.split_once(' ').map(|(_player, cause)| cause);
        Ok(json!({ "cause": cause, "dolla": row.1, "at": row.2 / SECOND }))
    })?;
    let reports = "SELECT reported, reason, game, made_at FROM reports WHERE reporter = $1";
    let reports = sql!(reports, me).rows(link).await?;
    let reports =
        listed(reports, |(player, reason, game, at): (i64, String, Option<i64>, i64)| {
            Ok(json!({ "player": player, "reason": reason, "game": game, "at": at / SECOND }))
        })?;
    let activity = sql!("SELECT event, made_at FROM activity WHERE player = $1 ORDER BY 2", me);
    let activity = listed(activity.rows(link).await?, |(event, at): (String, i64)| {
        Ok(json!({ "event": from_json::<Value>(&event)?, "at": at / SECOND }))
    })?;

    let document = json!({
        "format": "mancala-account",
        "version": 1,
        "exportedAt": player.now / SECOND,
        "createdAt": created_at / SECOND,
        "socialFrom": (social_from > 0).then_some(social_from / SECOND),
        "account": player.account(),
        "progress": player.progress,
        "rating": {
            "rating": player.rating.rating,
            "deviation": player.rating.deviation,
            "volatility": player.rating.volatility,
        },
        "sessions": sessions,
        "friends": friends::view(link, me).await?,
        "games": games::history(link, me, None, usize::MAX).await?,
        "transfers": transfers,
        "reports": reports,
        "activity": activity,
    });
    Ok(document.to_string())
}

fn listed<T>(rows: Vec<T>, entry: impl Fn(T) -> Result<Value>) -> Result<Vec<Value>> {
    rows.into_iter().map(entry).collect()
}
