use std::collections::{HashMap, HashSet};

use mancala_rules::{Board, Game, Outcome, Position, Rules, Side, Sowing};

use super::{
    PLAYER, Puzzle, Theme,
    grade::foresight,
    proof::{MEGABYTES, prove_all},
    steps,
};
use crate::{Certainty, Level, Player, Stop, choose, review::Judge};

/// What the proofs of one game may visit, from its end backward. It also keeps the puzzles
/// small enough for the app to refute a wrong move at once.
const WORK: u64 = 200_000;
const MOST_STEPS: usize = 6;

/// Plays out `games` games and takes at most one puzzle from each, up to `each` of every theme
/// at every grade, for Classic and for Rivals. The easiest come first. `progress` is told how
/// many there are after each game. The same arguments give the same puzzles.
pub fn find_puzzles(
    seed: u64,
    games: u64,
    each: usize,
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Vec<Puzzle> {
    let mut judges = Rules::ALL.map(|rules| Judge::new(rules, MEGABYTES, stop));
    let mut counts = HashMap::new();
    let mut seen = HashSet::new();
    let mut puzzles = Vec::new();
    for number in (0..games).take_while(|_| !stop.is_stopped()) {
        let game = play_out(number, seed.wrapping_mul(games).wrapping_add(number), stop);
        let (rules, judge) = (game.rules(), &mut judges[game.rules() as usize]);
        let kind = |puzzle: &Puzzle| (rules.is_race(), puzzle.theme, puzzle.grade());
        let count = |puzzle: &Puzzle| counts.get(&kind(puzzle)).copied().unwrap_or(0);
        judge.work = WORK;
        let rarest = (0..game.sowings().len())
            .rev()
            .map(|index| from_south(game.position_after(index)))
            .map_while(|position| (judge.work > 0).then(|| compose(judge, rules, position)))
            .flatten()
            .filter(|puzzle| count(puzzle) < each && !seen.contains(&puzzle.id()))
            .min_by_key(count);
        if let Some(puzzle) = rarest {
            *counts.entry(kind(&puzzle)).or_insert(0) += 1;
            seen.insert(puzzle.id());
            puzzles.push(puzzle);
        }
        progress(puzzles.len());
    }
    puzzles.sort_by_key(Puzzle::difficulty);
    puzzles
}

/// A game between two of the weaker players, whose close finishes and full pits make puzzles.
fn play_out(number: u64, seed: u64, stop: &Stop) -> Game {
    let classic = |rules, seeds| (rules, Position::start(&[seeds; 6], Side::South).ok());
    let (rules, start) = match (number % 12) as usize {
        0..3 => classic(Rules::Kalah, 4),
        3 => classic(Rules::Kalah, 3),
        4 => classic(Rules::Kalah, 5),
        5 => classic(Rules::KalahEmpty, 4),
        other => (Rules::Rivals, Some(Board::ALL[other - 6].start(Side::South))),
    };
    let player = [Player::Beginner, Player::Level(Level::Gentle), Player::Level(Level::Steady)]
        [(number / 12 % 3) as usize];
    let mut game = Game::new(rules, start.expect("60 seeds are within the limit"));
    while let Some(choice) = choose(player, rules, game.position(), seed, stop) {
        game.play(choice.pit).expect("a player chooses a legal pit");
    }
    game
}

fn from_south(position: &Position) -> Position {
    if position.turn() == Some(PLAYER) { *position } else { position.mirrored() }
}

/// The puzzle that starts at `start`, if there is one.
fn compose(judge: &mut Judge, rules: Rules, start: Position) -> Option<Puzzle> {
    if start.legal_pits().count() < 3 {
        return None;
    }
    let (_, goal) = only_move(judge, &start)?;
    let mut solution = Game::new(rules, start);
    while let Some(mover) = solution.position().turn() {
        let next = if mover != PLAYER {
            defence(judge, solution.position())
        } else if steps(&solution).count() < MOST_STEPS {
            only_move(judge, solution.position()).map(|(sowing, _)| sowing)
        } else {
            None
        };
        let Some(next) = next else { break };
        solution.play(next.pit).ok()?;
    }
    if judge.work == 0 {
        return None;
    }
    // The line is cut back to its last point, so that no puzzle trails off.
    for length in (1..=solution.sowings().len()).rev() {
        solution.truncate(length);
        if let Some(theme) = Theme::of(&solution) {
            return Some(Puzzle { foresight: foresight(&solution)?, solution, goal, theme });
        }
    }
    None
}

/// The only move that wins or, if none does, the only one that ties.
fn only_move(judge: &mut Judge, position: &Position) -> Option<(Sowing, Outcome)> {
    let ranked = judge.rank_quickly(position)?;
    for outcome in [Outcome::Win, Outcome::Tie] {
        let mut only = None;
        for rated in &ranked {
            if judge.keeps(&rated.sowing, outcome)? && only.replace(rated.sowing).is_some() {
                return None;
            }
        }
        if let Some(sowing) = only {
            return Some((sowing, outcome));
        }
    }
    None
}

/// Among the best defences, one that leaves the player a single way on.
fn defence(judge: &mut Judge, position: &Position) -> Option<Sowing> {
    let certainty = judge.utmost();
    let mut all = prove_all(judge, position, certainty)?;
    let worth = |lead: i32| if certainty == Certainty::Margin { lead } else { lead.signum() };
    let most = all.iter().map(|rated| worth(rated.standing.lead)).max()?;
    all.retain(|rated| worth(rated.standing.lead) == most);
    let likeliest = all.first()?.standing.lead;
    let testing = all.iter().find(|rated| {
        let next = &rated.sowing.position;
        rated.standing.lead >= likeliest - 2
            && next.turn() == Some(PLAYER)
            && only_move(judge, next).is_some()
    });
    testing.or(all.first()).map(|rated| rated.sowing)
}
