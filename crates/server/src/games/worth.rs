//! What a game can bring its players: the limits on what accounts in league can hand each other.
//!
//! Each limit is known before the game begins, so its players can be told. None asks who is
//! honest. They bound what comes cheaply: a win that is handed over, the same win again and again,
//! and whatever a new account has to give. Those on a rating are counted for each game apart.

use mancala_protocol::{Terms, Unrated, Worth, limits};
use mancala_rules::{Side, VariantGame};

use super::{rewards::WIN_REWARD, row::Ended};
use crate::{
    database::{Link, from_json, sql},
    error::Result,
    player::Player,
    ranking::{Pool, Standing},
    time::{DAY, narrow},
};

/// On the smallest board, half of the pearls can be stored in a handful of sowings.
const FULL_SOWINGS: usize = 20;
/// The most rating that wins of games that ended early can bring.
const EARLY_POINTS: u32 = 100;
/// How much of that each full game gives back.
const EARLY_POINTS_RESTORED: u32 = 25;
/// With one player this many rated wins ahead of the other, games of their choosing are not rated.
const LONGEST_LEAD: i64 = 10;
/// The same if either account is new, and then for quick match too.
const LONGEST_NEW_LEAD: i64 = 3;
const LEAD_LIFETIME: i64 = 30 * DAY;
/// From this rating, a game against a new account of one's own choosing is not rated.
const HIGH_RATING: i32 = 1800;
/// The most Dolla that a player can gain in a day from games in which either account is new.
const TAKINGS_A_DAY: i64 = 300;

/// How two players came to meet.
#[derive(Clone, Copy, PartialEq)]
pub enum Pairing {
    /// By a challenge or a rematch.
    Chosen,
    /// By quick match.
    Drawn,
}

/// Whether a game that has stopped was given up with much of it still to play.
pub fn is_early(game: &VariantGame) -> bool {
    let position = game.position();
    let stored = position.total_seeds() - position.seeds_in_play();
    position.turn().is_some()
        && (game.moves().len() < FULL_SOWINGS || stored < position.seeds_in_play())
}

/// Why a game between these two would change no rating.
pub async fn unrated(
    link: &mut Link,
    standings: &[Standing; 2],
    terms: &Terms,
    pairing: Pairing,
) -> Result<Option<Unrated>> {
    if Pool::of(terms).is_none() {
        return Ok(Some(if terms.unrated { Unrated::Agreed } else { Unrated::Unranked }));
    }
    let outranks =
        |one: &Standing, other: &Standing| one.shown_rating() >= HIGH_RATING && other.is_new();
    let [one, other] = standings;
    if pairing == Pairing::Chosen && (outranks(one, other) || outranks(other, one)) {
        return Ok(Some(Unrated::NewRival));
    }
    let longest = match (has_new_account(standings), pairing) {
        (true, _) => LONGEST_NEW_LEAD,
        (false, Pairing::Chosen) => LONGEST_LEAD,
        (false, Pairing::Drawn) => return Ok(None),
    };
    let lead: i64 = meetings(link, standings).await?.into_iter().sum();
    Ok((lead.abs() >= longest).then_some(Unrated::SameRival))
}

/// The first player's recent rated results against the second, in their game: 1, 0 or -1 for each.
pub async fn meetings(link: &mut Link, [one, other]: &[Standing; 2]) -> Result<Vec<i64>> {
    let recent = "SELECT south, ended FROM games
        WHERE ((south = $1 AND north = $2) OR (south = $2 AND north = $1)) AND started_at > $3
            AND ended IS NOT NULL AND pits <> '' AND unrated IS NULL AND rules = $4";
    let recent =
        sql!(recent, one.player, other.player, one.now - LEAD_LIFETIME, one.variant.name());
    let result = |(south, ended): (i64, String)| {
        let side = if south == one.player.0 { Side::South } else { Side::North };
        let winner = from_json::<Ended>(&ended)?.winner;
        Ok(winner.map_or(0, |winner| if winner == side { 1 } else { -1 }))
    };
    recent.rows(link).await?.into_iter().map(result).collect()
}

/// Whether a game brings Dolla, experience and achievements, given why it changes no rating.
pub fn is_rewarded(unrated: Option<Unrated>) -> bool {
    !matches!(unrated, Some(Unrated::Unranked | Unrated::Agreed))
}

/// What a game for `stake` can bring `me`, whose standing is the first.
pub fn worth(
    me: &Player,
    standings: &[Standing; 2],
    stake: u32,
    unrated: Option<Unrated>,
) -> Worth {
    let fits = dolla_left(me, standings).is_none_or(|left| i64::from(stake + WIN_REWARD) <= left);
    let mut worth = Worth::default();
    worth.unrated = unrated;
    if fits && is_rewarded(unrated) && me.progress.has_paid_wins_left(me.today()) {
        worth.win_reward = WIN_REWARD;
    }
    if unrated.is_none() {
        worth.early_win_points = early_points_left(&standings[0]);
    }
    worth
}

/// What a challenge or a rematch on `terms` could bring `me`.
pub async fn preview(link: &mut Link, me: &Player, rival: &Player, terms: &Terms) -> Result<Worth> {
    let standings = Standing::read_both(link, [me, rival], terms.setup.variant()).await?;
    let unrated = unrated(link, &standings, terms, Pairing::Chosen).await?;
    Ok(worth(me, &standings, terms.stake, unrated))
}

/// The most that the two can stake. A game that begins is then always paid in full.
pub fn highest_stake([one, other]: [&Player; 2], standings: &[Standing; 2]) -> u32 {
    let left = dolla_left(one, standings).min(dolla_left(other, standings));
    left.map_or(limits::STAKE, |left| narrow(left - i64::from(WIN_REWARD)).min(limits::STAKE))
}

/// Whether a game between the two counts toward each one's takings of the day.
pub fn has_new_account(standings: &[Standing; 2]) -> bool {
    standings.iter().any(Standing::is_new)
}

/// One day's takings are shared by all games, as the Dolla is.
fn dolla_left(me: &Player, standings: &[Standing; 2]) -> Option<i64> {
    let takings = if me.progress.takings_day == me.today() { me.progress.takings } else { 0 };
    has_new_account(standings).then_some(TAKINGS_A_DAY - takings)
}

/// Adds a gain or a loss of `dolla` to the day's takings.
pub fn record_takings(player: &mut Player, dolla: i32) {
    let (today, progress) = (player.today(), &mut player.progress);
    if progress.takings_day != today {
        (progress.takings_day, progress.takings) = (today, 0);
    }
    progress.takings += i64::from(dolla);
}

fn early_points_left(standing: &Standing) -> u32 {
    EARLY_POINTS.saturating_sub(standing.early_points)
}

/// Holds the rating after a game that ended early to what the player may still gain from those
/// since it was `before`. A loss stands, or resigning would be a way out.
pub fn record_early_game(standing: &mut Standing, before: f64) {
    let highest = before + f64::from(early_points_left(standing));
    standing.rating.rating = standing.rating.rating.min(highest);
    standing.early_points += (standing.rating.rating - before).max(0.0).ceil() as u32;
}

pub fn record_full_game(standing: &mut Standing) {
    standing.full_games += 1;
    standing.early_points = standing.early_points.saturating_sub(EARLY_POINTS_RESTORED);
}
