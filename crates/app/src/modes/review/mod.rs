//! A game under review: stepped through, tried again, explored or played on. Nothing here
//! touches statistics or the history.

mod listing;
mod opened_file;
mod opening;
mod request;
mod sign;
mod stepping;
mod study;

use std::io;

use mancala_engine::{BestTurn, Coaching, PitStanding, Review, Run, Solvable, Strength};
use mancala_rules::{Forfeit, Pit, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use opened_file::{RECORDS, write_records};
pub(crate) use request::{ReviewCommand, ReviewReply, ReviewRequest};
use sign::Sign;
use study::{Study, StudyActivity};

use super::{Change, Computer, Detail, Given, Mode, Referee, Seating};
use crate::{
    AppError, Finding, Job, Storage,
    history::Players,
    link::SharedGame,
    notice::Part,
    view::{BoardView, Pair, WrongMove},
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Reviewing(Option<Study>);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewDetail {
    players: Players,
    /// The side to speak of as "you". Between two named players there is none.
    reader: Option<Side>,
    /// When the game ended, if that is known.
    #[ts(type = "number | null")]
    ended: Option<i64>,
    /// The date of an opened record, as it is written there.
    date: Option<String>,
    cut_short: Option<Forfeit>,
    /// The games of the file that was opened, and this one's number among them, from 1.
    games: usize,
    game: usize,
    /// The sowings of the whole game.
    length: usize,
    /// The sowings of the game that lead to the move in hand, itself included.
    at: usize,
    /// What the record says there.
    comment: String,
    /// The move in hand, and the next few turns of the game.
    played: Vec<Run>,
    activity: StudyActivity,
    /// The pits sown on the board since it left the game.
    branch: Vec<Pit>,
    /// `None` until the first estimates.
    review: Option<Review>,
    /// The index of the move on which the game turned.
    turning_point: Option<usize>,
    /// Each side's lesson, accuracy and best move, once the review is done.
    coaching: Option<Pair<Coaching>>,
    /// The index of the move that is the reader's lesson, or without a reader the near side's.
    lesson: Option<usize>,
    /// While the review is at its summary, the position in which that lesson arose.
    lesson_board: Option<BoardView>,
    /// Why the pit that was tried in place of a fault is no better, once that is known.
    refutation: Option<WrongMove>,
    sign: Option<Sign>,
    /// The solver takes this game, so the review goes on by proving moves.
    solvable: bool,
    /// The review will not improve any more.
    done: bool,
    /// When exploring, each legal pit's worth so far.
    values: Vec<PitStanding>,
    /// When exploring Avalanche, the best whole turn so far.
    best_turn: Option<BestTurn>,
}

fn only(side: Side) -> &'static [Side] {
    if side == Side::South { &[Side::South] } else { &[Side::North] }
}

impl Study {
    fn people(&self) -> &'static [Side] {
        match self.activity {
            StudyActivity::Replay | StudyActivity::Line { .. } => &[],
            StudyActivity::Explore => &Side::BOTH,
            StudyActivity::Retry { side, .. } | StudyActivity::PlayOn { side, .. } => only(side),
        }
    }

    /// The length that undo would leave the game on the board.
    fn undone(&self) -> Option<usize> {
        let people = self.people();
        let last = self.branch().iter().rposition(|made| people.contains(&made.side))?;
        Some(self.fork() + last)
    }

    fn lesson(&self, coaching: &Pair<Coaching>) -> Option<usize> {
        let is_south = self.reader().unwrap_or(self.near) == Side::South;
        if is_south { coaching.s.lesson } else { coaching.n.lesson }
    }

    fn lesson_board(&self, lesson: usize) -> Option<BoardView> {
        (self.at == 0 && self.activity == StudyActivity::Replay).then(|| {
            let mut before = self.game.clone();
            before.truncate(lesson);
            BoardView::of(&before)
        })
    }

    /// Pepper's, when playing on.
    fn strength(&self) -> Option<Strength> {
        let StudyActivity::PlayOn { level, .. } = self.activity else { return None };
        Some(level.into())
    }
}

impl Reviewing {
    /// Whether its game came from a file of records.
    pub fn has_file(&self) -> bool {
        self.0.iter().any(|study| study.file.is_some())
    }

    /// The review goes on without the file's tags, comments and other games.
    pub fn forget_file(&mut self) {
        self.0.iter_mut().for_each(|study| study.file = None);
    }
}

impl Referee for Reviewing {
    fn seating(&self) -> Option<Seating<'_>> {
        let study = self.0.as_ref()?;
        Some(Seating {
            game: &study.on_board,
            people: study.people(),
            near: study.strength().and(study.reader()).unwrap_or(study.near),
            closed: matches!(study.activity, StudyActivity::Retry { .. })
                && !study.branch().is_empty(),
            in_progress: false,
            can_undo: study.undone().is_some(),
            allows_hints: study.strength().is_some(),
        })
    }

    fn detail(&self, _given: &Given) -> Option<Detail> {
        let study = self.0.as_ref()?;
        let explored = study.exploration.as_ref();
        let done = study.review.as_ref().filter(|_| study.review_done);
        let coaching = done.map(|it| Pair::from_fn(|side| Coaching::of(&study.game, it, side)));
        let lesson = coaching.as_ref().and_then(|coaching| study.lesson(coaching));
        Some(Detail::Review(Box::new(ReviewDetail {
            players: study.players.clone(),
            reader: study.reader(),
            ended: study.ended,
            date: study.date(),
            cut_short: study.cut_short,
            games: study.file.as_ref().map_or(1, |file| file.records.len().max(1)),
            game: study.file.as_ref().map_or(1, |file| file.chosen.saturating_add(1)),
            length: study.game.moves().len(),
            at: study.at,
            comment: study.comment(),
            played: study.played(),
            activity: study.activity.clone(),
            branch: study.branch().iter().map(|made| made.pit).collect(),
            review: study.review.clone(),
            turning_point: study.review.as_ref().and_then(Review::turning_point),
            coaching,
            lesson,
            lesson_board: lesson.and_then(|lesson| study.lesson_board(lesson)),
            refutation: study
                .tried
                .as_ref()
                .and_then(|judged| Some(WrongMove::of(judged.after, judged.fault.as_ref()?))),
            sign: study.sign(),
            solvable: Solvable::of(study.game.variant()).is_some(),
            done: study.review_done,
            values: explored.map_or_else(Vec::new, |it| it.pits.clone()),
            best_turn: study.best_turn().cloned(),
        })))
    }

    fn whole_game(&self) -> Option<SharedGame> {
        let study = self.0.as_ref()?;
        Some(SharedGame { game: study.game.clone(), forfeit: study.cut_short })
    }

    fn sow(&mut self, pit: Pit, _given: &Given) -> Result<Change, AppError> {
        self.0.as_mut().ok_or(AppError::NoGame)?.sow(pit)
    }

    fn undo(&mut self) -> Change {
        let Some(study) = &mut self.0 else { return Change::none() };
        let Some(length) = study.undone() else { return Change::none() };
        study.on_board.truncate(length);
        study.forget_position();
        Change::jumped()
    }

    fn computer(&self) -> Option<Computer> {
        let study = self.0.as_ref()?;
        Some(Computer { player: study.strength()?.into(), seed: study.seed.into() })
    }

    fn job_for_position(&self) -> Option<Job> {
        let study = self.0.as_ref()?;
        let game = || study.on_board.clone();
        match (&study.activity, study.branch()) {
            (StudyActivity::Explore, _) => Some(Job::Explore { game: game() }),
            (StudyActivity::Retry { sound, .. }, [tried]) if !sound.contains(&tried.pit) => {
                Some(Job::Judge { game: game() })
            }
            _ => None,
        }
    }

    fn job_for_game(&self) -> Option<Job> {
        let study = self.0.as_ref().filter(|study| !study.review_done)?;
        Some(Job::Review { game: study.game.clone() })
    }

    fn take(&mut self, finding: Finding, _given: &Given) -> Result<Change, AppError> {
        let study = self.0.as_mut().ok_or(AppError::NoGame)?;
        match finding {
            Finding::Review { review, done } => {
                let is_own = !matches!(study.players, Players::Named { .. });
                let reviewed = (done && is_own).then(|| (study.game.clone(), review.clone()));
                (study.review, study.review_done) = (Some(review), done);
                return Ok(Change { reviewed, ..Change::none() });
            }
            Finding::Exploration { exploration } => study.exploration = Some(exploration),
            Finding::Judgement { judged } => study.judge_try(judged),
            _ => {}
        }
        Ok(Change::none())
    }

    fn analyses(&self) -> bool {
        true
    }

    fn arrive(&mut self, from: Mode) {
        self.0.iter_mut().for_each(|study| study.from = from);
    }

    fn depart(&mut self) {
        // An online game is one account's, and the history, which knows whose, can open it again.
        self.0.take_if(|study| matches!(study.players, Players::Online { .. }));
        // An unfinished review begins again.
        self.0.iter_mut().filter(|study| !study.review_done).for_each(|study| study.review = None);
    }

    fn read_files(&mut self, storage: &dyn Storage) -> Result<(), Part> {
        let Some(Study { file: Some(file), game, .. }) = &mut self.0 else { return Ok(()) };
        if file.read(storage, game) { Ok(()) } else { Err(Part::Comments) }
    }

    fn write_files(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let Some(Study { file: Some(file), .. }) = &mut self.0 else { return Ok(()) };
        file.write(storage)
    }
}
