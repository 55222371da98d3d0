//! The messages between the Mancala app and `mancala-server`. No I/O.
//!
//! A client opens one WebSocket at [`PATH`] and sends each [`ClientMessage`] as JSON text. Every
//! request gets exactly one answer, in the order asked: a [`Reply`] or a [`Refusal`].
//!
//! 1. Send [`Request::Hello`].
//! 2. Sign up, sign in, recover, or resume with a stored [`Token`].
//! 3. Keep the latest of each [`Event`]. Each carries the whole of its state, all four states
//!    arrive before the reply that signs in, and those that a request changes arrive before its
//!    reply, unless the database fails in between. A client that reconnects has nothing to catch
//!    up on: it resumes, and sends again the request that was not answered.
//!
//! Those types are closed. All that has been added since is a named [`Feature`]: to use them, send
//! each request in a [`ClientFrame`] and read each message as a [`ServerFrame`], which passes over
//! the words that it does not know.
//!
//! ```
//! use mancala_protocol::{ClientMessage, Request, VERSION};
//!
//! let hello = ClientMessage { id: 1, request: Request::Hello { version: VERSION } };
//! assert_eq!(
//!     serde_json::to_string(&hello)?,
//!     r#"{"id":1,"request":{"type":"hello","version":1}}"#
//! );
//! # Ok::<(), serde_json::Error>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod account;
mod added;
mod alias;
mod consent;
mod extras;
mod feature;
mod frame;
mod friends;
mod from_client;
mod from_server;
mod game;
mod id;
mod invitation;
mod invite_code;
pub mod limits;
mod profile;
mod ranking;
mod refusal;
mod released;
mod secret;
mod shop;
mod words;

pub use account::{Account, BossStars, ServerInfo};
pub use added::{
    AddedEvent, AddedMessage, AddedReply, AddedRequest, ConsentSwitch, Offer, OfferEnding,
};
pub use alias::Alias;
pub use consent::{Activity, ActivityMode, Consent, Promotion};
pub use extras::{ChallengeWorth, Extras, GameFacts, GameRival, RefusalCause, Unrated, Worth};
pub use feature::{Feature, Features};
pub use frame::{AnyMessage, AnyRequest, ClientFrame, ServerFrame};
pub use friends::{AcceptedChallenge, Contacts, Friend, FriendStatus, OpenChallenge, ReportReason};
pub use from_client::{ClientMessage, Request};
pub use from_server::{Event, Reply, ServerMessage};
pub use game::{
    GameEnding, GameResult, GameSeat, GameState, MatchSearch, Presence, Reaction, ReplayError,
    Rewards, Terms, TimeControl,
};
pub use id::{ChallengeId, GameId, PlayerId};
pub use invitation::{
    Ask, Invitation, InviteAction, InviteEnding, InviteResult, InviteSeat, Moment, PastGame, Score,
};
pub use invite_code::{InvalidCode, InviteCode};
pub use profile::{Achievement, Leaderboard, LeaderboardRow, PlayerCard, Profile, Tier};
pub use ranking::{GameRating, GameSearch};
pub use refusal::Refusal;
pub use released::{Challenge, Friends, GameTerms, OnlineGame};
pub use secret::{Secret, Token};
pub use shop::{Look, LookSlot, Outfit, ShopOffer};

/// The version of these messages. It rises when an older client could misread the server. A new
/// field or [`Feature`] does not raise it.
pub const VERSION: u32 = 1;

/// Where a server accepts the WebSocket.
pub const PATH: &str = "/play";

/// The port of a server started with no options.
pub const DEFAULT_PORT: u16 = 7447;
