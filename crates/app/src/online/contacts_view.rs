//! What the page is told of the player's dealings with others.

use mancala_protocol::{ChallengeId, Contacts, Friend, OpenChallenge, PlayerCard, Worth};
use serde::Serialize;
use ts_rs::TS;

use super::game_view::TermsView;

/// Each list of players is in order of name.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ContactsView {
    friends: Vec<Friend>,
    /// Those who wait for this player's answer.
    incoming: Vec<PlayerCard>,
    /// Those whom this player has asked.
    outgoing: Vec<PlayerCard>,
    blocked: Vec<PlayerCard>,
    /// In both directions.
    challenges: Vec<ChallengeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    id: ChallengeId,
    /// The other player.
    player: PlayerCard,
    /// Whether the other player made it, so that it is this one's to accept.
    incoming: bool,
    /// Show all of these before the player accepts.
    terms: TermsView,
    expires_in_seconds: u32,
    /// What its game would be worth, if the server says.
    worth: Option<Worth>,
}

impl ContactsView {
    pub(super) fn of(contacts: &Contacts) -> ContactsView {
        ContactsView {
            friends: contacts.friends.clone(),
            incoming: contacts.incoming.clone(),
            outgoing: contacts.outgoing.clone(),
            blocked: contacts.blocked.clone(),
            challenges: contacts.challenges.iter().map(ChallengeView::of).collect(),
        }
    }
}

impl ChallengeView {
    fn of(challenge: &OpenChallenge) -> ChallengeView {
        ChallengeView {
            id: challenge.id,
            player: challenge.player.clone(),
            incoming: challenge.incoming,
            terms: TermsView::of(&challenge.terms),
            expires_in_seconds: challenge.expires_in_seconds,
            worth: challenge.worth,
        }
    }
}
