use mancala_protocol::{GameRating, PlayerCard, PlayerId, Tier};
use mancala_rules::{Rules, Variant};
use skillratings::glicko2::Glicko2Rating;

use super::{Pool, RANKED};
use crate::{
    database::{Link, Transaction, sql},
    error::Result,
    player::Player,
    time::{DAY, narrow},
};

/// The deviation above which a rating is shown as unsure.
const PROVISIONAL: f64 = 110.0;
/// An account is new to a game until it has both this age and so many full games of it.
const ESTABLISHED_AGE: i64 = 7 * DAY;
const ESTABLISHED_GAMES: i64 = 10;

/// One player's rating in one game, with what the limits on farming count. That in Rivals is part
/// of the player's row, so it costs no statement. The player's lock covers the others too.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub player: PlayerId,
    pub variant: Variant,
    pub rating: Glicko2Rating,
    /// The end of the last rated game; 0 before the first.
    pub rated_at: i64,
    /// Rated games that did not end early.
    pub full_games: i64,
    /// Rating won in games that ended early, and not yet made good by full ones.
    pub early_points: u32,
    created_at: i64,
    /// When the player was read.
    pub now: i64,
}

impl Standing {
    pub fn in_rivals(player: &Player) -> Standing {
        Standing {
            player: player.id,
            variant: Rules::Rivals.into(),
            rating: player.rating,
            rated_at: player.rated_at,
            full_games: player.full_games,
            early_points: player.progress.early_points,
            created_at: player.created_at,
            now: player.now,
        }
    }

    /// Before the first rated game of `variant`.
    pub(super) fn first(player: &Player, variant: Variant) -> Standing {
        Standing {
            variant,
            rating: Glicko2Rating::new(),
            rated_at: 0,
            full_games: 0,
            early_points: 0,
            ..Standing::in_rivals(player)
        }
    }

    /// For a variant that is not ranked, it is the standing in Rivals.
    pub async fn read(link: &mut Link, player: &Player, variant: Variant) -> Result<Standing> {
        if !RANKED.contains(&variant) {
            return Ok(Standing::in_rivals(player));
        }
        Ok(among(&stored(link, player).await?, player, variant))
    }

    pub async fn read_both(
        link: &mut Link,
        [one, other]: [&Player; 2],
        variant: Variant,
    ) -> Result<[Standing; 2]> {
        Ok([Standing::read(link, one, variant).await?, Standing::read(link, other, variant).await?])
    }

    /// Writes it back. The locked `player` must be saved afterwards.
    pub async fn save(self, transaction: &mut Transaction<'_>, player: &mut Player) -> Result {
        let Standing { variant, rating, rated_at, full_games, early_points, .. } = self;
        if !RANKED.contains(&variant) {
            (player.rating, player.rated_at, player.full_games) = (rating, rated_at, full_games);
            player.progress.early_points = early_points;
            return Ok(());
        }
        let upsert = sql!(
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (player, rules) DO UPDATE SET rating = $3, deviation = $4,
                volatility = $5, rated_at = $6, full_games = $7, early_points = $8",
            player.id,
            variant.name(),
            rating.rating,
            rating.deviation,
            rating.volatility,
            rated_at,
            full_games,
            early_points,
        );
        upsert.run(transaction).await.map(drop)
    }

    /// Whether an account like this one costs next to nothing to make.
    pub fn is_new(&self) -> bool {
        self.full_games < ESTABLISHED_GAMES || self.now - self.created_at < ESTABLISHED_AGE
    }

    pub fn shown_rating(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    fn is_provisional(&self) -> bool {
        self.rating.deviation > PROVISIONAL
    }

    /// Its `player`, with this rating.
    pub fn card(&self, player: &Player) -> PlayerCard {
        PlayerCard {
            id: player.id,
            name: player.name.clone(),
            portrait: player.progress.outfit.portrait,
            rating: self.shown_rating(),
            provisional: self.is_provisional(),
            tier: Tier::of(self.shown_rating()),
            level: player.level(),
        }
    }
}

/// In each game beyond Rivals that the player has been rated in.
async fn stored(link: &mut Link, player: &Player) -> Result<Vec<Standing>> {
    let read = "SELECT rules, rating, deviation, volatility, rated_at, full_games, early_points
        FROM ratings WHERE player = $1";
    let rows: Vec<(String, f64, f64, f64, i64, i64, i64)> =
        sql!(read, player.id).rows(link).await?;
    let mut stored = Vec::new();
    for (rules, rating, deviation, volatility, rated_at, full_games, early_points) in rows {
        let Some(pool) = Pool::named(&rules) else { continue };
        stored.push(Standing {
            rating: Glicko2Rating { rating, deviation, volatility },
            rated_at,
            full_games,
            early_points: narrow(early_points),
            ..Standing::first(player, pool.variant())
        });
    }
    Ok(stored)
}

fn among(stored: &[Standing], player: &Player, variant: Variant) -> Standing {
    let found = stored.iter().find(|standing| standing.variant == variant);
    found.copied().unwrap_or_else(|| Standing::first(player, variant))
}

/// In every ranked game beyond Rivals, which is how a client learns what those are.
pub async fn ratings(link: &mut Link, player: &Player) -> Result<Vec<GameRating>> {
    let stored = stored(link, player).await?;
    let shown = |variant| {
        let standing = among(&stored, player, variant);
        let mut rating = GameRating::new(variant, standing.shown_rating());
        (rating.provisional, rating.played) = (standing.is_provisional(), standing.rated_at > 0);
        rating
    };
    Ok(RANKED.map(shown).into())
}
