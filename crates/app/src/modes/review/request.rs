use mancala_engine::Level;
use mancala_rules::{Game, Record, Side};
use serde::Deserialize;
use ts_rs::TS;

use super::{Activity, Reviewing, Study, players_to_review};
use crate::{
    AppError, Reply,
    history::{self, GameKey, Players},
    modes::{Mode, Referee},
    online,
    state::State,
    view::Pair,
};

/// The most of a record's name that is shown, in characters.
const LONGEST_NAME: usize = 40;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReviewRequest {
    /// Reviews the game on the board, which must not be in progress.
    Table,
    /// Reviews a game of the history.
    Kept { key: GameKey },
    /// Reviews a record, or explores a bare position. A bad one is answered with `badRecord`.
    Record { bytes: Vec<u8> },
    /// Shows the game after `to` sowings. If that is the next one, `animate` sows it.
    Go { to: usize, animate: bool },
    /// Takes up a line of the move in hand, before its first sowing.
    Line { better: bool },
    /// Shows the line after `to` of its sowings, as `Go` does the game.
    Follow { to: usize, animate: bool },
    /// Goes back to before the mistake or blunder that was sowing number `at`.
    Retry { at: usize },
    /// Explores from the position on the board.
    Explore,
    /// Plays on from the position on the board, as its mover.
    PlayOn { level: Level },
    /// Turns the board round.
    Flip,
    /// Answers with the game's record. One that was opened keeps its own names and date.
    Write { names: Pair<String>, date: String },
    /// Goes back to the mode that was on the board before.
    Leave,
}

impl ReviewRequest {
    pub(crate) fn run(self, state: &mut State) -> Result<Reply, AppError> {
        state.online.allow_review()?;
        match self {
            ReviewRequest::Table => {
                let players = players_to_review(state).ok_or(AppError::NoGame)?;
                open(state, state.table().game.clone(), players, Some(state.clock.now()))?;
            }
            ReviewRequest::Kept { key } => {
                let kept = history::find(state, &key).ok_or(AppError::NoGame)?;
                open(state, kept.game, kept.players, Some(kept.ended))?;
            }
            ReviewRequest::Record { bytes } => match Record::read(&bytes) {
                Ok(record) => open_record(state, record)?,
                Err(error) => return Ok(Reply::BadRecord { error }),
            },
            ReviewRequest::Go { to, animate } => go(state, to, animate)?,
            ReviewRequest::Line { better } => take_line(state, better)?,
            ReviewRequest::Follow { to, animate } => follow(state, to, animate)?,
            ReviewRequest::Retry { at } => retry(state, at)?,
            ReviewRequest::Explore => branch_out(state, |_| Activity::Explore)?,
            ReviewRequest::PlayOn { level } => {
                branch_out(state, |side| Activity::PlayOn { side, level })?
            }
            ReviewRequest::Flip => {
                study(state)?.near = !study(state)?.near;
                state.jump();
            }
            ReviewRequest::Write { names, date } => {
                let study = study(state)?;
                let record = study.record.clone().unwrap_or_else(|| {
                    let record = Record::new(study.game.clone()).with_name(Side::South, &names.s);
                    record.with_name(Side::North, &names.n).with_date(&date)
                });
                return Ok(Reply::Record { text: record.to_string() });
            }
            ReviewRequest::Leave => {
                let from = study(state)?.from;
                state.open_mode(from).or_else(|_| state.open_mode(Mode::Classic))?;
            }
        }
        Ok(Reply::Done)
    }
}

fn study(state: &mut State) -> Result<&mut Study, AppError> {
    state.saved.study.as_mut().ok_or(AppError::NoGame)
}

fn open(
    state: &mut State,
    game: Game,
    players: Players,
    ended: Option<i64>,
) -> Result<(), AppError> {
    let from = state.saved.study.as_ref().map_or(state.mode(), |earlier| earlier.from);
    let is_bare = game.sowings().is_empty() && game.start().turn().is_some();
    state.saved.study = Some(Study {
        shown: Game::new(game.rules(), *game.start()),
        game,
        players,
        ended,
        from,
        near: Side::South,
        seed: state.new_seed(),
        at: 0,
        activity: if is_bare { Activity::Explore } else { Activity::Replay },
        record: None,
        analysis: Default::default(),
        values: Vec::new(),
    });
    online::track(state, mancala_protocol::Activity::ReviewOpened);
    state.open_mode(Mode::Review)
}

fn open_record(state: &mut State, record: Record) -> Result<(), AppError> {
    let name = |side| record.name(side).map(|name| name.chars().take(LONGEST_NAME).collect());
    open(state, record.game().clone(), Players::Named { names: Pair::from_fn(name) }, None)?;
    study(state)?.record = Some(record);
    Ok(())
}

fn go(state: &mut State, to: usize, animate: bool) -> Result<(), AppError> {
    let study = study(state)?;
    let is_next = study.activity == Activity::Replay && to == study.at + 1;
    if let Some(next) = study.game.sowings().get(study.at).filter(|_| is_next && animate) {
        let pit = next.pit;
        study.at = to;
        return Reviewing.sow(state, pit);
    }
    study.begin(to, Activity::Replay);
    state.jump();
    Ok(())
}

fn take_line(state: &mut State, better: bool) -> Result<(), AppError> {
    let study = study(state)?;
    let fault = study.judged(study.at).and_then(|judged| judged.fault.as_ref());
    let fault = fault.ok_or_else(|| AppError::BadInput("that move has no line".into()))?;
    let pits = if better { &fault.better } else { &fault.line }.pits().collect();
    study.begin(study.at, Activity::Line { better, pits });
    state.jump();
    Ok(())
}

fn follow(state: &mut State, to: usize, animate: bool) -> Result<(), AppError> {
    let study = study(state)?;
    // A step that was on its way when the line was left is dropped, like a stale tap.
    let Activity::Line { pits, .. } = study.activity.clone() else { return Ok(()) };
    let made = study.branch().len();
    if let Some(&pit) = pits.get(made).filter(|_| to == made + 1 && animate) {
        return Reviewing.sow(state, pit);
    }
    study.shown.truncate(study.fork());
    let played = pits.iter().take(to).try_for_each(|&pit| study.shown.play(pit).map(drop));
    state.jump();
    Ok(played?)
}

fn retry(state: &mut State, at: usize) -> Result<(), AppError> {
    let study = study(state)?;
    let judged = study.judged(at).filter(|judged| !judged.sound.is_empty());
    let judged = judged.ok_or_else(|| AppError::BadInput("that move was no mistake".into()))?;
    study.begin(at, Activity::Retry { side: judged.side, sound: judged.sound.clone() });
    state.jump();
    Ok(())
}

/// Changes the activity, and keeps the position on the board.
fn branch_out(state: &mut State, activity: impl Fn(Side) -> Activity) -> Result<(), AppError> {
    let study = study(state)?;
    let mover = study.shown.position().turn().ok_or(mancala_rules::IllegalMove::GameOver)?;
    study.at = study.fork();
    study.activity = activity(mover);
    study.values.clear();
    if study.level().is_some() {
        study.near = mover;
    }
    state.jump();
    Ok(())
}
