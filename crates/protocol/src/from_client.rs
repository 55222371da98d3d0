use mancala_rules::{Board, Pit};
use serde::{Deserialize, Serialize};

use crate::{
    Activity, BossStars, ChallengeId, Consent, GameId, GameTerms, Look, LookSlot, PlayerId,
    Reaction, ReportReason, Secret, Token,
};

/// All that a client sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClientMessage {
    /// Any number; the answer repeats it.
    pub id: u32,
    /// What is asked.
    pub request: Request,
}

/// What a client can ask. The reply is [`Reply::Done`](crate::Reply::Done) unless another is
/// named. Requests marked *social* are refused with `TooYoung` under the age of 13.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Request {
    /// Must come first, with [`VERSION`](crate::VERSION). Replies `Welcome`, or refuses with
    /// `AppTooOld` or `ServerTooOld` and closes. Its form is the same in every version.
    Hello { version: u32 },
    /// Does nothing: a way to learn quickly whether the connection still works.
    Ping,

    /// Makes an account and signs in. `age` is in years. With no `name`, and always under 13,
    /// the server makes one up: show it, since it is needed to sign in. Replies `SignedIn` with
    /// a recovery code.
    SignUp { name: Option<String>, password: Secret, age: u8 },
    /// Replies `SignedIn`.
    SignIn { name: String, password: Secret },
    /// Signs in with the token of an earlier `SignedIn`. On `SessionEnded`, forget the token.
    Resume { token: Token },
    /// Sets a forgotten password and signs out everywhere else. Letter case, spaces and dashes in
    /// the code do not matter. Replies `SignedIn` with a new recovery code.
    Recover { name: String, recovery_code: Secret, new_password: Secret },

    /// Also signs out everywhere else. This connection's token stays good.
    ChangePassword { password: Secret, new_password: Secret },
    /// Replaces a lost recovery code. Replies `RecoveryCode`.
    NewRecoveryCode { password: Secret },
    /// Ends this token, or with `everywhere` all of the account's. The connection stays open,
    /// signed out. A running game goes on, and so does its clock.
    SignOut { everywhere: bool },
    /// Replies `Export`.
    Export,
    /// Resigns a running game, erases the account and signs out.
    DeleteAccount { password: Secret },
    /// Merges this device's boss progress into the account, keeping the most stars for each boss.
    SaveBosses { stars: BossStars },

    /// Starts a quick match: rated, on the standard clock, with no stake. It replaces an earlier
    /// search, and ends with a game, with `CancelSearch` or with this connection.
    Search { board: Board },
    /// Stops searching. If a rival was found first, the game stands and can be aborted.
    CancelSearch,
    /// Sows `pit` of the sender's row. `ply` is the number of sowings made before it, so sending
    /// the same move again succeeds and changes nothing. Once answered, it is stored for good.
    Move { game: GameId, ply: u32, pit: Pit },
    /// Gives up. Before the first move this aborts.
    Resign { game: GameId },
    /// Calls the game off before its first move: stakes go back and no rating changes.
    Abort { game: GameId },
    /// Offers or accepts another game on the same terms, stake included, with the other player
    /// starting. It begins when both have asked. An offer lapses after
    /// [`REMATCH_OFFER`](crate::limits::REMATCH_OFFER), and ends with this connection.
    Rematch { game: GameId },
    /// Leaves a finished game, which also withdraws or declines a rematch.
    Leave { game: GameId },
    /// *Social.* Shows the rival a reaction, unless the rival is under 13 or blocks the sender.
    React { game: GameId, reaction: Reaction },
    /// The sender's finished games, newest first, from after the game `before` if one is given.
    /// Aborted games are left out. Replies `History`.
    History { before: Option<GameId> },

    /// Replies `Leaderboard`.
    Leaderboard,
    /// *Social*, but for one's own. Replies `Profile`.
    Profile { player: PlayerId },
    /// *Social.* Looks up a whole name, in any letter case. Replies `Profile`.
    FindPlayer { name: String },
    /// *Social.* Asks to be friends, or accepts if `player` has asked.
    AddFriend { player: PlayerId },
    /// Ends a friendship, or declines or withdraws a request.
    RemoveFriend { player: PlayerId },
    /// Ends any friendship. The two can no longer find, ask, challenge or be matched with each
    /// other. `player` is not told.
    Block { player: PlayerId },
    /// Lifts a block.
    Unblock { player: PlayerId },
    /// Tells the operator about `player`, and in which `game` of the two it happened, if any.
    Report { player: PlayerId, reason: ReportReason, game: Option<GameId> },
    /// *Social.* Challenges a friend who is online, in place of the sender's earlier challenge.
    /// No Dolla moves until it is accepted.
    Challenge { player: PlayerId, terms: GameTerms },
    /// *Social.* Agrees to the terms: both stakes go into the pot and the game begins.
    AcceptChallenge { challenge: ChallengeId },
    /// Declines a challenge, or withdraws one's own.
    DeclineChallenge { challenge: ChallengeId },

    /// Takes the bonus of this day, by UTC.
    ClaimDailyBonus,
    /// Buys `look` at the `price` that the player confirmed. Buying it again costs nothing.
    Buy { look: Look, price: u32 },
    /// Puts an owned look in its slot, or with `None` goes back to the standard one.
    Wear { slot: LookSlot, look: Option<Look> },

    /// *Social*, to turn either on. Turning analytics off erases what was collected. A consent
    /// that another device has withdrawn stays off if the other consent is changed too.
    SetConsent { consent: Consent },
    /// Records an analytics event. Send none without consent; the server refuses it too.
    Track { activity: Activity },
    /// Replies `Promotions`. Refused without consent to advertising, and during a game.
    Promotions,
}
