//! Version 1's forms of a game and a challenge, which can only be of Rivals on a named board. A
//! client without [`Feature::Variants`](crate::Feature::Variants) is sent these, and no other game.

mod update;

use mancala_rules::{Board, Game, IllegalMove, Pit, Rules, Setup, Side};
use serde::{Deserialize, Serialize};

use crate::{
    AddedEvent, AddedMessage, AddedReply, ChallengeId, ChallengeWorth, Contacts, Event, Extras,
    Friend, GameFacts, GameId, GameResult, GameSearch, GameSeat, GameState, OpenChallenge,
    PlayerCard, Reply, ServerFrame, ServerMessage, Terms, TimeControl,
};

/// The [`Terms`] of a game of Rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameTerms {
    /// The starting layout.
    pub board: Board,
    /// Each player's time.
    pub clock: TimeControl,
    /// The Dolla that each puts in the pot, or 0. The winner takes it; a tie or abort refunds.
    pub stake: u32,
}

impl GameTerms {
    /// `terms`, if version 1 can say all of them.
    pub fn of(terms: &Terms) -> Option<GameTerms> {
        let released =
            GameTerms { board: terms.setup.board()?, clock: terms.clock?, stake: terms.stake };
        (Terms::from(released) == *terms).then_some(released)
    }
}

impl From<GameTerms> for Terms {
    fn from(GameTerms { board, clock, stake }: GameTerms) -> Terms {
        Terms::new(Setup::of_board(board, Side::South), clock, stake)
    }
}

/// A whole game of Rivals as one of its players sees it. **The receiver is always South**, and
/// the rival is North. Times are as of the moment of sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OnlineGame {
    /// Names it in requests.
    pub id: GameId,
    /// What was agreed.
    pub terms: GameTerms,
    /// Who made, or makes, the first move.
    pub first: Side,
    /// Every sowing so far, each numbered from its mover's own seat.
    pub pits: Vec<Pit>,
    /// The receiver.
    pub you: GameSeat,
    /// The other player.
    pub rival: GameSeat,
    /// How long until the mover's clock starts to run: the allowance for watching the last
    /// sowing, or for reconnecting after a fault of the server's.
    pub clock_delay_millis: u32,
    /// Set until the first move, while no clock runs: how long until the game aborts itself.
    pub abort_in_millis: Option<u32>,
    /// When the game began, in seconds since 1970 UTC.
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub started_at: i64,
    /// Set once the game is over.
    pub result: Option<GameResult>,
}

impl OnlineGame {
    /// Plays the sowings from the board's start. It fails only if the server is at fault.
    pub fn replay(&self) -> Result<Game, IllegalMove> {
        let mut game = Game::new(Rules::Rivals, self.terms.board.start(self.first));
        for &pit in &self.pits {
            game.play(pit)?;
        }
        Ok(game)
    }
}

/// [`Contacts`], with only the challenges to Rivals. Each list of players is in order of name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Friends {
    /// Those who have agreed.
    pub friends: Vec<Friend>,
    /// Those who wait for this player's answer.
    pub incoming: Vec<PlayerCard>,
    /// Those whom this player has asked.
    pub outgoing: Vec<PlayerCard>,
    /// Those whom this player has blocked.
    pub blocked: Vec<PlayerCard>,
    /// Open challenges, in both directions.
    pub challenges: Vec<Challenge>,
}

/// An offer of a game of Rivals between friends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    /// Names it in an answer.
    pub id: ChallengeId,
    /// The other player.
    pub player: PlayerCard,
    /// Whether the other player made it, so that it is this one's to accept.
    pub incoming: bool,
    /// Show all of these before the player accepts.
    pub terms: GameTerms,
    /// How long it still stands.
    pub expires_in_seconds: u32,
}

/// What `message` says, as far as version 1 can say it.
pub(crate) fn restate(message: AddedMessage) -> Option<ServerFrame> {
    let mut extras = Extras::default();
    let message = match message {
        AddedMessage::Reply { id, reply: AddedReply::Games { games } } => {
            let games = games.into_iter().filter_map(|it| game(it, &mut extras)).collect();
            ServerMessage::Reply { id, reply: Reply::History { games } }
        }
        AddedMessage::Event { event: AddedEvent::GameState { game: state } } => {
            let game = state.and_then(|it| game(*it, &mut extras)).map(Box::new);
            ServerMessage::Event { event: Event::Game { game } }
        }
        AddedMessage::Event { event: AddedEvent::Contacts { contacts } } => {
            let Contacts { friends, incoming, outgoing, blocked, challenges, .. } = contacts;
            let challenges =
                challenges.into_iter().filter_map(|it| challenge(it, &mut extras)).collect();
            let friends = Friends { friends, incoming, outgoing, blocked, challenges };
            ServerMessage::Event { event: Event::Friends { friends } }
        }
        AddedMessage::Event { event: AddedEvent::SearchState { search } } => ServerMessage::Event {
            event: Event::Search { search: search.and_then(GameSearch::released) },
        },
        // The server refuses their requests from a client that did not list the feature.
        AddedMessage::Reply {
            id,
            reply: AddedReply::Introduced { .. } | AddedReply::Invited { .. },
        } => ServerMessage::Reply { id, reply: Reply::Done },
        AddedMessage::Event {
            event:
                AddedEvent::OfferEnded { .. }
                | AddedEvent::ClocksStopped
                | AddedEvent::Invitation { .. }
                | AddedEvent::InvitationEnded { .. }
                | AddedEvent::Seats { .. },
        } => {
            return None;
        }
    };
    Some(ServerFrame::new(message, extras))
}

fn game(state: GameState, extras: &mut Extras) -> Option<OnlineGame> {
    let terms = GameTerms::of(&state.terms)?;
    let pits = state.pits.iter().map(|&number| Pit::try_from(i64::from(number)).ok());
    let pits = pits.collect::<Option<_>>()?;
    let GameState { id, ended_at, unrated, .. } = state;
    extras.games.push(GameFacts { id, ended_at, unrated });
    extras.worth = state.worth;
    extras.rematch_worth = state.rematch_worth;
    extras.rematch_in_millis = state.rematch_in_millis;
    Some(OnlineGame {
        id,
        terms,
        first: state.first,
        pits,
        you: state.you,
        rival: state.rival,
        clock_delay_millis: state.clock_delay_millis,
        abort_in_millis: state.abort_in_millis,
        started_at: state.started_at / 1000,
        result: state.result,
    })
}

fn challenge(open: OpenChallenge, extras: &mut Extras) -> Option<Challenge> {
    let terms = GameTerms::of(&open.terms)?;
    let OpenChallenge { id, player, incoming, expires_in_seconds, worth, .. } = open;
    extras.challenges.extend(worth.map(|worth| ChallengeWorth { id, worth }));
    Some(Challenge { id, player, incoming, terms, expires_in_seconds })
}
