//! What the page has been told, and what it has yet to be.

use std::mem::take;

use mancala_rules::Motion;

use crate::{Update, view::View};

pub(crate) type Listener = Box<dyn Fn(Update) + Send>;

#[derive(Default)]
pub(crate) struct Publisher {
    listener: Option<Listener>,
    /// Names the position on the board. It only grows.
    revision: u32,
    steps: Vec<Motion>,
    jumped: bool,
    published: Option<(u32, View)>,
}

impl Publisher {
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Replaces the listener. The new one gets the board as it stands.
    pub fn connect(&mut self, listener: Listener) {
        self.listener = Some(listener);
        self.published = None;
        self.jumped = true;
    }

    /// A move was made. The page plays its `steps` after those before them.
    pub fn show(&mut self, steps: Vec<Motion>) {
        self.steps.extend(steps);
        self.revision += 1;
    }

    /// The board changed other than by a move. The page drops what it was playing.
    pub fn jump(&mut self) {
        self.steps.clear();
        self.jumped = true;
        self.revision += 1;
    }

    /// Sends an update, unless the page has this revision and this view already.
    pub fn publish(&mut self, view: View) {
        let (steps, jump) = (take(&mut self.steps), take(&mut self.jumped));
        let Some(listener) = &self.listener else { return };
        let now = (self.revision, view);
        if self.published.as_ref() != Some(&now) {
            listener(Update { revision: self.revision, jump, steps, view: now.1.clone() });
            self.published = Some(now);
        }
    }
}
