use serde::{Deserialize, Serialize};

use crate::{
    Account, Friends, GameId, Leaderboard, MatchSearch, OnlineGame, Profile, Promotion, Reaction,
    Refusal, Secret, ServerInfo, Token,
};

/// All that a server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum ServerMessage {
    /// The request `id` was carried out.
    Reply { id: u32, reply: Reply },
    /// The request `id` was not. `id` is `None` if the message was too broken to show one.
    Refused { id: Option<u32>, refusal: Refusal },
    /// News.
    Event { event: Event },
    /// The last message of a connection. After `SessionEnded` or `Suspended` forget the token;
    /// after `TooManyConnections` wait for the player; after any other, reconnect and resume.
    Closing { reason: Refusal },
}

/// The answer to a request that succeeded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Reply {
    /// What changed has arrived as events.
    Done,
    /// The versions agree.
    Welcome { server: ServerInfo },
    /// Keep `token` to resume with. Show a `recovery_code` now: the server cannot show it again.
    SignedIn { token: Token, recovery_code: Option<Secret> },
    /// The earlier code no longer works.
    RecoveryCode { recovery_code: Secret },
    /// All that is stored about the account, as a JSON `document` to save.
    Export { document: String },
    /// At most [`HISTORY_PAGE`](crate::limits::HISTORY_PAGE) `games`; fewer means the end.
    History { games: Vec<OnlineGame> },
    /// The best players.
    Leaderboard { leaderboard: Leaderboard },
    /// One player.
    Profile { profile: Profile },
    /// The operator's own `promotions`, for the lobby alone.
    Promotions { promotions: Vec<Promotion> },
}

/// News for a signed-in player, sent to all of that player's connections.
///
/// The first four are states: each replaces the last of its kind, may repeat it, and may skip
/// states in between, so a game can advance by several sowings at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Event {
    /// The player's own account.
    Account { account: Box<Account> },
    /// The game that the player is at. A finished game stays until the player leaves it or starts
    /// another, so a result is seen even by one who was away when it came. The `Account` that a
    /// start or a result changes comes first.
    Game { game: Option<Box<OnlineGame>> },
    /// The quick match being looked for, sent again every two seconds while there is one. When a
    /// rival is found, the `Game` comes first.
    Search { search: Option<MatchSearch> },
    /// Friends, requests, blocks and challenges.
    Friends { friends: Friends },
    /// The rival reacted. Not stored, so never repeated.
    Reaction { game: GameId, reaction: Reaction },
}
