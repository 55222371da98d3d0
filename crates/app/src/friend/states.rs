//! What a server says of an invitation unasked, and how much of that is believed.

use mancala_protocol::{AddedEvent, Invitation, InviteEnding, Presence};

use super::{
    Client, FriendProblem,
    attempt::Goal,
    series::{self, Series},
};
use crate::{
    game_choice::GameChoice,
    online::{Address, Problem},
};

/// The latest that an invitation is believed to lapse.
const YEAR_MILLIS: i64 = 366 * 24 * 60 * 60 * 1000;

impl Client<'_> {
    pub(super) fn take_event(
        &mut self,
        address: &Address,
        event: &AddedEvent,
    ) -> Result<(), Problem> {
        match event {
            AddedEvent::Invitation { invitation } => return self.take_state(address, invitation),
            &AddedEvent::InvitationEnded { code, ending } => {
                match (self.friend.series_at(address, code).map(|series| series.id), ending) {
                    (None, _) => {}
                    (Some(id), InviteEnding::Left) => self.forget(id),
                    (Some(id), InviteEnding::Lapsed) => self.close(id, FriendProblem::Lapsed),
                    (Some(id), _) => self.close(id, FriendProblem::Withdrawn),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_state(&mut self, address: &Address, heard: &Invitation) -> Result<(), Problem> {
        let Some(server) = self.friend.server(address) else { return Ok(()) };
        if GameChoice::of(&heard.setup).is_none() {
            return Ok(());
        }
        let (account, is_left) = (server.line.account, server.is_leaving(heard.code));
        let game = series::replay(heard).ok_or(Problem::Garbled)?;
        let mut latest = self.believable(address, heard.clone());
        let past = latest.previous.take();
        if is_left {
            self.file(address, &latest, past);
            return Ok(());
        }
        let has_left = latest.south.as_ref().is_some_and(|seat| seat.presence == Presence::Left);
        let is_own = if latest.seated { !has_left } else { latest.made_here };
        let is_asked_for = self
            .friend
            .attempt_on(address)
            .is_some_and(|attempt| attempt.goal == Goal::Join { code: latest.code });

        let id = match self.friend.series_at(address, latest.code) {
            Some(series)
                if series.heard.seated && (has_left || !latest.seated) && !is_asked_for =>
            {
                // The player has left it on another device.
                let id = series.id;
                self.forget(id);
                return Ok(());
            }
            Some(series) => {
                let (id, change) = (series.id, series.follow(latest.clone(), game));
                self.show_in(id, change);
                id
            }
            None => {
                if !((is_own || is_asked_for) && self.friend.make_room(address)) {
                    return Ok(());
                }
                let id = self.friend.new_id();
                let series = Series::new(id, address.clone(), latest.clone(), game);
                self.friend.kept.series.push(series);
                id
            }
        };
        if let Some(series) = self.friend.series_mut(id) {
            (series.account, series.is_followed) = (account, true);
        }
        self.file(address, &latest, past);
        Ok(())
    }

    /// Without the times that cannot be, and the names that this server may not give.
    fn believable(&self, address: &Address, mut heard: Invitation) -> Invitation {
        heard.changed_at = heard.changed_at.min(self.now).max(0);
        heard.lapses_at = heard.lapses_at.min(self.now + YEAR_MILLIS).max(0);
        let may_name = heard.seated && self.sign_in_at(address).is_some();
        heard.south.iter_mut().for_each(|seat| seat.player = None);
        heard.north.iter_mut().filter(|_| !may_name).for_each(|seat| seat.player = None);
        heard
    }
}
