//! An invitation's row.

use mancala_protocol::{InviteCode, InviteEnding, PlayerId, ReplayError};

use super::{holder::address, series::Series};
use crate::{
    database::{Link, Statement, Transaction, from_json, json, sql, word},
    error::{Error, Result},
    hub::Topic,
};

pub struct Row {
    pub code: InviteCode,
    pub series: Series,
    pub maker: Option<String>,
    pub lapses_at: i64,
    /// When the row was read.
    pub now: i64,
}

impl Row {
    pub async fn read(link: &mut Link, code: InviteCode) -> Result<Option<Row>> {
        let read = "SELECT series, maker, lapses_at, wall FROM invitations, wall_clock
            WHERE code = $1";
        Row::from(link, code, sql!(read, code)).await
    }

    pub async fn lock(transaction: &mut Transaction<'_>, code: InviteCode) -> Result<Option<Row>> {
        let lock = "UPDATE invitations SET mover = mover WHERE code = $1
            RETURNING series, maker, lapses_at, (SELECT wall FROM wall_clock)";
        Row::from(transaction, code, sql!(lock, code)).await
    }

    async fn from(link: &mut Link, code: InviteCode, statement: Statement) -> Result<Option<Row>> {
        let row = statement.row::<(String, Option<String>, i64, i64)>(link).await?;
        let Some((series, maker, lapses_at, now)) = row else { return Ok(None) };
        Ok(Some(Row { code, series: from_json(&series)?, maker, lapses_at, now }))
    }

    /// Writes back a locked row that a player has changed, which puts off its lapse.
    pub async fn save(mut self, transaction: &mut Transaction<'_>) -> Result {
        self.series.changed_at = self.now;
        let Row { code, series, .. } = self;
        let update =
            "UPDATE invitations SET series = $2, mover = $3, lapses_at = $4 WHERE code = $1";
        let update = sql!(update, code, json(&series), mover(&series)?, series.lapses_at());
        update.run(transaction).await?;
        tell_all_at(transaction, code).await
    }

    /// Erases a locked row, with its places and watchers.
    pub async fn end(self, transaction: &mut Transaction<'_>, ending: InviteEnding) -> Result {
        tell_all_at(transaction, self.code).await?;
        sql!("DELETE FROM invitations WHERE code = $1", self.code).run(transaction).await?;
        let insert = "INSERT INTO ended_invitations VALUES ($1, $2, $3)";
        sql!(insert, self.code, word(&ending), self.now).run(transaction).await.map(drop)
    }
}

/// As the column has it.
pub fn mover(series: &Series) -> Result<i64> {
    Ok(series.mover()?.map_or(-1, |side| side.index() as i64))
}

/// Has all who hold a place at `code` or watch it read it again.
pub async fn tell_all_at(transaction: &mut Transaction<'_>, code: InviteCode) -> Result {
    let all = "SELECT device, player FROM places WHERE invitation = $1
        UNION SELECT device, NULL FROM watchers JOIN guests ON id = guest WHERE invitation = $1";
    let all = sql!(all, code).rows::<(Option<String>, Option<i64>)>(transaction).await?;
    for (device, player) in all {
        let addresses = device.as_deref().map(address).into_iter().chain(player.map(PlayerId));
        transaction.tell_all(addresses, Topic::Invitation(code));
    }
    Ok(())
}

impl From<ReplayError> for Error {
    fn from(cause: ReplayError) -> Error {
        Error::Other(format!("a stored game cannot be played: {cause}"))
    }
}
