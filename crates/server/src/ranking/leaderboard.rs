use mancala_protocol::{Leaderboard, LeaderboardRow, PlayerCard, PlayerId};
use mancala_rules::{Rules, Variant};
use sqlx::{FromRow, Row, any::AnyRow};

use super::{Standing, require_ranked};
use crate::{
    database::{Database, Link, sql},
    error::Result,
    player::{Player, with_player},
    time::narrow,
};

const LEADERS: u32 = 50;

pub async fn leaderboard(
    database: &Database,
    me: PlayerId,
    variant: Variant,
) -> Result<Leaderboard> {
    if variant != Rules::Rivals.into() {
        require_ranked(variant)?;
    }
    let link = &mut *database.read().await?;
    let asker = Player::read_own(link, me).await?;
    let row = |(place, player)| LeaderboardRow { place, player };
    let top = (1..).zip(leaders(link, variant, asker.now).await?).map(row).collect();
    let own = Standing::read(link, &asker, variant).await?;
    if !asker.is_public() || own.full_games == 0 {
        return Ok(Leaderboard { top, you: None });
    }
    let place = narrow(ahead_of(link, &own).await? + 1);
    Ok(Leaderboard { top, you: Some(row((place, own.card(&asker)))) })
}

async fn leaders(link: &mut Link, variant: Variant, now: i64) -> Result<Vec<PlayerCard>> {
    if variant == Rules::Rivals.into() {
        let best = with_player!(
            "SELECT",
            "FROM players WHERE full_games > 0 AND suspended = 0 AND social_from <= $1
             ORDER BY rating DESC, id LIMIT $2"
        );
        let leaders: Vec<Player> = sql!(best, now, LEADERS).rows(link).await?;
        return Ok(leaders.iter().map(Player::card).collect());
    }
    let best = with_player!(
        "SELECT game_rating, game_deviation,",
        "FROM players JOIN (
            SELECT player AS leader, rating AS game_rating, deviation AS game_deviation
            FROM ratings WHERE rules = $3 AND full_games > 0
         ) AS listed ON leader = id
         WHERE suspended = 0 AND social_from <= $1 ORDER BY game_rating DESC, leader LIMIT $2"
    );
    let card = |Leader { player, rating, deviation }| {
        let mut standing = Standing::first(&player, variant);
        (standing.rating.rating, standing.rating.deviation) = (rating, deviation);
        standing.card(&player)
    };
    Ok(sql!(best, now, LEADERS, variant.name()).rows(link).await?.into_iter().map(card).collect())
}

async fn ahead_of(link: &mut Link, own: &Standing) -> Result<i64> {
    let ahead = if own.variant == Rules::Rivals.into() {
        let count = "SELECT COUNT(*) FROM players
            WHERE full_games > 0 AND suspended = 0 AND social_from <= $1
                AND rating >= $2 AND (rating > $2 OR id < $3)";
        sql!(count, own.now, own.rating.rating, own.player)
    } else {
        let count = "SELECT COUNT(*) FROM ratings JOIN players ON id = player
            WHERE rules = $4 AND ratings.full_games > 0 AND suspended = 0 AND social_from <= $1
                AND ratings.rating >= $2 AND (ratings.rating > $2 OR player < $3)";
        sql!(count, own.now, own.rating.rating, own.player, own.variant.name())
    };
    ahead.number(link).await
}

/// In a game beyond Rivals.
struct Leader {
    player: Player,
    rating: f64,
    deviation: f64,
}

impl FromRow<'_, AnyRow> for Leader {
    fn from_row(row: &AnyRow) -> sqlx::Result<Leader> {
        let (rating, deviation) = (row.try_get("game_rating")?, row.try_get("game_deviation")?);
        Ok(Leader { player: Player::from_row(row)?, rating, deviation })
    }
}
