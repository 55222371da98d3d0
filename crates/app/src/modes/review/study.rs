use mancala_engine::{BestTurn, Exploration, MoveReview, Review, Run};
use mancala_rules::{Forfeit, Move, Pit, Side, VariantGame, VariantRecord, any_pit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::opened_file::OpenedFile;
use crate::{
    AppError,
    history::Players,
    modes::{Change, Mode},
    pepper_level::PepperLevel,
    released,
    view::Pair,
};

/// The most of a record's comments on one move that is shown, in characters.
const LONGEST_COMMENT: usize = 1000;
/// As in the engine's lines, three turns of each player.
const PLAYED_RUNS: usize = 6;
/// The most of a record's name or date that is shown, in characters.
pub(super) const LONGEST_TAG: usize = 40;

/// A game under review. Its verdicts are not saved, since they can be had again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Study {
    pub game: VariantGame,
    pub players: Players,
    pub ended: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<Forfeit>,
    /// The mode to go back to.
    pub from: Mode,
    /// The side that the player has turned the board to. Playing on does not change it.
    pub near: Side,
    /// Fixes Pepper's choices when playing on.
    pub seed: u32,
    /// How many of the game's sowings have been stepped through.
    pub at: usize,
    pub activity: StudyActivity,
    /// What is on the board: the game up to the fork, then the activity's own moves.
    #[serde(rename = "shown")]
    pub on_board: VariantGame,
    /// The file that the game came from, with its tags, comments and other games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<OpenedFile>,
    /// As far as it has come.
    #[serde(skip)]
    pub review: Option<Review>,
    #[serde(skip)]
    pub review_done: bool,
    /// When exploring, what has been found so far.
    #[serde(skip)]
    pub exploration: Option<Exploration>,
    /// What is left of the best whole turn, while the player follows it.
    #[serde(skip)]
    pub rest_of_turn: Option<BestTurn>,
    /// The verdict on a wrong try.
    #[serde(skip)]
    pub tried: Option<MoveReview>,
}

/// What the player is doing with the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StudyActivity {
    /// Stepping through the moves that were made.
    Replay,
    /// Stepping through `pits` in place of the move in hand: the better line, or one that begins
    /// with the move.
    Line {
        better: bool,
        #[serde(with = "any_pit::list")]
        #[ts(as = "Vec<Pit>")]
        pits: Vec<Pit>,
    },
    /// Choosing afresh for `side` in place of the move in hand. Each of `sound` is accepted.
    Retry {
        side: Side,
        #[serde(with = "any_pit::list")]
        #[ts(as = "Vec<Pit>")]
        sound: Vec<Pit>,
    },
    /// Moving for both sides, with each pit's worth shown.
    Explore,
    /// Playing `side` against Pepper.
    PlayOn {
        side: Side,
        #[serde(flatten)]
        level: PepperLevel,
    },
}

impl Study {
    /// At the start of `game`. `from` is set when it goes on the board.
    pub fn new(game: VariantGame, players: Players, seed: u32) -> Study {
        let mut study = Study {
            on_board: game.clone(),
            game,
            players,
            ended: None,
            cut_short: None,
            from: Mode::default(),
            near: Side::South,
            seed,
            at: 0,
            activity: StudyActivity::Replay,
            file: None,
            review: None,
            review_done: false,
            exploration: None,
            rest_of_turn: None,
            tried: None,
        };
        study.replay(0);
        study
    }

    /// Makes a move on the board.
    pub fn sow(&mut self, pit: Pit) -> Result<Change, AppError> {
        let (_, steps) = self.on_board.play_motions(pit)?;
        let followed = self.best_turn().filter(|turn| turn.pits.len() > 1 && turn.pits[0] == pit);
        self.rest_of_turn = followed.cloned();
        if let Some(turn) = &mut self.rest_of_turn {
            turn.pits.remove(0);
        }
        self.exploration = None;
        Ok(Change::sown(steps))
    }

    /// A turn that is being followed stands until the search has a surer one.
    pub fn best_turn(&self) -> Option<&BestTurn> {
        let found = self.exploration.as_ref().and_then(|it| it.turn.as_ref());
        found.into_iter().chain(&self.rest_of_turn).max_by_key(|turn| turn.standing.certainty)
    }

    /// Drops what was found of the position on the board, which has changed other than by a move.
    pub fn forget_position(&mut self) {
        (self.exploration, self.rest_of_turn, self.tried) = (None, None, None);
    }

    /// How many of the game's sowings the board shares.
    pub fn fork(&self) -> usize {
        match self.activity {
            StudyActivity::Line { .. } | StudyActivity::Retry { .. } => self.at.saturating_sub(1),
            _ => self.at,
        }
    }

    /// The sowings on the board after the fork.
    pub fn branch(&self) -> &[Move] {
        self.on_board.moves().get(self.fork()..).unwrap_or_default()
    }

    /// Starts `activity` at the game's move `at`, with no move of its own yet.
    pub fn begin(&mut self, at: usize, activity: StudyActivity) {
        self.at = at.min(self.game.moves().len());
        self.activity = activity;
        self.on_board = self.game.clone();
        self.on_board.truncate(self.fork());
        self.forget_position();
    }

    /// Goes back to the game, after `at` sowings. A bare position has none, and is explored.
    pub fn replay(&mut self, at: usize) {
        let is_bare = self.game.moves().is_empty();
        self.begin(at, if is_bare { StudyActivity::Explore } else { StudyActivity::Replay });
    }

    /// The move in hand, and what followed it in the game.
    pub fn played(&self) -> Vec<Run> {
        let from = self.at.checked_sub(1).and_then(|index| self.game.moves().get(index..));
        let runs = from.unwrap_or_default().chunk_by(|one, next| one.side == next.side);
        let pits = |run: &[Move]| run.iter().map(|made| made.pit).collect();
        runs.take(PLAYED_RUNS).map(|run| Run { side: run[0].side, pits: pits(run) }).collect()
    }

    /// The side to speak of as "you", if there is one.
    pub fn reader(&self) -> Option<Side> {
        if let StudyActivity::PlayOn { side, .. } = self.activity {
            Some(side)
        } else {
            self.own_side()
        }
    }

    /// The side that the person at this device played in the game, if just one.
    fn own_side(&self) -> Option<Side> {
        let Players::Named { names } = &self.players else { return Some(Side::South) };
        let by_name = || self.file.as_ref().and(released::reader(names.s.as_deref()));
        self.record().and_then(VariantRecord::reader).or_else(by_name)
    }

    pub fn record(&self) -> Option<&VariantRecord> {
        self.file.as_ref().and_then(|file| file.records.get(file.chosen))
    }

    /// The game as a file. One that was opened keeps its own names and date.
    pub fn written(&self, names: &Pair<String>, date: &str) -> VariantRecord {
        if let Some(opened) = self.record() {
            return opened.clone();
        }
        let record = VariantRecord::new(self.game.clone());
        let record = record.with_name(Side::South, &names.s).with_name(Side::North, &names.n);
        let record =
            self.cut_short.into_iter().fold(record.with_date(date), VariantRecord::with_forfeit);
        let unsaid = self.own_side().filter(|&side| released::reader(Some(&names.s)) != Some(side));
        unsaid.into_iter().fold(record, VariantRecord::with_reader)
    }

    pub fn date(&self) -> Option<String> {
        Some(self.record()?.tag("Date")?.chars().take(LONGEST_TAG).collect())
    }

    /// The verdict on the game's move `at`, counted from 1.
    pub fn judged(&self, at: usize) -> Option<&MoveReview> {
        self.review.as_ref()?.moves.get(at.checked_sub(1)?)
    }

    pub fn comment(&self) -> String {
        let comments = self.record().into_iter().flat_map(|record| record.comments_after(self.at));
        let characters = comments.flat_map(|comment| comment.chars().chain([' ']));
        characters.take(LONGEST_COMMENT).collect::<String>().trim().to_owned()
    }
}
