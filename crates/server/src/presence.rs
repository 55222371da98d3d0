//! Who is connected, kept in the database so that every node knows.

use mancala_protocol::{Features, GameId, PlayerId, Terms};

use crate::{
    database::{Database, Link, Transaction, from_json, json, sql},
    error::Result,
    games::GameRow,
    hub::Topic,
    invitations, matchmaking,
    offers::{self, Why, end_rematches},
    player::Player,
    time::SECOND,
};

/// The time given to players whom a fault of the server's has cut off.
pub const RECONNECTION_GRACE: i64 = 20 * SECOND;

pub async fn arrive(
    transaction: &mut Transaction<'_>,
    node: i64,
    connection: i64,
    player: PlayerId,
    features: &Features,
) -> Result {
    // The app may have been restarted while its last connection lingers.
    offers::stop_waiting(transaction, player).await?;
    sql!(
        "INSERT INTO connections VALUES ($1, $2, $3, $4)",
        connection,
        node,
        player,
        json(features)
    )
    .run(transaction)
    .await?;
    announce(transaction, player).await
}

/// For a connection that has said hello again, with other `features`.
pub async fn relist(
    database: &Database,
    connection: i64,
    player: PlayerId,
    features: &Features,
) -> Result {
    let mut transaction = database.begin().await?;
    let update = "UPDATE connections SET features = $2 WHERE id = $1";
    sql!(update, connection, json(features)).run(&mut transaction).await?;
    end_unseen_rematches(&mut transaction, player).await?;
    matchmaking::end_unseen(&mut transaction, connection, features).await?;
    transaction.tell(player, Topic::Account);
    transaction.tell(player, Topic::Search);
    transaction.tell(player, Topic::Game);
    transaction.tell(player, Topic::Friends);
    transaction.tell(player, Topic::Seats);
    announce(&mut transaction, player).await?;
    transaction.commit().await
}

/// Whether `player` is connected with an app that can show a game on `terms`.
pub async fn can_play(link: &mut Link, player: &Player, terms: &Terms) -> Result<bool> {
    if Features::default().understands(terms) {
        return Ok(player.online);
    }
    has_app_for(link, player.id, terms).await
}

async fn has_app_for(link: &mut Link, player: PlayerId, terms: &Terms) -> Result<bool> {
    let apps = sql!("SELECT features FROM connections WHERE player = $1", player);
    for (features,) in apps.rows::<(String,)>(link).await? {
        if from_json::<Features>(&features)?.understands(terms) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Ends any offer of a rematch, by or to `player`, that none of their connections can show.
async fn end_unseen_rematches(transaction: &mut Transaction<'_>, player: PlayerId) -> Result {
    let offers = sql!("SELECT game FROM rematches WHERE offerer = $1 OR asked = $1", player);
    for (game,) in offers.rows::<(i64,)>(transaction).await? {
        let terms = GameRow::read(transaction, GameId(game)).await?.terms;
        if !has_app_for(transaction, player, &terms).await? {
            end_rematches!(transaction, Why::Unavailable, "game = $1", game).await?;
        }
    }
    Ok(())
}

/// Also ends a search or an offer of a rematch that was made through the connection, and an offer
/// that the player can no longer see.
pub async fn depart(database: &Database, connection: i64, player: PlayerId) -> Result {
    let mut transaction = database.begin().await?;
    end_rematches!(&mut transaction, Why::Unavailable, "connection = $1", connection).await?;
    if sql!("DELETE FROM connections WHERE id = $1", connection).run(&mut transaction).await? > 0 {
        end_unseen_rematches(&mut transaction, player).await?;
        transaction.tell(player, Topic::Search);
        announce(&mut transaction, player).await?;
    }
    transaction.commit().await
}

/// Tells those who can see `player`, friends and rival, that something about them has changed.
pub async fn announce(transaction: &mut Transaction<'_>, player: PlayerId) -> Result {
    let watchers = "SELECT other, 1 FROM relations WHERE owner = $1 AND kind = 'friend'
        UNION ALL SELECT south + north - $1, 0 FROM games
        WHERE id = (SELECT game FROM players WHERE id = $1)";
    for (watcher, friend) in sql!(watchers, player).rows::<(i64, i64)>(transaction).await? {
        transaction.tell(PlayerId(watcher), if friend == 1 { Topic::Friends } else { Topic::Game });
    }
    Ok(())
}

/// Forgets a node that has stopped, and gives its players time to reach another.
pub async fn retire(database: &Database, node: i64) -> Result {
    let mut transaction = database.begin().await?;
    // Of several nodes that notice at once, one gets the row and the rest find it gone.
    let claim = sql!("UPDATE nodes SET beat_at = beat_at WHERE id = $1", node);
    if claim.run(&mut transaction).await? == 0 {
        return Ok(());
    }
    let extend =
        "UPDATE games SET deadline = $2 + CASE WHEN deadline > $3 THEN deadline ELSE $3 END
        WHERE ended IS NULL AND id IN (
            SELECT game FROM players JOIN connections ON player = players.id WHERE node = $1
        )
        RETURNING south, north";
    let now = sql!("SELECT play FROM play_clock").number(&mut transaction).await?;
    let games = sql!(extend, node, RECONNECTION_GRACE, now).rows(&mut transaction).await?;
    for (south, north) in games {
        transaction.tell_all([south, north].map(PlayerId), Topic::Game);
    }
    let cut_off = sql!("SELECT DISTINCT player FROM connections WHERE node = $1", node);
    let cut_off = cut_off.players(&mut transaction).await?;
    let friends = "SELECT DISTINCT other FROM relations JOIN connections ON owner = player
        WHERE node = $1 AND kind = 'friend'";
    let friends = sql!(friends, node).players(&mut transaction).await?;
    let resting_rivals = "SELECT south + north - player FROM connections
        JOIN players ON players.id = player JOIN games ON games.id = game
        WHERE node = $1 AND playing = 0";
    let resting_rivals = sql!(resting_rivals, node).players(&mut transaction).await?;
    let asked = "SELECT DISTINCT asked FROM rematches JOIN connections ON player = asked
        WHERE node = $1";
    let asked = sql!(asked, node).players(&mut transaction).await?;
    end_rematches!(
        &mut transaction,
        Why::Unavailable,
        "connection IN (SELECT id FROM connections WHERE node = $1)",
        node
    )
    .await?;
    invitations::retire(&mut transaction, node).await?;
    sql!("DELETE FROM nodes WHERE id = $1", node).run(&mut transaction).await?;
    for player in asked {
        end_unseen_rematches(&mut transaction, player).await?;
    }
    let players = cut_off.len();
    transaction.tell_all(cut_off, Topic::Search);
    transaction.tell_all(friends, Topic::Friends);
    transaction.tell_all(resting_rivals, Topic::Game);
    transaction.commit().await?;
    tracing::info!(node, players, "node retired");
    Ok(())
}
