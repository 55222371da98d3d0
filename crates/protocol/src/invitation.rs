use mancala_rules::{Outcome, Setup, Side, VariantGame};
use serde::{Deserialize, Serialize};

use crate::{Alias, GameEnding, InviteCode, PlayerCard, Presence, ReplayError, game};

/// A code, two seats and a series of untimed, unrated games, as one receiver sees them. **A seated
/// receiver is always South.** To a watcher, South is the first seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Invitation {
    /// Names it in requests and links.
    pub code: InviteCode,
    /// The rules and the start of every game. Here South is whoever moves first.
    pub setup: Setup,
    /// Whether South is the receiver. If not, the receiver watches.
    pub seated: bool,
    /// Whether the receiver's device made it. A watcher who did not came when both seats were taken.
    pub made_here: bool,
    /// `None` while the seat is free.
    pub south: Option<InviteSeat>,
    /// `None` while the seat is free.
    pub north: Option<InviteSeat>,
    /// The number of the present game, from 1.
    pub game: u32,
    /// See [`Moment::epoch`].
    pub epoch: u32,
    /// Who made, or makes, its first move.
    pub first: Side,
    /// Its moves, each numbered from its mover's own seat.
    pub pits: Vec<u8>,
    /// Set once it is over.
    pub result: Option<InviteResult>,
    /// The game before this one, for a device that did not see it end.
    pub previous: Option<PastGame>,
    /// South's results, with that of the present game once it is over.
    pub score: Score,
    /// A request, at this position, to go back to the start of the asker's last turn.
    pub take_back: Option<Ask>,
    /// The offer of another game.
    pub rematch: Option<Ask>,
    /// When the present game began, in milliseconds since 1970 UTC.
    pub started_at: i64,
    /// When a player last did something, likewise.
    pub changed_at: i64,
    /// When the invitation lapses unless a player does something, likewise.
    pub lapses_at: i64,
}

impl Invitation {
    /// Its first game, with both seats free and no time set.
    pub fn new(code: InviteCode, setup: Setup) -> Invitation {
        Invitation {
            code,
            setup,
            seated: false,
            made_here: false,
            south: None,
            north: None,
            game: 1,
            epoch: 0,
            first: Side::South,
            pits: Vec::new(),
            result: None,
            previous: None,
            score: Score::default(),
            take_back: None,
            rematch: None,
            started_at: 0,
            changed_at: 0,
            lapses_at: 0,
        }
    }

    /// What to send with an [`InviteAction`] that answers this state.
    pub fn moment(&self) -> Moment {
        Moment { game: self.game, epoch: self.epoch, ply: self.pits.len() as u32 }
    }

    /// Plays the present game's moves from the start. It fails only if the server is at fault.
    pub fn replay(&self) -> Result<VariantGame, ReplayError> {
        game::replay(self.setup, self.first, &self.pits)
    }
}

/// One player of an [`Invitation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct InviteSeat {
    /// Differs from the other seat's.
    pub alias: Alias,
    /// The seat's account. Only the other seat is sent it, and only if both are accounts of 13 or
    /// over and neither blocks the other. Such a player can be challenged.
    pub player: Option<PlayerCard>,
    /// `Left` is for good: there will be no further game.
    pub presence: Presence,
}

impl InviteSeat {
    /// A seat with no account to show.
    pub const fn new(alias: Alias, presence: Presence) -> InviteSeat {
        InviteSeat { alias, player: None, presence }
    }
}

/// How a game of an [`Invitation`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InviteResult {
    /// Never `Timeout`. It is `Aborted` if a player resigned or left before the first move.
    pub ending: GameEnding,
    /// South's. `None` if it was aborted.
    pub outcome: Option<Outcome>,
    /// In milliseconds since 1970 UTC.
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub ended_at: i64,
}

impl InviteResult {
    /// An `ending`, with South's `outcome`.
    pub const fn new(ending: GameEnding, outcome: Option<Outcome>, ended_at: i64) -> InviteResult {
        InviteResult { ending, outcome, ended_at }
    }
}

/// An earlier game of an [`Invitation`], whose fields these are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Invitation` documents them")]
pub struct PastGame {
    pub first: Side,
    pub pits: Vec<u8>,
    pub result: InviteResult,
    pub started_at: i64,
}

impl PastGame {
    /// A game and nothing more.
    pub fn new(first: Side, pits: Vec<u8>, result: InviteResult, started_at: i64) -> PastGame {
        PastGame { first, pits, result, started_at }
    }

    /// Plays the moves from the invitation's `setup`. It fails only if the server is at fault.
    pub fn replay(&self, setup: Setup) -> Result<VariantGame, ReplayError> {
        game::replay(setup, self.first, &self.pits)
    }
}

/// One player's results in a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "InviteScore"))]
#[allow(missing_docs, reason = "each is its name")]
pub struct Score {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// Something that one seat has asked of the other. It waits for as long as the answer takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "InviteAsk"))]
#[non_exhaustive]
pub struct Ask {
    /// Who asked.
    pub by: Side,
    /// The other said no.
    pub declined: bool,
}

impl Ask {
    /// Asked `by` one side, and perhaps `declined`.
    pub const fn new(by: Side, declined: bool) -> Ask {
        Ask { by, declined }
    }
}

/// The point of an [`Invitation`] at which a player acted. No point comes twice, so a move that
/// is sent again is not made again, even after it has been taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The number of the game.
    pub game: u32,
    /// Grows with each take-back, and with each offer of a rematch that ends.
    pub epoch: u32,
    /// The number of moves made in the game.
    pub ply: u32,
}

/// What a seated player can do. One that no longer fits its [`Moment`] is refused with
/// `StaleMove`, unless what it asks for already holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum InviteAction {
    /// Sows `pit`, even before the friend has come. It ends any request for a take-back.
    Move { pit: u8 },
    /// Asks to go back to the start of the sender's last turn. While the other seat is free, it
    /// is done at once. A request that was declined cannot be made again at the same position.
    AskTakeBack,
    /// Agrees to the other's request.
    AcceptTakeBack,
    /// Declines the other's request, or withdraws one's own.
    DeclineTakeBack,
    /// Gives up the game, whatever moves were made since. It needs both seats to be taken.
    Resign,
    /// Offers or accepts another game, which the other player starts.
    Rematch,
    /// Declines the other's offer, or withdraws one's own.
    DeclineRematch,
}

/// Why an [`Invitation`] is no longer the receiver's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum InviteEnding {
    /// Nobody played for too long.
    Lapsed,
    /// Its maker took it back, or both players have left.
    Withdrawn,
    /// The receiver has left it, on this device or another.
    Left,
    /// A reason that this crate does not know.
    #[serde(other)]
    Unknown,
}
