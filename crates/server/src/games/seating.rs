//! Starting a game.

use mancala_protocol::{GameId, Refusal, RefusalCause, Score, Terms, limits};

use super::worth::{self, Pairing};
use crate::{
    database::{Link, Transaction, sql, word},
    error::{Error, Explained, Result, require},
    hub::Topic,
    ledger::{self, Cause},
    offers::{self, Why},
    player::Player,
    presence, random,
    ranking::{Pool, Standing},
    time::SECOND,
};

/// With no move by then, a game aborts itself.
const FIRST_MOVE_WITHIN: i64 = 45 * SECOND;

/// Refuses terms that no two players could have here.
pub fn require_offered(terms: &Terms) -> Result {
    super::require_playable(&terms.setup)?;
    let limit = Pool::of(terms).map_or(0, |_| limits::STAKE);
    require(terms.stake <= limit, Refusal::StakeTooHigh { limit })
}

/// Refuses, in words for `asker`, unless the two could start on `terms` now.
pub async fn require_ready(
    link: &mut Link,
    asker: &Player,
    rival: &Player,
    terms: &Terms,
) -> Result<(), Explained> {
    require(!asker.suspended, Refusal::Suspended)?;
    require(!asker.playing, Refusal::StillPlaying)?;
    require(rival.online && !rival.playing && !rival.suspended, Refusal::RivalUnavailable)?;
    if !presence::can_play(link, rival, terms).await? {
        let cause = Some(RefusalCause::RivalLacksGame);
        return Err(Explained { error: Refusal::RivalUnavailable.into(), cause });
    }
    require(asker.dolla >= terms.stake.into(), Refusal::NotEnoughDolla)?;
    require(rival.dolla >= terms.stake.into(), Refusal::RivalLacksDolla)?;
    let standings = Standing::read_both(link, [asker, rival], terms.setup.variant()).await?;
    let limit = worth::highest_stake([asker, rival], &standings);
    Ok(require(terms.stake <= limit, Refusal::StakeTooHigh { limit })?)
}

pub fn draw_seats(mut players: [Player; 2]) -> [Player; 2] {
    players.swap(0, random::below(2));
    players
}

/// Seats two locked players who are ready, the first to start, and takes their stakes. `score` is
/// the first player's in the run of rematches so far.
pub async fn start(
    transaction: &mut Transaction<'_>,
    game: GameId,
    players: [Player; 2],
    terms: &Terms,
    pairing: Pairing,
    score: Score,
) -> Result {
    let clock = terms.clock.ok_or_else(|| Error::Other("a game needs a clock".into()))?;
    let standings =
        Standing::read_both(transaction, players.each_ref(), terms.setup.variant()).await?;
    let unrated = worth::unrated(transaction, &standings, terms, pairing).await?;
    let insert = sql!(
        "INSERT INTO games (id, rules, start, board, clock, stake, south, north, south_millis,
            north_millis, deadline, started_at, unrated, south_wins, ties, north_wins)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $9, play + $10, wall, $11, $12, $13, $14
         FROM play_clock, wall_clock",
        game,
        terms.setup.variant().name(),
        terms.setup.start().to_string(),
        terms.setup.board().as_ref().map(word),
        word(&clock),
        terms.stake,
        players[0].id,
        players[1].id,
        clock.initial().as_millis() as i64,
        FIRST_MOVE_WITHIN,
        unrated.as_ref().map(word),
        score.wins,
        score.ties,
        score.losses,
    );
    insert.run(transaction).await?;
    offers::end_between(transaction, players.each_ref().map(|it| it.id), Why::Superseded).await?;
    for mut player in players {
        // Before the player moves on, so that the last game's rival hears of it.
        presence::announce(transaction, player.id).await?;
        (player.game, player.playing) = (Some(game), true);
        player.save(transaction).await?;
        ledger::transfer(transaction, player.id, Cause::Stake(game), terms.stake.into()).await?;
        sql!("DELETE FROM searches WHERE player = $1", player.id).run(transaction).await?;
        offers::end_all(transaction, player.id).await?;
        transaction.tell(player.id, Topic::Game);
        transaction.tell(player.id, Topic::Search);
    }
    Ok(())
}
