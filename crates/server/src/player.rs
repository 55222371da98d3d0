//! A player's row.

use std::collections::BTreeSet;

use mancala_protocol::{
    Account, Achievement, BossStars, Consent, GameId, Look, Outfit, PlayerCard, PlayerId, Profile,
    Refusal,
};
use mancala_rules::Board;
use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;
use sqlx::{FromRow, Row, any::AnyRow};

use crate::{
    database::{Link, Transaction, from_json, json, sql},
    error::{Result, require},
    ranking::Standing,
    time::{DAY, narrow, seconds},
};

/// A statement that gives the columns of a [`Player`] between `$before` and `$after`.
macro_rules! with_player {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " id, name, social_from, suspended, analytics, advertising, dolla, rating, deviation,
              volatility, rated_at, progress, game, playing, full_games, created_at,
              (SELECT wall FROM wall_clock) AS now,
              (SELECT COUNT(*) FROM connections WHERE player = players.id) AS connections ",
            $after
        )
    };
}
pub(crate) use with_player;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub social: bool,
    pub suspended: bool,
    pub consent: Consent,
    /// As it was read. Only the ledger changes it.
    pub dolla: i64,
    /// In Rivals, as are `rated_at` and `full_games`. See [`Standing`].
    pub rating: Glicko2Rating,
    pub rated_at: i64,
    pub progress: Progress,
    pub game: Option<GameId>,
    pub playing: bool,
    /// Rated games that did not end early.
    pub full_games: i64,
    pub created_at: i64,
    pub online: bool,
    /// When the row was read.
    pub now: i64,
}

/// All that no query looks into.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
    pub streak: u32,
    pub experience: u32,
    pub boards_won: BTreeSet<Board>,
    pub achievements: BTreeSet<Achievement>,
    /// The last day, counted from 1970, whose bonus was taken.
    pub bonus_day: i64,
    /// The last day on which a win was paid, and how many were.
    pub paid_day: i64,
    pub paid_wins: u32,
    /// The last day with a game in which either account was new, and the Dolla gained from those.
    pub takings_day: i64,
    pub takings: i64,
    /// Rivals rating won in games that ended early, and not yet made good by full ones.
    pub early_points: u32,
    pub looks: BTreeSet<Look>,
    pub outfit: Outfit,
    pub bosses: BossStars,
}

impl Player {
    pub async fn read(link: &mut Link, id: PlayerId) -> Result<Option<Player>> {
        sql!(with_player!("SELECT", "FROM players WHERE id = $1"), id).row(link).await
    }

    /// The player who is asking, whose account may have been deleted a moment ago.
    pub async fn read_own(link: &mut Link, id: PlayerId) -> Result<Player> {
        Ok(Player::read(link, id).await?.ok_or(Refusal::SessionEnded)?)
    }

    pub async fn lock(transaction: &mut Transaction<'_>, id: PlayerId) -> Result<Player> {
        Ok(Player::lock_if_there(transaction, id).await?.ok_or(Refusal::SessionEnded)?)
    }

    /// Locks in order of id, so that two transactions cannot wait for each other.
    pub async fn lock_both(
        transaction: &mut Transaction<'_>,
        ids: [PlayerId; 2],
    ) -> Result<[Player; 2]> {
        require(ids[0] != ids[1], Refusal::ThatIsYou)?;
        let low = Player::lock_if_there(transaction, ids[0].min(ids[1])).await?;
        let high = Player::lock_if_there(transaction, ids[0].max(ids[1])).await?;
        let (low, high) = low.zip(high).ok_or(Refusal::NoSuchPlayer)?;
        Ok(if low.id == ids[0] { [low, high] } else { [high, low] })
    }

    async fn lock_if_there(link: &mut Link, id: PlayerId) -> Result<Option<Player>> {
        let lock = with_player!("UPDATE players SET dolla = dolla WHERE id = $1 RETURNING", "");
        sql!(lock, id).row(link).await
    }

    /// Writes back a locked player, but for the name, age, suspension and Dolla.
    pub async fn save(&self, transaction: &mut Transaction<'_>) -> Result {
        let update = sql!(
            "UPDATE players SET analytics = $2, advertising = $3, rating = $4, deviation = $5,
                volatility = $6, rated_at = $7, progress = $8, game = $9, playing = $10,
                full_games = $11
             WHERE id = $1",
            self.id,
            self.consent.analytics,
            self.consent.advertising,
            self.rating.rating,
            self.rating.deviation,
            self.rating.volatility,
            self.rated_at,
            json(&self.progress),
            self.game,
            self.playing,
            self.full_games,
        );
        update.run(transaction).await.map(drop)
    }

    /// Whether others can find and list this player.
    pub fn is_public(&self) -> bool {
        self.social && !self.suspended
    }

    pub fn today(&self) -> i64 {
        self.now / DAY
    }

    pub fn level(&self) -> u32 {
        level(self.progress.experience)
    }

    /// With the rating in Rivals.
    pub fn card(&self) -> PlayerCard {
        Standing::in_rivals(self).card(self)
    }

    pub fn profile(&self) -> Profile {
        let (player, progress) = (self.card(), &self.progress);
        Profile {
            wins: progress.wins,
            ties: progress.ties,
            losses: progress.losses,
            experience: progress.experience,
            level_from: level_start(player.level),
            next_level_at: level_start(player.level + 1),
            achievements: progress.achievements.iter().copied().collect(),
            player,
        }
    }

    pub fn account(&self) -> Account {
        Account {
            profile: self.profile(),
            social: self.social,
            dolla: narrow(self.dolla),
            bonus_in_seconds: seconds((self.progress.bonus_day + 1) * DAY - self.now),
            looks: self.progress.looks.iter().copied().collect(),
            outfit: self.progress.outfit,
            bosses: self.progress.bosses.clone(),
            consent: self.consent,
        }
    }
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Player> {
        let number = |column| row.try_get::<i64, _>(column);
        let flag = |column| number(column).map(|number| number != 0);
        Ok(Player {
            id: PlayerId(number("id")?),
            name: row.try_get("name")?,
            social: number("social_from")? <= number("now")?,
            suspended: flag("suspended")?,
            consent: Consent { analytics: flag("analytics")?, advertising: flag("advertising")? },
            dolla: number("dolla")?,
            rating: Glicko2Rating {
                rating: row.try_get("rating")?,
                deviation: row.try_get("deviation")?,
                volatility: row.try_get("volatility")?,
            },
            rated_at: number("rated_at")?,
            progress: from_json(&row.try_get::<String, _>("progress")?)?,
            game: row.try_get::<Option<i64>, _>("game")?.map(GameId),
            playing: flag("playing")?,
            full_games: number("full_games")?,
            created_at: number("created_at")?,
            online: flag("connections")?,
            now: number("now")?,
        })
    }
}

/// Each level takes 50 more experience than the last: 0, 50, 150, 300 and so on.
fn level_start(level: u32) -> u32 {
    25 * level * (level - 1)
}

fn level(experience: u32) -> u32 {
    (1..).find(|&level| level_start(level + 1) > experience).unwrap_or(1)
}
