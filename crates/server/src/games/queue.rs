//! Commits the moves that are waiting together, so that they share one sync of the disk.
//!
//! Only plain moves go this way. One that is refused, repeated, late or last, or whose game is
//! locked, or whose batch failed, is then tried alone, which is safe because a repeat succeeds.

use mancala_protocol::GameId;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{GameRow, Move, play};
use crate::{database::Database, error::Result};

/// Bounds how long a batch holds its games and, on SQLite, the only writer.
const LARGEST_BATCH: usize = 128;

/// A move, and where to say that it is committed.
type Waiting = (Move, oneshot::Sender<()>);

/// It has no bound of its own, since each connection waits for its one move.
pub struct MoveQueue {
    entrance: mpsc::UnboundedSender<Waiting>,
    exit: Mutex<mpsc::UnboundedReceiver<Waiting>>,
}

impl MoveQueue {
    pub fn new() -> MoveQueue {
        let (entrance, exit) = mpsc::unbounded_channel();
        MoveQueue { entrance, exit: Mutex::new(exit) }
    }

    /// Returns once the move is committed or refused.
    pub async fn sow(&self, database: &Database, wanted: Move) -> Result {
        let (committed, answer) = oneshot::channel();
        let _ = self.entrance.send((wanted, committed));
        match answer.await {
            Ok(()) => Ok(()),
            Err(_) => Box::pin(play::sow(database, wanted)).await,
        }
    }

    /// Commits batch after batch, for ever. A move never waits for others to join it.
    pub async fn keep_committing(&self, database: &Database) {
        let mut exit = self.exit.lock().await;
        loop {
            let mut batch = Vec::new();
            exit.recv_many(&mut batch, LARGEST_BATCH).await;
            batch.retain(|(_, committed)| !committed.is_closed());
            if let Err(error) = commit(database, batch).await {
                tracing::warn!(%error, "a batch of moves failed, and each will be tried alone");
            }
        }
    }
}

async fn commit(database: &Database, batch: Vec<Waiting>) -> Result {
    let games: Vec<GameId> = batch.iter().map(|(wanted, _)| wanted.game).collect();
    let mut transaction = database.begin().await?;
    let mut rows = GameRow::lock_free(&mut transaction, &games).await?;
    let mut made = Vec::new();
    for (wanted, committed) in batch {
        let Some(found) = rows.iter().position(|row| row.id == wanted.game) else { continue };
        let mut row = rows.swap_remove(found);
        let is_running = row.ended.is_none() && row.now < row.deadline;
        if is_running && play::apply(&mut row, wanted).is_ok_and(|after| after.turn().is_some()) {
            row.save(&mut transaction).await?;
            transaction.tell_move(row);
            made.push(committed);
        }
    }
    transaction.commit().await?;
    for committed in made {
        let _ = committed.send(());
    }
    Ok(())
}
