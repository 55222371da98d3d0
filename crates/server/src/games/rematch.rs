//! What follows a finished game. The offer of a rematch belongs to the connection that made it, so
//! that nobody is seated or charged who has stopped waiting.

use mancala_protocol::{GameId, PlayerId, Refusal, limits};
use mancala_rules::Side;

use super::{GameRow, Pairing, require_ready, start};
use crate::{
    database::{Database, Link, sql},
    error::{Explained, Result, require},
    friends,
    hub::Topic,
    offers::{Why, end_rematches},
    player::Player,
    random,
};

/// Who offers a rematch of `game`, and for how much longer.
pub async fn offer(link: &mut Link, game: GameId) -> Result<Option<(PlayerId, i64)>> {
    let open = "SELECT offerer, expires_at - wall FROM rematches, wall_clock WHERE game = $1";
    Ok(sql!(open, game).row(link).await?.map(|(offerer, left)| (PlayerId(offerer), left)))
}

pub async fn rematch(
    database: &Database,
    me: PlayerId,
    connection: i64,
    game: GameId,
) -> Result<(), Explained> {
    let mut transaction = database.begin().await?;
    let row = GameRow::read(&mut transaction, game).await?;
    let other = row.rival_of(me)?;
    require(Player::read(&mut transaction, other).await?.is_some(), Refusal::RivalUnavailable)?;
    let [asker, rival] = Player::lock_both(&mut transaction, [me, other]).await?;
    require_ready(&mut transaction, &asker, &rival, &row.terms).await?;
    let both_there = asker.game == Some(game) && rival.game == Some(game);
    let welcome = both_there && !friends::blocked(&mut transaction, me, other).await?;
    require(welcome, Refusal::RivalUnavailable)?;
    let now = asker.now;
    end_rematches!(&mut transaction, Why::Lapsed, "game = $1 AND expires_at <= $2", game, now)
        .await?;
    // Claimed by deleting it, since it can be withdrawn without the players' locks.
    if end_rematches!(&mut transaction, Why::Superseded, "game = $1 AND asked = $2", game, me)
        .await?
    {
        let swapped = if me == row.players[0] { [rival, asker] } else { [asker, rival] };
        let (next, score) = (GameId(random::id()), row.score(Side::North));
        start(&mut transaction, next, swapped, &row.terms, Pairing::Chosen, score).await?;
    } else {
        let offer = "INSERT INTO rematches VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (game) DO UPDATE SET connection = $4, expires_at = $5";
        let expires_at = now + limits::REMATCH_OFFER.as_millis() as i64;
        sql!(offer, game, me, other, connection, expires_at).run(&mut transaction).await?;
        transaction.tell_all(row.players, Topic::Game);
    }
    Ok(transaction.commit().await?)
}

pub async fn cancel_rematch(database: &Database, me: PlayerId, game: GameId) -> Result {
    let mut transaction = database.begin().await?;
    end_rematches!(&mut transaction, Why::By(me), "game = $1 AND $2 IN (offerer, asked)", game, me)
        .await?;
    transaction.commit().await
}

pub async fn leave(database: &Database, me: PlayerId, game: GameId) -> Result {
    let mut transaction = database.begin().await?;
    let mut player = Player::lock(&mut transaction, me).await?;
    if player.game != Some(game) {
        return Ok(());
    }
    require(!player.playing, Refusal::StillPlaying)?;
    end_rematches!(&mut transaction, Why::By(me), "game = $1", game).await?;
    player.game = None;
    player.save(&mut transaction).await?;
    let row = GameRow::read(&mut transaction, game).await?;
    transaction.tell_all(row.players, Topic::Game);
    transaction.commit().await
}
