use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use mancala_engine::{Goal, Hint, Level, Limit, Opponent, Solvable, Stop, Strength, VariantSolver};
use mancala_rules::{IllegalMove, Pit, UnknownName, VariantGame};
use serde::Serialize;

use super::Request;
use crate::solve::{self, PitValues};

const DEEPEST_PERFT: u64 = 64;
/// A count is refused if one two sowings shallower passes this, which keeps it within seconds.
const WIDEST_PERFT: u64 = 50_000_000;
/// The same for the other games, whose moves take longer.
const WIDEST_SLOW_PERFT: u64 = 20_000_000;
const MOST_MILLIS: u64 = 600_000;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Play { position: String, free_turn: bool, captured: u8 },
    Perft { count: u64 },
    Choose { pit: Pit, depth: u32 },
    Hint(Hint),
    Solve(PitValues),
    Error { error: String },
}

type Operation = fn(&Request, VariantGame) -> Result<Reply>;

const OPERATIONS: &[(&str, Operation)] =
    &[("play", play), ("perft", perft), ("choose", choose), ("hint", hint), ("solve", solve)];

pub fn answer(request: &Request) -> Result<Reply> {
    let operation = operation(request.text("op")?)?;
    operation(request, request.game()?)
}

fn operation(given: &str) -> Result<Operation> {
    let names: Vec<&str> = OPERATIONS.iter().map(|&(name, _)| name).collect();
    let found = UnknownName::find("op", given, &names)?;
    let index = names.iter().position(|&name| name == found).expect("it was found among these");
    Ok(OPERATIONS[index].1)
}

fn play(request: &Request, mut game: VariantGame) -> Result<Reply> {
    let number = request.number("pit", 1..=game.position().pits() as u64)?;
    let made = game.play(game.variant().pit(number as i64)?)?;
    Ok(Reply::Play {
        position: made.position.to_string(),
        free_turn: made.free_turn,
        captured: made.captured,
    })
}

fn perft(request: &Request, game: VariantGame) -> Result<Reply> {
    let depth = request.number("depth", 0..=DEEPEST_PERFT)? as u32;
    let count = |depth| game.perft(depth);
    let widest = if game.variant().kalah().is_some() { WIDEST_PERFT } else { WIDEST_SLOW_PERFT };
    if let Some(wide) = (1..depth.saturating_sub(1)).find(|&less| count(less) > widest) {
        bail!("`depth` {depth} would take too long: the most for this position is {}", wide + 1);
    }
    Ok(Reply::Perft { count: count(depth) })
}

fn choose(request: &Request, game: VariantGame) -> Result<Reply> {
    let player = Opponent::from(strength(request)?);
    let seed = if request.has("seed") { request.number("seed", 0..=u64::MAX)? } else { 0 };
    let stop = &Stop::default();
    let choice = if request.has("millis") {
        let time = Duration::from_millis(request.number("millis", 0..=MOST_MILLIS)?);
        player.choose_within(&game, seed, time, stop)
    } else {
        player.choose(&game, seed, stop)
    };
    let choice = choice.ok_or(IllegalMove::GameOver)?;
    Ok(Reply::Choose { pit: choice.pit, depth: choice.depth })
}

fn strength(request: &Request) -> Result<Strength> {
    if !request.has("strength") {
        return Ok(request.named::<Level>("level")?.into());
    }
    ensure!(!request.has("level"), "give `level` or `strength`, not both");
    let [least, most] = [Strength::MIN, Strength::MAX].map(|it| it.number().into());
    Ok(Strength::nearest(request.number("strength", least..=most)? as i32))
}

fn hint(_: &Request, game: VariantGame) -> Result<Reply> {
    let hint = Hint::of(&game, &Stop::default());
    Ok(Reply::Hint(hint.ok_or(IllegalMove::GameOver)?))
}

fn solve(request: &Request, game: VariantGame) -> Result<Reply> {
    thread_local! {
        /// Kept, so that the positions of one game help one another.
        static SOLVER: RefCell<VariantSolver> = RefCell::new(solve::solver(solve::DEFAULT_MEGABYTES, None));
    }
    let (rules, position) = (Solvable::try_from(game.variant())?, game.position());
    position.turn().ok_or(IllegalMove::GameOver)?;
    let mut limit = Limit::default();
    if request.has("millis") {
        let time = Duration::from_millis(request.number("millis", 0..=MOST_MILLIS)?);
        limit.deadline = Some(Instant::now() + time);
    }
    let values =
        SOLVER.with_borrow_mut(|solver| solver.pits(rules, position, Goal::Margin, &limit));
    Ok(Reply::Solve(PitValues::new(&values.context("not solved within `millis`")?)))
}
