//! The limits that a client can check before it asks. The server enforces them all.

use std::{ops::RangeInclusive, time::Duration};

const DAY: u64 = 24 * 60 * 60;

/// The longest message that a client may send.
pub const MESSAGE_BYTES: usize = 4096;
/// The length of a player name.
pub const NAME_CHARACTERS: RangeInclusive<usize> = 3..=20;
/// The length of a player name in Chinese, Japanese or Korean, where a character is a syllable.
pub const SYLLABIC_NAME_CHARACTERS: RangeInclusive<usize> = 2..=20;
/// The length of a request's [`key`](crate::ClientFrame::key).
pub const KEY_BYTES: RangeInclusive<usize> = 16..=128;
/// The length of a password.
pub const PASSWORD_CHARACTERS: RangeInclusive<usize> = 8..=128;
/// The ages, in years, that sign-up believes.
pub const AGES: RangeInclusive<u8> = 1..=120;
/// The age from which social features and the two consents are open.
pub const SOCIAL_AGE: u8 = 13;
/// The most Dolla that each player can stake on a game.
pub const STAKE: u32 = 1000;
/// The most friends and open requests of one player together, and the most blocked players.
pub const FRIENDS: usize = 200;
/// The most bosses whose stars an account keeps.
pub const BOSSES: usize = 64;
/// The longest boss id, made of ASCII letters, digits, `-` and `_`.
pub const BOSS_ID_BYTES: usize = 32;
/// The most stars for one boss.
pub const STARS: u8 = 3;
/// The most moves in one game. A later one is refused as illegal. Two players in league could keep
/// Oware going for ever, and the server replays a game at every move.
pub const MOVES: usize = 3000;
/// The most games in one [`Reply::History`](crate::Reply::History).
pub const HISTORY_PAGE: usize = 50;
/// The most games in one [`AddedRequest::Rivals`](crate::AddedRequest::Rivals).
pub const RIVALS_ASKED: usize = 200;
/// How long the offer of a rematch stands.
pub const REMATCH_OFFER: Duration = Duration::from_secs(60);
/// The most invitations of one device and its account.
pub const INVITATIONS: usize = 50;
/// The most watchers of one invitation, besides its maker.
pub const WATCHERS: usize = 20;
/// How long an invitation lasts with a free seat and nothing done.
pub const UNOPENED_INVITATION: Duration = Duration::from_secs(7 * DAY);
/// How long one lasts with a game in play and nothing done.
pub const IDLE_INVITATION: Duration = Duration::from_secs(30 * DAY);
/// How long one lasts with its game over and nothing done.
pub const FINISHED_INVITATION: Duration = Duration::from_secs(14 * DAY);
/// The server sends a WebSocket ping to a client that has been silent for this long.
pub const PING_AFTER: Duration = Duration::from_secs(10);
/// Either end may take the other for gone after this long without a frame.
pub const SILENCE: Duration = Duration::from_secs(25);
