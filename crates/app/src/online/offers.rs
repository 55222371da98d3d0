//! Searches, challenges and rematches. None ends without a word, unless the player ended it.

use std::mem;

use mancala_protocol::{
    AddedRequest, AnyRequest, Contacts, GameSearch, GameState, Offer, OfferEnding, Presence,
    Request,
};
use serde::Serialize;
use ts_rs::TS;

use super::Online;

/// What has happened that the player did not do or see. It stands until it is dismissed or
/// overtaken.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "OnlineNews")]
pub enum News {
    /// `name` is the other player's.
    OfferEnded {
        offer: OfferKind,
        name: String,
        how: How,
    },
    SearchLost,
    AccountDeleted,
}

impl News {
    fn is_of_an_offer_with(&self, player: &str) -> bool {
        matches!(self, News::OfferEnded { name, .. } if name == player)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum OfferKind {
    Challenge,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HowOfferEnded")]
pub enum How {
    Declined,
    Withdrawn,
    Lapsed,
    /// The other player has left, or is busy.
    Gone,
    /// The server did not say.
    Unknown,
}

impl Online {
    pub(super) fn follow_search(&mut self, latest: Option<GameSearch>) {
        let ended = mem::replace(&mut self.search, latest).is_some() && self.search.is_none();
        let cancel = Request::CancelSearch.into();
        if ended && !self.is_playing() && !self.link.under_way().any(|asked| *asked == cancel) {
            self.news = Some(News::SearchLost);
        }
    }

    pub(super) fn follow_contacts(&mut self, latest: Contacts, now: i64) {
        self.follow_accepted(&latest);
        let before = mem::replace(&mut self.contacts, latest);
        // A friend who is gone may have deleted the account, whose name must then be forgotten.
        if self.contacts.friends.len() < before.friends.len() {
            (self.link.history_asked, self.rivals_asked) = (false, false);
        }
        let is_new = |id| before.challenges.iter().all(|old| old.id != id);
        for new in self.contacts.challenges.iter().filter(|new| is_new(new.id)) {
            self.news.take_if(|news| news.is_of_an_offer_with(&new.player.name));
        }
        if let Some(session) = &mut self.session {
            let own = self.contacts.challenges.iter().find(|challenge| !challenge.incoming);
            session.challenge_until = own.map(|own| now + i64::from(own.expires_in_seconds) * 1000);
            session.challenge = own.map(|own| own.id);
        }
        for old in before.challenges {
            let stands_or_is_replaced = (self.contacts.challenges.iter())
                .any(|new| new.incoming == old.incoming && new.player.id == old.player.id);
            let is_accepted = self.contacts.accepted.iter().any(|accepted| accepted.id == old.id);
            if !stands_or_is_replaced && !is_accepted {
                let offer = Offer::Challenge { challenge: old.id };
                self.tell_of(offer, old.incoming, old.player.name, How::Unknown);
            }
        }
    }

    /// Whether a challenge of the player's stood when the server was last heard, and has time left.
    pub(super) fn may_have_challenged(&self, now: i64) -> bool {
        let until = self.session.as_ref().and_then(|session| session.challenge_until);
        until.is_some_and(|until| now < until)
    }

    /// Call it before the game at hand takes the server's `latest` word.
    pub(super) fn follow_rematch(&mut self, latest: &GameState) {
        let asked = Request::Rematch { game: latest.id }.into();
        self.rematch_offered_here = latest.you.wants_rematch
            && (self.rematch_offered_here || self.link.sent().any(|sent| *sent == asked));
        let Some(before) = self.game().map(|game| &game.confirmed) else { return };
        let Some(rival) = &before.rival.player else { return };
        if !has_offer(before) && has_offer(latest) {
            let name = rival.name.clone();
            self.news.take_if(|news| news.is_of_an_offer_with(&name));
        } else if before.id == latest.id && has_offer(before) && !has_offer(latest) {
            let how =
                if latest.rival.presence == Presence::Here { How::Unknown } else { How::Gone };
            let (incoming, name) = (before.rival.wants_rematch, rival.name.clone());
            self.tell_of(Offer::Rematch { game: latest.id }, incoming, name, how);
        }
    }

    /// `guess` serves if the server gave no reason.
    fn tell_of(&mut self, ended: Offer, incoming: bool, name: String, guess: How) {
        let said = self.offer_endings.iter().position(|&(offer, _)| offer == ended);
        let how = match said.map(|index| self.offer_endings.remove(index).1) {
            Some(OfferEnding::Declined) if incoming => return,
            Some(OfferEnding::Withdrawn) if !incoming => return,
            Some(OfferEnding::Declined) => How::Declined,
            Some(OfferEnding::Withdrawn) => How::Withdrawn,
            Some(OfferEnding::Lapsed) => How::Lapsed,
            Some(OfferEnding::Unavailable) => How::Gone,
            _ => guess,
        };
        // The states that a request changes come before its reply.
        if !self.is_playing() && !self.link.sent().any(ends_offers) {
            let is_rematch = matches!(ended, Offer::Rematch { .. });
            let offer = if is_rematch { OfferKind::Rematch } else { OfferKind::Challenge };
            self.news = Some(News::OfferEnded { offer, name, how });
        }
    }
}

fn has_offer(GameState { you, rival, .. }: &GameState) -> bool {
    (you.wants_rematch || rival.wants_rematch) && rival.presence == Presence::Here
}

fn ends_offers(request: &AnyRequest) -> bool {
    use Request::{Block, Challenge, DeclineChallenge, Leave, RemoveFriend};
    matches!(
        request,
        AnyRequest::Added(AddedRequest::CancelRematch { .. } | AddedRequest::ChallengeTo { .. })
            | AnyRequest::Base(
                DeclineChallenge { .. }
                    | Challenge { .. }
                    | Leave { .. }
                    | Block { .. }
                    | RemoveFriend { .. }
            )
    )
}
