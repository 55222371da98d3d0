//! What the page is told of an online game.

use mancala_protocol::{
    GameId, GameResult, GameSeat, GameState, Score, Terms, Tier, TimeControl, Unrated, Worth,
};
use mancala_rules::{Board, Side, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::game::Match;
use crate::game_choice::GameChoice;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    /// The server's last word, whose times count from `heard_at`.
    game: OnlineGame,
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    heard_at: i64,
    on_the_clock: Option<Side>,
    /// The clocks are as last known, and stand still until the server is heard again.
    clocks_held: bool,
    /// Why the game changes no rating.
    unrated: Option<Unrated>,
    /// Of the game while it runs, and then of a rematch.
    worth: Option<Worth>,
    /// The board shows a move of the player's that the server has yet to confirm.
    unconfirmed: bool,
    result_seen: bool,
    /// The tier that its result has lifted the player into.
    promoted: Option<Tier>,
}

/// The player is South, and the rival North.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineGame {
    id: GameId,
    terms: TermsView,
    first: Side,
    /// Each is numbered from its mover's own seat.
    pits: Vec<u8>,
    you: GameSeat,
    rival: GameSeat,
    /// How long until the mover's clock starts to run.
    clock_delay_millis: u32,
    /// Set until the first move, while no clock runs: how long until the game aborts itself.
    abort_in_millis: Option<u32>,
    /// In seconds since 1970.
    #[ts(type = "number")]
    started_at: i64,
    result: Option<GameResult>,
    /// In the run of rematches that led to it, and in it once it is over.
    score: Score,
}

/// What two players agree to.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TermsView {
    variant: Variant,
    board: Option<Board>,
    /// `None` for a start that this app does not offer.
    game: Option<GameChoice>,
    /// Only a challenge can have none.
    clock: Option<TimeControl>,
    stake: u32,
    /// By the players' own choice.
    unrated: bool,
}

impl MatchView {
    pub(super) fn of(game: &Match) -> MatchView {
        let confirmed = &game.confirmed;
        MatchView {
            game: OnlineGame::of(confirmed),
            heard_at: game.heard_at,
            on_the_clock: game.on_the_clock(),
            clocks_held: game.is_running() && !game.clocks_known,
            unrated: confirmed.unrated,
            worth: confirmed.worth.or(confirmed.rematch_worth),
            unconfirmed: game.unconfirmed().is_some(),
            result_seen: game.result_seen,
            promoted: promotion(confirmed),
        }
    }
}

/// A finished game's seat has the rating that the result has left.
fn promotion(game: &GameState) -> Option<Tier> {
    let (rating, gain) = (game.you.player.as_ref()?.rating, game.result.as_ref()?.rewards.rating);
    Some(Tier::of(rating)).filter(|&tier| gain > 0 && tier != Tier::of(rating - gain))
}

impl OnlineGame {
    fn of(game: &GameState) -> OnlineGame {
        OnlineGame {
            id: game.id,
            terms: TermsView::of(&game.terms),
            first: game.first,
            pits: game.pits.clone(),
            you: game.you.clone(),
            rival: game.rival.clone(),
            clock_delay_millis: game.clock_delay_millis,
            abort_in_millis: game.abort_in_millis,
            started_at: game.started_at / 1000,
            result: game.result.clone(),
            score: game.score,
        }
    }
}

impl TermsView {
    pub(super) fn of(&Terms { setup, clock, stake, unrated, .. }: &Terms) -> TermsView {
        let (variant, board, game) = (setup.variant(), setup.board(), GameChoice::of(&setup));
        TermsView { variant, board, game, clock, stake, unrated }
    }
}
