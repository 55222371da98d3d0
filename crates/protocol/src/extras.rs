use serde::{Deserialize, Serialize};

use crate::{ChallengeId, Feature, Features, GameId, GameRating};

/// The fields that features add beside a message. Each is left out when it is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Extras {
    /// With `Welcome`: what the server understands.
    #[serde(skip_serializing_if = "Features::is_empty")]
    pub features: Features,
    /// With `Welcome`: the server serves the browser version, from the folder that holds
    /// [`PATH`](crate::PATH).
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub serves_web: bool,
    /// With `SessionEnded`: the account has been deleted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// With a refusal: a reason more exact than its code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<RefusalCause>,
    /// With a running `Game`: what it is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<Worth>,
    /// With a finished `Game` whose rival is still at it: what a rematch would be worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_worth: Option<Worth>,
    /// With a finished `Game`: how long the offer of a rematch still stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_in_millis: Option<u32>,
    /// With `Game` and `History`: more about each game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<GameFacts>,
    /// With `Friends`: what each challenge's game would be worth.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<ChallengeWorth>,
    /// With the reply to [`Rivals`](crate::AddedRequest::Rivals): those of the games that the
    /// sender played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<GameRival>,
    /// With `Account` and `Profile`: the player's rating in every game beyond Rivals that the
    /// server ranks and the client listed, played or not. Offer quick match for these alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ratings: Vec<GameRating>,
}

impl Extras {
    /// Only the fields of the features that `reader` lists.
    pub(crate) fn for_reader(mut self, reader: &Features) -> Extras {
        fn kept<T: Default>(field: T, is_listed: bool) -> T {
            if is_listed { field } else { T::default() }
        }
        self.ratings.retain(|rating| reader.plays(rating.rules));
        let invites = reader.has(Feature::Invitations);
        Extras {
            features: kept(self.features, !reader.is_empty()),
            serves_web: kept(self.serves_web, invites),
            deleted: kept(self.deleted, reader.has(Feature::Repeats)),
            cause: kept(self.cause, invites || reader.has(Feature::Variants)),
            worth: kept(self.worth, reader.has(Feature::Worth)),
            rematch_worth: kept(self.rematch_worth, reader.has(Feature::Worth)),
            rematch_in_millis: kept(self.rematch_in_millis, reader.has(Feature::Offers)),
            games: kept(self.games, reader.has(Feature::Worth)),
            challenges: kept(self.challenges, reader.has(Feature::Worth)),
            rivals: kept(self.rivals, reader.has(Feature::RivalNames)),
            ratings: kept(self.ratings, reader.has(Feature::Rankings)),
        }
    }
}

/// What a [`Refusal`](crate::Refusal) has no code for. It goes beside the nearest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RefusalCause {
    /// With `RivalUnavailable`: the other player is online, but with no app that has this game.
    RivalLacksGame,
    /// With `NoSuchGame`: no invitation has this code.
    WrongCode,
    /// With `NoSuchGame`: nobody played at the invitation for too long.
    LapsedCode,
    /// With `NoSuchGame`: its maker took the invitation back, or both players have left.
    WithdrawnCode,
    /// With `NoSuchGame`: both seats and every watcher's place are taken.
    FullCode,
    /// With `NoSuchGame`: the invitation is to a variant that the sender did not list.
    AppLacksGame,
    /// With `NoSuchGame`: the sender has no seat at the invitation.
    NotSeated,
    /// With `ListFull`: the sender has [`INVITATIONS`](crate::limits::INVITATIONS) already.
    TooManyInvitations,
    /// With `ListFull`: the server takes no more invitations, in all or from this address.
    NoRoomForInvitations,
    /// With `IllegalMove`: the sender has made no move in this game.
    NothingToTakeBack,
    /// A cause that this crate does not know.
    #[serde(other)]
    Unknown,
}

/// What a game can bring the receiver, known before it begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Worth {
    /// Set if it changes neither rating. Say so before the player agrees to it.
    pub unrated: Option<Unrated>,
    /// The Dolla for a win, besides the pot.
    pub win_reward: u32,
    /// The most rating for a win by resignation or on time, early in the game.
    pub early_win_points: u32,
}

/// Why a game changes no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Unrated {
    /// One of the two has lately beaten the other too often.
    SameRival,
    /// The two chose each other, and one is rated highly while the other is new to the game.
    NewRival,
    /// The server has no ranking for this variant. The game brings no reward either.
    Unranked,
    /// The two chose so in their [`Terms`](crate::Terms). The game brings no reward either.
    Agreed,
    /// A reason that this crate does not know.
    #[serde(other)]
    Unknown,
}

/// The [`Worth`] of one [`Challenge`](crate::Challenge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChallengeWorth {
    /// Which.
    pub id: ChallengeId,
    /// What its game would be worth.
    pub worth: Worth,
}

/// More about one [`OnlineGame`](crate::OnlineGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameFacts {
    /// Which.
    pub id: GameId,
    /// When it ended, in milliseconds since 1970 UTC. For a game whose end was not recorded, this
    /// is its start, which puts one player's games in the same order.
    pub ended_at: Option<i64>,
    /// Set if it changes neither rating.
    pub unrated: Option<Unrated>,
}

/// The other player of a past game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameRival {
    /// Which game.
    pub game: GameId,
    /// As it is now; `None` if the account has been deleted.
    pub name: Option<String>,
}

impl GameRival {
    /// The rival of `game`.
    pub const fn new(game: GameId, name: Option<String>) -> GameRival {
        GameRival { game, name }
    }
}
