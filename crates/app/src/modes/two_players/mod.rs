//! Two people at one device.

use mancala_protocol::ActivityMode;
use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Change, Detail, Given, Mode, Organiser, Referee, Seating};
use crate::{
    AppError,
    contest::Contest,
    game_choice::GameChoice,
    handicap::Handicap,
    history::{PastGames, Players},
    match_of_five::{Match, MatchScore},
    name::checked_name,
    view::Pair,
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct TwoPlayers(Option<TwoPlayerGame>);

#[derive(Serialize, Deserialize)]
struct TwoPlayerGame {
    series: Series,
    contest: Contest,
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    in_match: Option<Match>,
    /// South's result in this game, as the series has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scored: Option<Outcome>,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum TwoPlayersRequest {
    /// Begins a new series of games, South opening.
    PlayTwoPlayers {
        #[serde(rename = "layout")]
        game: GameChoice,
        names: Pair<String>,
        #[ts(optional)]
        match_of_five: Option<bool>,
        #[ts(optional)]
        handicap: Option<Handicap>,
    },
}

/// What lasts from a game to its rematch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
struct Series {
    #[serde(rename = "layout")]
    game: GameChoice,
    names: Pair<String>,
    wins: Pair<u32>,
    #[serde(default, skip_serializing_if = "Handicap::is_none")]
    handicap: Handicap,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TwoPlayersDetail {
    #[serde(flatten)]
    series: Series,
    #[serde(rename = "match")]
    score: Option<MatchScore>,
}

impl TwoPlayerGame {
    /// The series with the ending on the board in place of any earlier one of this game.
    fn series_with_ending(&self, history: PastGames) -> Series {
        // A save of version 1 scored the first ending, which only the history remembers.
        let first = || Some(history.recent(&self.contest.first_id())?.outcome());
        let before = self.scored.or_else(|| self.contest.has_counted_before().then(first)?);
        let now = self.contest.game().position().outcome(Side::South);
        let rescore = |wins: u32, won| {
            wins.saturating_sub((before == Some(won)).into())
                .saturating_add((now == Some(won)).into())
        };
        let Pair { s, n } = self.series.wins;
        let wins = Pair { s: rescore(s, Outcome::Win), n: rescore(n, Outcome::Loss) };
        Series { wins, ..self.series.clone() }
    }
}

impl TwoPlayers {
    /// A match says who opens. Outside one, `first` does.
    fn start(&mut self, series: Series, first: Side, in_match: Option<Match>, given: &Given) {
        let (first, seed) = (in_match.as_ref().map_or(first, Match::first), given.new_seed());
        let contest = Contest::new(series.handicap.given_in(series.game.setup(first, seed)), seed);
        self.0 = Some(TwoPlayerGame { series, contest, in_match, scored: None });
    }
}

impl Organiser<TwoPlayersRequest> for TwoPlayers {
    fn serve(&mut self, request: TwoPlayersRequest, given: &Given) -> Result<Change, AppError> {
        let TwoPlayersRequest::PlayTwoPlayers { game, names, match_of_five, handicap } = request;
        let names = Pair { s: checked_name(&names.s)?, n: checked_name(&names.n)? };
        let in_match = (match_of_five == Some(true)).then(|| Match::new(Side::South));
        let (wins, handicap) = (Pair { s: 0, n: 0 }, handicap.unwrap_or_default());
        self.start(Series { game, names, wins, handicap }, Side::South, in_match, given);
        Ok(Change::opened(Mode::TwoPlayers))
    }

    /// A game that could not be read does not cost the names and the score.
    fn launch(&mut self, save: &Value, given: &Given) {
        if self.0.is_none()
            && let Ok(series) = Series::deserialize(&save["twoPlayers"]["series"])
        {
            let in_match = Match::deserialize(&save["twoPlayers"]["match"]).ok();
            self.start(series, Side::South, in_match, given);
        }
    }
}

impl Referee for TwoPlayers {
    fn seating(&self) -> Option<Seating<'_>> {
        Some(Seating { allows_hints: false, ..Seating::at(self.contest()?, &Side::BOTH) })
    }

    /// The page draws this only once an ending has arrived, so it holds the score to come.
    fn detail(&self, given: &Given) -> Option<Detail> {
        let game = self.0.as_ref()?;
        let to_come =
            game.contest.has_unseen_ending().then(|| game.series_with_ending(given.history));
        Some(Detail::TwoPlayers(TwoPlayersDetail {
            series: to_come.unwrap_or_else(|| game.series.clone()),
            score: game.in_match.as_ref().map(|it| it.score(&game.contest)),
        }))
    }

    fn contest(&self) -> Option<&Contest> {
        Some(&self.0.as_ref()?.contest)
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        Some(&mut self.0.as_mut()?.contest)
    }

    fn is_mid_match(&self) -> bool {
        self.0.iter().any(|game| game.in_match.iter().any(|it| it.is_in_progress(&game.contest)))
    }

    fn has_score(&self) -> bool {
        self.is_mid_match() || self.0.iter().any(|game| game.series.wins != Pair { s: 0, n: 0 })
    }

    fn credit(&mut self, given: &Given) {
        if let Some(game) = &mut self.0 {
            game.series = game.series_with_ending(given.history);
            game.scored = game.contest.game().position().outcome(Side::South);
        }
    }

    fn players(&self) -> Option<Players> {
        let Pair { s, n } = self.0.as_ref()?.series.names.clone();
        Some(Players::Named { names: Pair { s: Some(s), n: Some(n) } })
    }

    fn tracked_as(&self) -> Option<ActivityMode> {
        Some(ActivityMode::TwoPlayers)
    }

    /// A rematch, which the other player opens.
    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        let last = self.0.take().ok_or(AppError::NoGame)?;
        let first = last.contest.game().start().turn().map_or(Side::South, |side| !side);
        let in_match = last.in_match.map(|it| it.after(&last.contest).unwrap_or(Match::new(first)));
        self.start(last.series, first, in_match, given);
        Ok(Change::opened(Mode::TwoPlayers))
    }
}
