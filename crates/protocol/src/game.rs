use std::time::Duration;

use mancala_rules::{Board, IllegalMove, NoSuchPit, Outcome, Setup, Side, VariantGame};
use serde::{Deserialize, Serialize};

use crate::{Achievement, GameId, PlayerCard, Score, Unrated, Worth};

/// A whole game as one of its players sees it. **The receiver is always South**, and the rival is
/// North. Clocks are as of the moment of sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameState {
    /// Names it in requests.
    pub id: GameId,
    /// What was agreed.
    pub terms: Terms,
    /// Who made, or makes, the first move.
    pub first: Side,
    /// Every move so far, each numbered from its mover's own seat. Which numbers are pits depends
    /// on the variant, so [`replay`](GameState::replay) checks them.
    pub pits: Vec<u8>,
    /// The receiver.
    pub you: GameSeat,
    /// The other player.
    pub rival: GameSeat,
    /// How long until the mover's clock starts to run.
    pub clock_delay_millis: u32,
    /// Set until the first move, while no clock runs: how long until the game aborts itself.
    pub abort_in_millis: Option<u32>,
    /// When it began, in milliseconds since 1970 UTC.
    pub started_at: i64,
    /// When it ended, likewise. Where that was not recorded, this is its start.
    pub ended_at: Option<i64>,
    /// Set once it is over.
    pub result: Option<GameResult>,
    /// Set if it changes neither rating.
    pub unrated: Option<Unrated>,
    /// While it runs: what it can bring.
    pub worth: Option<Worth>,
    /// Once it is over, while the rival stays: what a rematch could bring.
    pub rematch_worth: Option<Worth>,
    /// How long the offer of a rematch still stands.
    pub rematch_in_millis: Option<u32>,
    /// The receiver's results in the run of rematches that led to it, and in it once it is over.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub score: Score,
}

fn is_blank(score: &Score) -> bool {
    *score == Score::default()
}

impl GameState {
    /// A game between the receiver and the rival, with no move and no time set.
    pub fn new(id: GameId, terms: Terms, first: Side, [you, rival]: [GameSeat; 2]) -> GameState {
        GameState {
            id,
            terms,
            first,
            pits: Vec::new(),
            you,
            rival,
            clock_delay_millis: 0,
            abort_in_millis: None,
            started_at: 0,
            ended_at: None,
            result: None,
            unrated: None,
            worth: None,
            rematch_worth: None,
            rematch_in_millis: None,
            score: Score::default(),
        }
    }

    /// Plays the moves from the start. It fails only if the server is at fault.
    pub fn replay(&self) -> Result<VariantGame, ReplayError> {
        replay(self.terms.setup, self.first, &self.pits)
    }
}

/// In `setup`, South is whoever moves first.
pub(crate) fn replay(setup: Setup, first: Side, pits: &[u8]) -> Result<VariantGame, ReplayError> {
    let mut game = VariantGame::new(match first {
        Side::South => setup,
        Side::North => setup.mirrored(),
    });
    for &number in pits {
        game.play(game.variant().pit(number.into())?)?;
    }
    Ok(game)
}

/// Why the moves of a [`GameState`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A number is no pit of the variant.
    #[error(transparent)]
    NoSuchPit(#[from] NoSuchPit),
    /// A pit could not be sown.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// What two players agree to, however they came to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// The rules and the start. Here South is whoever moves first.
    #[serde(flatten)]
    pub setup: Setup,
    /// Each player's time. Only a challenge can have none, and accepting it makes an invitation.
    #[serde(deserialize_with = "Option::deserialize")]
    pub clock: Option<TimeControl>,
    /// The Dolla that each puts in the pot, or 0. The winner takes it; a tie or abort refunds.
    pub stake: u32,
    /// The two agree that it counts for nothing: no rating, stake, reward or change to a profile.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unrated: bool,
}

impl Terms {
    /// A game of `setup`, on `clock`, for `stake`. It is rated if the server ranks its variant.
    pub const fn new(setup: Setup, clock: TimeControl, stake: u32) -> Terms {
        Terms { setup, clock: Some(clock), stake, unrated: false }
    }

    /// A game of `setup` that counts for nothing, with or without a `clock`.
    pub const fn unrated(setup: Setup, clock: Option<TimeControl>) -> Terms {
        Terms { setup, clock, stake: 0, unrated: true }
    }
}

/// One player of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameSeat {
    /// Who, as they are now; `None` if the account has been deleted.
    pub player: Option<PlayerCard>,
    /// The time left.
    pub clock_millis: u32,
    /// Whether they are there.
    pub presence: Presence,
    /// Whether they have asked for a rematch.
    pub wants_rematch: bool,
}

/// Whether a player is at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    /// Connected.
    Here,
    /// Not connected. They may come back; meanwhile their clock runs as usual.
    Away,
    /// Gone from the finished game, so there will be no rematch.
    Left,
}

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TimeControl {
    /// 2 minutes, and 2 seconds more for each sowing.
    Blitz,
    /// 5 minutes, and 3 seconds more for each sowing.
    Standard,
    /// 15 minutes, and 10 seconds more for each sowing.
    Relaxed,
}

impl TimeControl {
    /// Fastest first.
    pub const ALL: [TimeControl; 3] =
        [TimeControl::Blitz, TimeControl::Standard, TimeControl::Relaxed];

    /// The time at the start.
    pub const fn initial(self) -> Duration {
        Duration::from_secs(match self {
            TimeControl::Blitz => 2 * 60,
            TimeControl::Standard => 5 * 60,
            TimeControl::Relaxed => 15 * 60,
        })
    }

    /// The time added for each sowing.
    pub const fn increment(self) -> Duration {
        Duration::from_secs(match self {
            TimeControl::Blitz => 2,
            TimeControl::Standard => 3,
            TimeControl::Relaxed => 10,
        })
    }
}

/// How a game ended for the receiver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    /// What ended it.
    pub ending: GameEnding,
    /// `None` if it was aborted.
    pub outcome: Option<Outcome>,
    /// What it brought.
    pub rewards: Rewards,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum GameEnding {
    /// The last sowing, by the rules.
    Played,
    /// The loser gave up.
    Resigned,
    /// The loser's time ran out.
    Timeout,
    /// It was called off before the first move.
    Aborted,
}

/// What one game changed for one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rewards {
    /// The change of rating.
    pub rating: i32,
    /// The change of Dolla since before the stake was paid, any reward for winning included.
    pub dolla: i32,
    /// The experience gained.
    pub experience: u32,
    /// The achievements earned.
    pub achievements: Vec<Achievement>,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reaction {
    /// "Hello!"
    Hello,
    /// "Nice move!"
    NiceMove,
    /// "Wow!"
    Wow,
    /// "Oops!"
    Oops,
    /// "Thanks!"
    Thanks,
    /// "Good game!"
    GoodGame,
}

impl Reaction {
    /// Every reaction.
    pub const ALL: [Reaction; 6] = [
        Reaction::Hello,
        Reaction::NiceMove,
        Reaction::Wow,
        Reaction::Oops,
        Reaction::Thanks,
        Reaction::GoodGame,
    ];
}

/// A quick match being looked for. The rival is always another account, never a computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchSearch {
    /// The board asked for.
    pub board: Board,
    /// How long it has lasted.
    pub waited_seconds: u32,
    /// How far a rival's rating may now differ; `None` once anyone will do.
    pub range: Option<u32>,
    /// After a few seconds, nobody else is looking on this board: say so and offer a boss. The
    /// search goes on until it is cancelled.
    pub nobody_there: bool,
    /// Other boards on which someone is waiting.
    pub other_boards: Vec<Board>,
}
