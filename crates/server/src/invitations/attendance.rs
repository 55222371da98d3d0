//! Who is connected for invitations, kept in the database so that every node knows.

use mancala_protocol::PlayerId;

use super::{
    codes,
    holder::Holder,
    row::{Row, tell_all_at},
    stored_code,
};
use crate::{
    database::{Database, Transaction, sql},
    error::Result,
};

/// Also ties the device's seats to its account, but for one whose rival is that account.
pub async fn arrive(database: &Database, node: i64, me: &Holder) -> Result {
    let mut transaction = database.begin().await?;
    let device = me.device.as_str();
    let insert = sql!("INSERT INTO guests VALUES ($1, $2, $3, $4)", me.id, node, device, me.player);
    insert.run(&mut transaction).await?;
    for code in codes(&mut transaction, me).await? {
        // So that a friend who joins at this moment is either told, or reads afterwards.
        Row::lock(&mut transaction, code).await?;
        if let Some(player) = me.player {
            let tie = "UPDATE places SET player = $3
                WHERE invitation = $1 AND device = $2 AND player IS NULL AND place < 2
                    AND NOT EXISTS (SELECT 1 FROM places WHERE invitation = $1 AND player = $3)";
            sql!(tie, code, device, player).run(&mut transaction).await?;
        }
        tell_all_at(&mut transaction, code).await?;
    }
    transaction.commit().await
}

pub async fn depart(database: &Database, me: &Holder) -> Result {
    let mut transaction = database.begin().await?;
    for code in codes(&mut transaction, me).await? {
        Row::lock(&mut transaction, code).await?;
        tell_all_at(&mut transaction, code).await?;
    }
    sql!("DELETE FROM guests WHERE id = $1", me.id).run(&mut transaction).await?;
    transaction.commit().await
}

/// Tells the other seats of `player`'s invitations that the account's name may have changed, or
/// whether they may see it.
pub async fn announce(transaction: &mut Transaction<'_>, player: PlayerId) -> Result {
    for code in codes(transaction, &Holder::account(player)).await? {
        tell_all_at(transaction, code).await?;
    }
    Ok(())
}

/// Tells those at an invitation with a guest of `node`, whose row is about to be deleted.
pub async fn retire(transaction: &mut Transaction<'_>, node: i64) -> Result {
    let deserted = "SELECT invitation FROM guests JOIN places USING (device) WHERE node = $1
        UNION SELECT invitation FROM guests JOIN places USING (player) WHERE node = $1";
    for (code,) in sql!(deserted, node).rows::<(i64,)>(transaction).await? {
        tell_all_at(transaction, stored_code(code)).await?;
    }
    Ok(())
}
