//! The requests, replies and events that features add. Each is sent only to an end that lists its
//! feature.

use mancala_rules::{Pit, Setup, Variant, any_pit};
use serde::{Deserialize, Serialize};

use crate::{
    ChallengeId, Contacts, Feature, Features, GameId, GameSearch, GameState, Invitation,
    InviteAction, InviteCode, InviteEnding, Moment, PlayerId, Secret, Terms, Token,
};

/// A request beyond [`Request`](crate::Request). The reply is [`Done`](crate::Reply::Done) unless
/// another is named.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum AddedRequest {
    /// *Social*, to turn it `on`. Changes one `switch`, and leaves the other as the server has it.
    ChangeConsent { switch: ConsentSwitch, on: bool },
    /// Withdraws or declines the offer of a rematch, and stays at the finished `game`.
    CancelRematch { game: GameId },
    /// Asks what the rivals of up to [`RIVALS_ASKED`](crate::limits::RIVALS_ASKED) `games` are
    /// called now. The reply has [`rivals`](crate::Extras::rivals).
    Rivals { games: Vec<GameId> },
    /// *Social.* As [`Challenge`](crate::Request::Challenge), to any variant, rated or not and
    /// with or without a clock. Only a ranked game with a clock can be rated or staked.
    ChallengeTo { player: PlayerId, terms: Terms },
    /// As [`Move`](crate::Request::Move), whose `pit` stops at 8.
    Sow {
        game: GameId,
        ply: u32,
        #[serde(with = "any_pit")]
        pit: Pit,
    },
    /// As [`Search`](crate::Request::Search), for the `rules` of one of the account's
    /// [`ratings`](crate::Extras::ratings).
    SearchFor { rules: Variant },
    /// Replies [`Leaderboard`](crate::Reply::Leaderboard), by the ratings under `rules`.
    LeaderboardOf { rules: Variant },

    /// Says whose connection for invitations this is, in place of signing in. `key` is random text
    /// of [`KEY_BYTES`](crate::limits::KEY_BYTES) that the device keeps for this server alone. A
    /// `token` ties the device's seats to its account too. The state of each of their invitations
    /// arrives before the reply, [`Introduced`](AddedReply::Introduced).
    Introduce { key: Secret, token: Option<Token> },
    /// Makes an invitation to `setup`, in which South moves first. The sender takes the first seat
    /// if `seated`, and otherwise watches. The same random `nonce` gives the same invitation, so
    /// keep it until the reply, [`Invited`](AddedReply::Invited).
    Invite { nonce: u32, setup: Setup, seated: bool },
    /// Takes the sender's own place at `code`, or else a free seat, or else watches for as long as
    /// this connection lasts.
    Join { code: InviteCode },
    /// Carries out `action` from the sender's seat at `code`. Once answered, it is stored for good.
    Act { code: InviteCode, at: Moment, action: InviteAction },
    /// Leaves `code` for good, and resigns its game. It withdraws an invitation with a free seat.
    Quit { code: InviteCode },
}

impl AddedRequest {
    /// What the server must list.
    pub const fn feature(&self) -> Feature {
        match self {
            AddedRequest::ChangeConsent { .. } => Feature::ConsentSwitches,
            AddedRequest::CancelRematch { .. } => Feature::Offers,
            AddedRequest::Rivals { .. } => Feature::RivalNames,
            AddedRequest::ChallengeTo { .. } | AddedRequest::Sow { .. } => Feature::Variants,
            AddedRequest::SearchFor { .. } | AddedRequest::LeaderboardOf { .. } => {
                Feature::Rankings
            }
            AddedRequest::Introduce { .. }
            | AddedRequest::Invite { .. }
            | AddedRequest::Join { .. }
            | AddedRequest::Act { .. }
            | AddedRequest::Quit { .. } => Feature::Invitations,
        }
    }
}

/// One part of [`Consent`](crate::Consent).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ConsentSwitch {
    /// Sharing activity.
    Analytics,
    /// Showing promotions.
    Advertising,
}

/// A message beyond [`ServerMessage`](crate::ServerMessage), in the same form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum AddedMessage {
    /// The request `id` was carried out.
    Reply { id: u32, reply: AddedReply },
    /// News.
    Event { event: AddedEvent },
}

impl AddedMessage {
    /// What the client must list.
    pub const fn feature(&self) -> Feature {
        match self {
            AddedMessage::Reply { reply, .. } => match reply {
                AddedReply::Games { .. } => Feature::Variants,
                AddedReply::Introduced { .. } | AddedReply::Invited { .. } => Feature::Invitations,
            },
            AddedMessage::Event { event } => match event {
                AddedEvent::GameState { .. } | AddedEvent::Contacts { .. } => Feature::Variants,
                AddedEvent::SearchState { .. } => Feature::Rankings,
                AddedEvent::OfferEnded { .. } => Feature::Offers,
                AddedEvent::ClocksStopped => Feature::Outages,
                AddedEvent::Invitation { .. } | AddedEvent::InvitationEnded { .. } => {
                    Feature::Invitations
                }
                AddedEvent::Seats { .. } => Feature::Seats,
            },
        }
    }

    /// Without the games, challenges, searches and invitations that `reader` could not show.
    pub(crate) fn for_reader(mut self, reader: &Features) -> Option<AddedMessage> {
        match &mut self {
            AddedMessage::Reply { reply: AddedReply::Games { games }, .. } => {
                games.retain(|game| reader.understands(&game.terms));
            }
            AddedMessage::Reply {
                reply: AddedReply::Introduced { .. } | AddedReply::Invited { .. },
                ..
            } => {}
            AddedMessage::Event { event } => match event {
                AddedEvent::GameState { game } => {
                    game.take_if(|game| !reader.understands(&game.terms));
                }
                AddedEvent::Contacts { contacts } => {
                    contacts.challenges.retain(|challenge| reader.understands(&challenge.terms));
                    contacts.accepted.retain(|_| reader.has(Feature::Seats));
                }
                AddedEvent::SearchState { search } => {
                    search.take_if(|search| !reader.plays(search.rules));
                    if let Some(search) = search {
                        search.other_games.retain(|&game| reader.plays(game));
                    }
                }
                AddedEvent::Invitation { invitation } => {
                    return reader.plays(invitation.setup.variant()).then_some(self);
                }
                AddedEvent::OfferEnded { .. }
                | AddedEvent::ClocksStopped
                | AddedEvent::InvitationEnded { .. }
                | AddedEvent::Seats { .. } => {}
            },
        }
        Some(self)
    }
}

/// An answer beyond [`Reply`](crate::Reply).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum AddedReply {
    /// In place of [`History`](crate::Reply::History): finished `games` of the client's variants.
    Games { games: Vec<GameState> },
    /// The `codes` of the invitations at which the sender sits, or which they made. `signed_in`
    /// is false if there was no token or it no longer signs in; the device's own seats still hold.
    Introduced { codes: Vec<InviteCode>, signed_in: bool },
    /// The `code` of the new invitation, whose state has just been sent.
    Invited { code: InviteCode },
}

/// News beyond [`Event`](crate::Event). Only a state is ever sent again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum AddedEvent {
    /// The state in place of [`Game`](crate::Event::Game).
    GameState { game: Option<Box<GameState>> },
    /// The state in place of [`Friends`](crate::Event::Friends).
    Contacts { contacts: Contacts },
    /// The state in place of [`Search`](crate::Event::Search).
    SearchState { search: Option<GameSearch> },
    /// Tells both players why an `offer` has ended with no game.
    OfferEnded { offer: Offer, ending: OfferEnding },
    /// The server has lost its database. No clock runs until the game's next state.
    ClocksStopped,
    /// The state of one `invitation`, which replaces the last with its code.
    Invitation { invitation: Box<Invitation> },
    /// There will be no more states of `code`, because of `ending`.
    InvitationEnded { code: InviteCode, ending: InviteEnding },
    /// A state: the `codes` of the invitations at which this account sits, and those of them at
    /// which it has the move, its `turns`.
    Seats { codes: Vec<InviteCode>, turns: Vec<InviteCode> },
}

/// An offer of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Offer {
    /// A friend's `challenge`.
    Challenge { challenge: ChallengeId },
    /// Another game after the finished `game`.
    Rematch { game: GameId },
}

/// Why an [`Offer`] has ended with no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum OfferEnding {
    /// The player who was asked said no, or left the game.
    Declined,
    /// The player who made it took it back, or turned to something else.
    Withdrawn,
    /// Its time ran out.
    Lapsed,
    /// One of the two has disconnected, begun another game, or can no longer be reached.
    Unavailable,
    /// A reason that this crate does not know.
    #[serde(other)]
    Unknown,
}
