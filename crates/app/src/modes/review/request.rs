use base64::{Engine, prelude::BASE64_STANDARD};
use mancala_engine::Strength;
use mancala_rules::{RecordError, RecordFormat, VariantRecord};
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::{Reviewing, Study, StudyActivity, listing::GameList, opened_file::OpenedFile};
use crate::{
    AppError,
    history::GameKey,
    link::SharedGame,
    modes::{Change, Given, Mode, ModeReply, Organiser},
    pepper_level::PepperLevel,
    view::Pair,
};

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum ReviewCommand {
    Review { request: ReviewRequest },
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ReviewReply {
    /// `text` is `.mancala`, and `others` has each other notation that can hold the game.
    Record {
        text: String,
        others: Vec<RecordText>,
    },
    BadRecord {
        error: RecordError,
    },
    GameList {
        list: GameList,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct RecordText {
    format: RecordFormat,
    extension: &'static str,
    text: String,
}

impl ReviewReply {
    fn of_record(record: &VariantRecord) -> ReviewReply {
        let others = RecordFormat::ALL.iter().filter(|&&format| format != RecordFormat::Mancala);
        let others = others.filter_map(|&format| {
            Some(RecordText {
                format,
                extension: format.extension(),
                text: record.to_text(format)?,
            })
        });
        ReviewReply::Record { text: record.to_string(), others: others.collect() }
    }
}

fn from_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(de::Error::custom)
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ReviewRequest {
    /// Reviews the game on the board, which must not be in progress.
    Table,
    /// Reviews a game of the history.
    Kept { key: GameKey },
    /// Reviews a record, or explores a bare position. A bad one is answered with `badRecord`.
    /// Of several games it opens the first.
    Record { bytes: Vec<u8> },
    /// The same in Base64. A file of megabytes would take many times its size as a list.
    File {
        #[serde(rename = "base64", deserialize_with = "from_base64")]
        #[ts(rename = "base64", type = "string")]
        bytes: Vec<u8>,
    },
    /// The same for what came by `openLink`.
    #[serde(skip)]
    Shared(SharedGame),
    /// Answers with a page of the opened file's games, or of those that match `search`.
    Games { search: String, page: Option<usize> },
    /// Reviews another game of the file that was opened, by its number from 1.
    Choose { game: usize },
    /// Shows the game after `to` sowings. If that is the next one, `animate` sows it.
    Go { to: usize, animate: bool },
    /// Takes up the better line of the move in hand, or the game as it was played, before the
    /// first sowing.
    Line { better: bool },
    /// The same for the move in hand followed by best play.
    Refutation,
    /// The same for as much of either line as shows what was wrong with sowing number `at`.
    Lesson { at: usize },
    /// Goes on from a wrong try with the play that refutes it.
    RefuteTry,
    /// Shows the line after `to` of its sowings, as `Go` does the game.
    Follow { to: usize, animate: bool },
    /// Goes back to before the fault that was sowing number `at`.
    Retry { at: usize },
    /// Explores from the position on the board.
    Explore,
    /// Plays on from the position on the board, as its mover. A `strength` takes the place of `level`.
    PlayOn(PepperLevel),
    /// Turns the board round.
    Flip,
    /// Answers with the game's record. One that was opened keeps its own names and date.
    Write { names: Pair<String>, date: String },
    /// Ends the review, and goes back to the mode that was on the board before.
    Leave,
}

impl Organiser<ReviewCommand> for Reviewing {
    fn serve(&mut self, command: ReviewCommand, given: &Given) -> Result<Change, AppError> {
        use ReviewRequest::*;
        // A review could be of the very position in play, so there is none of any game meanwhile.
        if given.playing_online {
            return Err(AppError::PlayingOnline);
        }
        let answer = |reply| Ok(Change::answered(ModeReply::Review(reply)));
        // A study that waits behind another mode takes no request.
        let study = self.0.as_mut().filter(|_| given.on_board == Mode::Review);
        let ReviewCommand::Review { request } = command;
        match (request, study) {
            (Table, _) => self.open(Study::of_board(given)?),
            (Kept { key }, _) => {
                let kept = given.history.find(&key).ok_or(AppError::NoGame)?;
                self.open(Study::of_finished(kept, given))
            }
            (Record { bytes } | File { bytes }, _) => match VariantRecord::read_all(&bytes) {
                Ok(records) => {
                    self.open(Study::of_file(OpenedFile::new(given.new_seed(), records), given))
                }
                Err(error) => answer(ReviewReply::BadRecord { error }),
            },
            (Shared(shared), _) => self.open(Study::of_link(shared, given)),
            (_, None) => Err(AppError::NoGame),
            (Games { search, page }, Some(study)) => {
                let list = study.file.as_ref().ok_or(AppError::NoGame)?.list(&search, page);
                answer(ReviewReply::GameList { list })
            }
            (Choose { game }, Some(study)) => {
                let holds_it = |file: &mut OpenedFile| (1..=file.records.len()).contains(&game);
                let mut file = study.file.take_if(holds_it).ok_or(AppError::NoGame)?;
                file.chosen = game - 1;
                self.open(Study::of_file(file, given))
            }
            (Go { to, animate }, Some(study)) => study.go(to, animate),
            (Line { better: true }, Some(study)) => {
                study.take_line(true, study.fault()?.better.pits().collect())
            }
            (Line { better: false }, Some(study)) => {
                study.fault()?;
                study
                    .take_line(false, study.played().into_iter().flat_map(|run| run.pits).collect())
            }
            (Refutation, Some(study)) => {
                study.take_line(false, study.fault()?.line.pits().collect())
            }
            (Lesson { at }, Some(study)) => study.teach(at),
            (RefuteTry, Some(study)) => study.refute_try(),
            (Follow { to, animate }, Some(study)) => study.follow(to, animate),
            (Retry { at }, Some(study)) => study.retry(at),
            (Explore, Some(study)) => study.branch_out(|_| StudyActivity::Explore),
            (PlayOn(asked), Some(study)) => {
                let level = Strength::from(asked).into();
                study.branch_out(|side| StudyActivity::PlayOn { side, level })
            }
            (Flip, Some(study)) => {
                study.near = !study.near;
                Ok(Change::jumped())
            }
            (Write { names, date }, Some(study)) => {
                answer(ReviewReply::of_record(&study.written(&names, &date)))
            }
            (Leave, Some(&mut Study { from, .. })) => {
                self.0 = None;
                Ok(Change::opened(from))
            }
        }
    }
}

impl Reviewing {
    /// Leaving it goes back to where the study that it replaces on the board would have.
    fn open(&mut self, mut study: Study) -> Result<Change, AppError> {
        if let Some(earlier) = self.0.take() {
            study.from = earlier.from;
            // Only a review of the player's own game has gone into their progress.
            if earlier.review_done && earlier.game == study.game && earlier.players == study.players
            {
                (study.review, study.review_done) = (earlier.review, true);
            }
        }
        self.0 = Some(study);
        Ok(Change::opened(Mode::Review).tracked(mancala_protocol::Activity::ReviewOpened))
    }
}
