//! All that is stored about a player, but for the hashes of their secrets and other players'
//! reports and blocks. Times are seconds since 1970.

use mancala_protocol::{Features, GameId, PlayerId};
use serde_json::{Value, json};

use crate::{
    database::{Database, Link, from_json, json, sql},
    error::Result,
    friends, games, invitations,
    player::Player,
    time::SECOND,
};

/// How many entries of a list are in memory at once.
const PAGE: u32 = 250;

/// One JSON document, read a piece at a time so that a long career takes no more memory than a
/// short one, and a slow reader holds no connection to the database.
pub struct Export {
    me: PlayerId,
    /// Later transfers are left out, so that the rest add up to the balance.
    made_at: i64,
    /// What has been read and not yet given.
    text: String,
    /// The list being written.
    list: Option<List>,
    list_is_empty: bool,
}

/// A list, and the last of its entries so far.
enum List {
    Games(Option<GameId>),
    Transfers(i64, String),
    Activity(i64, String),
}

impl Export {
    pub async fn begin(database: &Database, me: PlayerId) -> Result<Export> {
        let link = &mut *database.read().await?;
        let player = Player::read_own(link, me).await?;
        let mut text = head(link, &player).await?.to_string();
        text.pop();
        text += r#","games":["#;
        let list = Some(List::Games(None));
        Ok(Export { me, made_at: player.now, text, list, list_is_empty: true })
    }

    /// The next piece of the document, until there is none.
    pub async fn next(&mut self, database: &Database) -> Result<Option<String>> {
        let Some(list) = &mut self.list else { return Ok(None) };
        let entries = list.page(&mut *database.read().await?, self.me, self.made_at).await?;
        for entry in &entries {
            if !std::mem::take(&mut self.list_is_empty) {
                self.text.push(',');
            }
            self.text += entry;
        }
        if entries.is_empty() {
            let (seam, next) = match list {
                List::Games(_) => (r#"],"transfers":["#, Some(List::Transfers(-1, String::new()))),
                List::Transfers(..) => {
                    (r#"],"activity":["#, Some(List::Activity(-1, String::new())))
                }
                List::Activity(..) => ("]}", None),
            };
            self.text += seam;
            (self.list, self.list_is_empty) = (next, true);
        }
        Ok(Some(std::mem::take(&mut self.text)))
    }
}

impl List {
    /// The next entries, as JSON.
    async fn page(&mut self, link: &mut Link, me: PlayerId, until: i64) -> Result<Vec<String>> {
        let mut entries = Vec::new();
        match self {
            List::Games(last) => {
                for game in games::history(link, me, *last, PAGE as usize, &Features::all()).await?
                {
                    let mut entry = json!(game);
                    entry["startedAt"] = json!(game.started_at / SECOND);
                    entry["endedAt"] = json!(game.ended_at.map(|at| at / SECOND));
                    entries.push(json(&entry));
                    *last = Some(game.id);
                }
            }
            List::Transfers(last_at, last) => {
                let page =
                    "SELECT made_at, cause, CASE WHEN target = $1 THEN amount ELSE -amount END
                    FROM transfers WHERE (source = $1 OR target = $1)
                        AND (made_at, cause) > ($2, $3) AND made_at <= $4
                    ORDER BY made_at, cause LIMIT $5";
                let page = sql!(page, me, *last_at, last.as_str(), until, PAGE);
                for (at, key, dolla) in page.rows::<(i64, String, i64)>(link).await? {
                    let cause = key.split_once(' ').map(|(_player, cause)| cause);
                    entries
                        .push(json(&json!({ "cause": cause, "dolla": dolla, "at": at / SECOND })));
                    (*last_at, *last) = (at, key);
                }
            }
            List::Activity(last_at, last) => {
                // Grouped, since two rows can be alike and a page must not end between them.
                let page = "SELECT made_at, event, COUNT(*) FROM activity
                    WHERE player = $1 AND (made_at, event) > ($2, $3)
                    GROUP BY made_at, event ORDER BY made_at, event LIMIT $4";
                let page = sql!(page, me, *last_at, last.as_str(), PAGE);
                for (at, event, count) in page.rows::<(i64, String, i64)>(link).await? {
                    let entry = json!({ "event": from_json::<Value>(&event)?, "at": at / SECOND });
                    entries.extend(std::iter::repeat_n(json(&entry), count as usize));
                    (*last_at, *last) = (at, event);
                }
            }
        }
        Ok(entries)
    }
}

/// All but the lists that grow with play.
async fn head(link: &mut Link, player: &Player) -> Result<Value> {
    let me = player.id;
    let social_from =
        sql!("SELECT social_from FROM players WHERE id = $1", me).number(link).await?;
    let sessions = sql!("SELECT used_at FROM sessions WHERE player = $1 ORDER BY used_at", me);
    let session = |(at,): (i64,)| json!({ "lastUsedAt": at / SECOND });
    let sessions: Vec<_> = sessions.rows(link).await?.into_iter().map(session).collect();
    let reports = "SELECT reported, reason, game, made_at FROM reports WHERE reporter = $1";
    let report = |(player, reason, game, at): (i64, String, Option<i64>, i64)| {
        let at = at / SECOND;
        json!({ "player": player, "reason": reason, "game": game, "at": at })
    };
    let reports: Vec<_> = sql!(reports, me).rows(link).await?.into_iter().map(report).collect();
    Ok(json!({
        "format": "mancala-account",
        "version": 1,
        "exportedAt": player.now / SECOND,
        "createdAt": player.created_at / SECOND,
        "socialFrom": (social_from > 0).then_some(social_from / SECOND),
        "account": player.account(),
        "progress": player.progress,
        "rating": {
            "rating": player.rating.rating,
            "deviation": player.rating.deviation,
            "volatility": player.rating.volatility,
            "fullGames": player.full_games,
        },
        "ratings": ratings(link, me).await?,
        "sessions": sessions,
        "friends": friends::view(link, me).await?,
        "invitations": invitations::export(link, me).await?,
        "reports": reports,
    }))
}

/// In the games beyond Rivals.
async fn ratings(link: &mut Link, me: PlayerId) -> Result<Vec<Value>> {
    type Row = (String, f64, f64, f64, i64, i64, i64);
    let all = "SELECT rules, rating, deviation, volatility, rated_at, full_games, early_points
        FROM ratings WHERE player = $1 ORDER BY rules";
    let entry = |(rules, rating, deviation, volatility, at, full_games, early_points): Row| {
        json!({
            "rules": rules,
            "rating": rating,
            "deviation": deviation,
            "volatility": volatility,
            "ratedAt": at / SECOND,
            "fullGames": full_games,
            "earlyPoints": early_points,
        })
    };
    Ok(sql!(all, me).rows(link).await?.into_iter().map(entry).collect())
}
