//! Where an account meets its invitations, which the mode `friend` plays on connections of its own.

use std::mem;

use mancala_protocol::{AcceptedChallenge, ChallengeId, Contacts, InviteCode};

use super::{Address, Client, Online, link};

#[derive(Default)]
pub(super) struct Invitations {
    /// The rival at the invitation on the board has an account, and may send a challenge.
    pub expects_challenge: bool,
    /// The last challenge whose invitation was put on the board.
    pub opened: Option<ChallengeId>,
    /// The account's, until the mode has been told of them.
    pub seats: Option<Vec<InviteCode>>,
    to_open: Option<InviteCode>,
    has_heard_contacts: bool,
}

impl Online {
    /// The codes of the account's invitations, once each time that the server has listed them.
    pub fn take_seats(&mut self) -> Option<Vec<InviteCode>> {
        self.invitations.seats.take()
    }

    /// The invitation that a challenge with no clock has just become.
    pub fn take_invitation(&mut self) -> Option<(Address, InviteCode)> {
        let code = self.invitations.to_open.take()?;
        Some((self.address.clone()?, code))
    }

    /// Call it before the contacts take the server's `latest` word.
    pub(super) fn follow_accepted(&mut self, latest: &Contacts) {
        // What a launch finds is old, unless the app was closed while it waited for this answer.
        let has_listened = mem::replace(&mut self.invitations.has_heard_contacts, true);
        let awaited = self.session.as_ref().and_then(|session| session.challenge);
        let is_news = |accepted: &&AcceptedChallenge| {
            (has_listened || awaited == Some(accepted.id))
                && !self.contacts.accepted.contains(accepted)
        };
        // A game with a running clock keeps the board.
        if let Some(accepted) = latest.accepted.iter().find(is_news).filter(|_| !self.is_playing())
        {
            self.invitations.opened = Some(accepted.id);
            self.invitations.to_open = Some(accepted.code);
            self.news = None;
        }
    }
}

impl Client<'_> {
    /// Keeps the account connected for as long as the player sits where a challenge may come.
    pub fn expect_challenge(&mut self, expects: bool) {
        let expects = expects && self.online.session.is_some();
        let expected = mem::replace(&mut self.online.invitations.expects_challenge, expects);
        if expects && !expected {
            link::connect(self);
        }
    }
}
