use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

use mancala_protocol::PlayerId;
use sqlx::Any;

use super::{Database, Link};
use crate::{
    error::Result,
    games::GameRow,
    hub::{Hub, Notice, Topic},
};

/// A change, and word of it for those it concerns. Dropped without a commit, it does nothing.
pub struct Transaction<'a> {
    database: &'a Database,
    inner: sqlx::Transaction<'static, Any>,
    notices: Vec<Notice>,
    moved: Vec<Arc<GameRow>>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(database: &'a Database, inner: sqlx::Transaction<'static, Any>) -> Self {
        Transaction { database, inner, notices: Vec::new(), moved: Vec::new() }
    }

    pub fn is_sqlite(&self) -> bool {
        self.database.is_sqlite()
    }

    /// Has `player`'s connections read `topic` again after the commit.
    pub fn tell(&mut self, player: PlayerId, topic: Topic) {
        self.notices.push((player, topic));
    }

    pub fn tell_all(&mut self, players: impl IntoIterator<Item = PlayerId>, topic: Topic) {
        self.notices.extend(players.into_iter().map(|player| (player, topic)));
    }

    /// Tells both players of a move, and saves those on this node the reading.
    pub fn tell_move(&mut self, row: GameRow) {
        self.tell_all(row.players, Topic::Move);
        self.moved.push(Arc::new(row));
    }

    pub async fn commit(mut self) -> Result {
        self.database.publish(&mut self.inner, &self.notices).await?;
        let mut delivery =
            Delivery { hub: &self.database.hub, notices: self.notices, moved: Vec::new() };
        self.inner.commit().await?;
        delivery.moved = self.moved;
        Ok(())
    }
}

/// Delivers when dropped, because a commit that fails or is given up on may still have happened.
struct Delivery<'a> {
    hub: &'a Hub,
    notices: Vec<Notice>,
    moved: Vec<Arc<GameRow>>,
}

impl Drop for Delivery<'_> {
    fn drop(&mut self) {
        self.hub.deliver(&self.notices, &self.moved);
    }
}

impl Deref for Transaction<'_> {
    type Target = Link;

    fn deref(&self) -> &Link {
        &self.inner
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut Link {
        &mut self.inner
    }
}
