use mancala_protocol::{PlayerId, Refusal};
use serde_json::json;

use super::Report;
use crate::{
    accounts::{self, Name},
    database::{Database, sql},
    error::{Error, Result},
    hub::Topic,
    invitations, offers,
    player::Player,
    presence,
    time::{DAY, SECOND},
};

/// By name, or by `#` and an id, which serves when the name is hard to type.
async fn find(database: &Database, given: &str) -> Result<Player> {
    let mut link = database.read().await?;
    let id = match given.strip_prefix('#') {
        Some(id) => id.parse().ok().map(PlayerId),
        None => accounts::find(&mut link, given).await?,
    };
    let found = match id {
        Some(id) => Player::read(&mut link, id).await?,
        None => None,
    };
    found.ok_or_else(|| Error::Other(format!("there is no player {given:?}")))
}

pub async fn reports(database: &Database) -> Result<Report> {
    let all = sql!(
        "SELECT reported, accused.name, accuser.name, reason, reports.game, rules, board, pits,
            made_at, (SELECT wall FROM wall_clock)
         FROM reports JOIN players AS accused ON accused.id = reported
            JOIN players AS accuser ON accuser.id = reporter
            LEFT JOIN games ON games.id = reports.game
         ORDER BY made_at"
    );
    type Text = Option<String>;
    type Line = (i64, String, String, String, Option<i64>, Text, Text, Text, i64, i64);
    let (mut lines, mut reports) = (Vec::new(), Vec::new());
    for line in all.rows::<Line>(&mut *database.read().await?).await? {
        let (id, name, reporter, reason, game, rules, board, pits, at, now) = line;
        let days = (now - at) / DAY;
        let mut text = format!("{name} (#{id}): {reason}, reported by {reporter} {days} d ago");
        if let (Some(rules), Some(pits)) = (&rules, &pits) {
            let place = board.as_ref().map_or(format!("in {rules}"), |board| format!("on {board}"));
            text += &format!(", {place} after the pits [{pits}]");
        }
        lines.push(text);
        reports.push(json!({
            "player": id, "name": name, "reporter": reporter, "reason": reason,
            "game": game, "rules": rules, "board": board, "pits": pits, "at": at / SECOND,
        }));
    }
    Ok(Report::of_lines(lines, "No reports.", json!({ "reports": reports })))
}

pub async fn dismiss(database: &Database, player: &str) -> Result<Report> {
    let Player { id, name, .. } = find(database, player).await?;
    let count = database.write(sql!("DELETE FROM reports WHERE reported = $1", id)).await?;
    let text = format!("Reports about {name} dismissed: {count}");
    Ok(Report::new(text, json!({ "player": id, "dismissed": count })))
}

pub async fn rename(database: &Database, player: &str, name: Option<String>) -> Result<Report> {
    let refused = |refusal| {
        Error::Other(String::from(match refusal {
            Refusal::NameLength => {
                "a name has 3 to 20 characters, or from 2 in Chinese, Japanese or Korean"
            }
            Refusal::NameTaken => "that name, or one like it, is taken or reserved",
            _ => "a name has letters of one script and digits, with single spaces, -, _, . or '",
        }))
    };
    let Player { id, name: old, .. } = find(database, player).await?;
    let name =
        name.as_deref().map_or_else(|| Ok(Name::generated()), Name::chosen).map_err(refused)?;
    let mut transaction = database.begin().await?;
    let rename = "UPDATE players SET name = $2, lower_shape = $3, upper_shape = $4
        WHERE id = $1 AND NOT EXISTS (
            SELECT 1 FROM players WHERE id <> $1 AND (lower_shape = $3 OR upper_shape = $4))";
    let rename = sql!(rename, id, name.text.as_str(), name.lower_shape, name.upper_shape);
    if rename.run(&mut transaction).await? == 0 {
        return Err(refused(Refusal::NameTaken));
    }
    presence::announce(&mut transaction, id).await?;
    invitations::announce(&mut transaction, id).await?;
    transaction.tell(id, Topic::Account);
    transaction.tell(id, Topic::Game);
    transaction.commit().await?;
    Ok(Report::new(
        format!("{old} is now {}", name.text),
        json!({ "player": id, "name": name.text }),
    ))
}

pub async fn suspend(database: &Database, player: &str, suspended: bool) -> Result<Report> {
    let Player { id, name, .. } = find(database, player).await?;
    let mut transaction = database.begin().await?;
    let mark = sql!("UPDATE players SET suspended = $2 WHERE id = $1", id, suspended);
    mark.run(&mut transaction).await?;
    invitations::announce(&mut transaction, id).await?;
    if suspended {
        offers::end_all(&mut transaction, id).await?;
        sql!("DELETE FROM searches WHERE player = $1", id).run(&mut transaction).await?;
        transaction.tell(id, Topic::Session);
    }
    transaction.commit().await?;
    if suspended {
        accounts::forfeit(database, id).await?;
    }
    let text = format!("{name} is {}", if suspended { "suspended" } else { "reinstated" });
    Ok(Report::new(text, json!({ "player": id, "suspended": suspended })))
}

/// Only after a suspension, which can be undone, so that a mistyped name destroys nothing.
pub async fn erase(database: &Database, player: &str) -> Result<Report> {
    let Player { id, name, suspended, .. } = find(database, player).await?;
    if !suspended {
        return Err(Error::Other(format!("erasing cannot be undone; suspend {name} first")));
    }
    accounts::erase(database, id).await?;
    Ok(Report::new(format!("{name} is erased"), json!({ "player": id })))
}
