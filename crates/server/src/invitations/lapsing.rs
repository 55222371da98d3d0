//! The end of invitations at which nobody plays.

use mancala_protocol::{InviteCode, InviteEnding};

use super::{row::Row, stored_code};
use crate::{
    database::{Database, Link, from_word, sql},
    error::Result,
};

/// So that a backlog does not hold up the games whose time runs out meanwhile.
const AT_ONCE: u32 = 25;

pub async fn lapse(database: &Database) -> Result {
    let due = "SELECT code FROM invitations WHERE lapses_at < $1 ORDER BY lapses_at LIMIT $2";
    let due: Vec<(i64,)> = {
        let link = &mut *database.read().await?;
        // As a value, since PostgreSQL uses no index against a clock that runs.
        let now = sql!("SELECT wall FROM wall_clock").number(link).await?;
        sql!(due, now, AT_ONCE).rows(link).await?
    };
    for (code,) in due {
        let mut transaction = database.begin().await?;
        let row = Row::lock(&mut transaction, stored_code(code)).await?;
        if let Some(row) = row.filter(|row| row.lapses_at < row.now) {
            row.end(&mut transaction, InviteEnding::Lapsed).await?;
            transaction.commit().await?;
        }
    }
    Ok(())
}

/// How the invitation at `code` ended, if it has and is still remembered.
pub async fn ending(link: &mut Link, code: InviteCode) -> Result<Option<InviteEnding>> {
    let ending = sql!("SELECT ending FROM ended_invitations WHERE code = $1", code);
    Ok(ending.row::<(String,)>(link).await?.map(|(word,)| from_word(word)).transpose()?)
}
