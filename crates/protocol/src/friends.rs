use serde::{Deserialize, Serialize};

use crate::{ChallengeId, InviteCode, PlayerCard, Terms, Worth};

/// A player's dealings with others. Each list of players is in order of name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contacts {
    /// Those who have agreed to be friends.
    pub friends: Vec<Friend>,
    /// Those who wait for this player's answer.
    pub incoming: Vec<PlayerCard>,
    /// Those whom this player has asked.
    pub outgoing: Vec<PlayerCard>,
    /// Those whom this player has blocked.
    pub blocked: Vec<PlayerCard>,
    /// In both directions.
    pub challenges: Vec<OpenChallenge>,
    /// The challenges with no clock that were accepted in the last few minutes. They stand here so
    /// that a player who was cut off at that moment still finds the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accepted: Vec<AcceptedChallenge>,
}

/// A challenge with no clock, and the invitation that seats its two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AcceptedChallenge {
    /// The id that it had while it was open.
    pub id: ChallengeId,
    /// The invitation's.
    pub code: InviteCode,
}

impl AcceptedChallenge {
    /// The challenge `id`, which is played at `code`.
    pub const fn new(id: ChallengeId, code: InviteCode) -> AcceptedChallenge {
        AcceptedChallenge { id, code }
    }
}

/// A friend, and whether they can play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Friend {
    /// Who.
    pub player: PlayerCard,
    /// Where they are.
    pub status: FriendStatus,
}

/// Where a friend is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum FriendStatus {
    /// Not connected.
    Offline,
    /// Connected and free to be challenged.
    Online,
    /// Connected and in a game.
    Playing,
}

/// An offer of a game between friends, or between two accounts that share an invitation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OpenChallenge {
    /// Names it in an answer.
    pub id: ChallengeId,
    /// The other player.
    pub player: PlayerCard,
    /// Whether the other player made it, so that it is this one's to accept.
    pub incoming: bool,
    /// Show all of these before the player accepts.
    pub terms: Terms,
    /// How long it still stands.
    pub expires_in_seconds: u32,
    /// What its game could bring the receiver. A server of version 1 does not say.
    pub worth: Option<Worth>,
}

impl OpenChallenge {
    /// A challenge that the receiver has made to `player`, with no time left.
    pub fn new(id: ChallengeId, player: PlayerCard, terms: Terms, worth: Worth) -> OpenChallenge {
        let worth = Some(worth);
        OpenChallenge { id, player, incoming: false, terms, expires_in_seconds: 0, worth }
    }
}

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ReportReason {
    /// An offensive or misleading name.
    Name,
    /// Help from a computer, or fixed results.
    Cheating,
    /// Letting the clock run to annoy.
    Stalling,
    /// Pestering with reactions, requests or challenges.
    Harassment,
}
