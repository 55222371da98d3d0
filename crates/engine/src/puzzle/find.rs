use std::collections::{HashMap, HashSet};

use mancala_rules::{Board, Move, Outcome, Position, Rules, Setup, Side, Variant, VariantGame};

use super::{
    PLAYER, VariantPuzzle, VariantTheme,
    grade::foresight,
    proof::{MEGABYTES, goals, prove_all},
    setup, steps,
};
use crate::{Certainty, Level, Player, Stop, review::Judge};

/// What the proofs of one game may visit, from its end backward. It also keeps the puzzles
/// small enough for the app to refute a wrong move at once.
const WORK: u64 = 200_000;
const MOST_STEPS: usize = 6;

/// Plays out `games` games of `variant` from its usual start and takes at most one puzzle from
/// each, up to `each` of every theme at every grade. The easiest come first. `progress` is told how
/// many there are after each game. The same arguments give the same puzzles.
pub fn find_variant_puzzles(
    variant: Variant,
    seed: u64,
    games: u64,
    each: usize,
    stop: &Stop,
    progress: impl FnMut(usize),
) -> Vec<VariantPuzzle> {
    find(&[Setup::usual(variant, Side::South)], seed, games, each, stop, progress)
}

/// Half Classic, mostly with four seeds, and half the boards of Rivals.
pub(super) fn kalah_setups() -> Vec<Setup> {
    use Rules::{Kalah, KalahEmpty};
    let classic = [(Kalah, 4), (Kalah, 4), (Kalah, 4), (Kalah, 3), (Kalah, 5), (KalahEmpty, 4)];
    let classic = classic.into_iter().filter_map(|(rules, seeds)| {
        Setup::new(rules, Position::start(&[seeds; 6], Side::South).ok()?).ok()
    });
    classic.chain(Board::ALL.map(|board| Setup::of_board(board, Side::South))).collect()
}

/// The games begin from each of `setups` in turn. Races are counted apart from the other games.
pub(super) fn find(
    setups: &[Setup],
    seed: u64,
    games: u64,
    each: usize,
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Vec<VariantPuzzle> {
    // The weaker players' close finishes and full pits make puzzles.
    let players = [Player::Beginner, Player::Level(Level::Gentle), Player::Level(Level::Steady)];
    let pairings =
        players.into_iter().flat_map(|player| setups.iter().map(move |&it| (it, player)));
    let (mut judges, mut counts, mut seen) = (HashMap::new(), HashMap::new(), HashSet::new());
    let mut puzzles = Vec::new();
    for (number, (setup, player)) in (0..games).zip(pairings.cycle()) {
        if stop.is_stopped() {
            break;
        }
        let game = play_out(setup, player, seed.wrapping_mul(games).wrapping_add(number), stop);
        let variant = game.variant();
        let judge = judges.entry(variant).or_insert_with(|| Judge::new(variant, MEGABYTES, stop));
        let is_race = variant.target(game.start()).is_some();
        let kind = |puzzle: &VariantPuzzle| (is_race, puzzle.theme, puzzle.grade());
        let count = |puzzle: &VariantPuzzle| counts.get(&kind(puzzle)).copied().unwrap_or(0);
        judge.work = WORK;
        let rarest = (0..game.moves().len())
            .rev()
            .map(|index| from_south(game.position_after(index)))
            .map_while(|position| (judge.work > 0).then(|| compose(judge, position)))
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
    puzzles.sort_by_key(VariantPuzzle::difficulty);
    puzzles
}

fn play_out(setup: Setup, player: Player, seed: u64, stop: &Stop) -> VariantGame {
    let mut game = VariantGame::new(setup);
    while let Some(choice) = player.choose(&game, seed, stop) {
        game.play(choice.pit).expect("a player chooses a legal pit");
    }
    game
}

fn from_south(position: &Position) -> Position {
    if position.turn() == Some(PLAYER) { *position } else { position.mirrored() }
}

/// The puzzle that starts at `start`, if there is one.
fn compose(judge: &mut Judge, start: Position) -> Option<VariantPuzzle> {
    if judge.variant.legal_pits(&start).count() < 3 {
        return None;
    }
    let (_, goal) = only_move(judge, &start)?;
    let mut solution = VariantGame::new(setup(judge.variant, start).ok()?);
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
    for length in (1..=solution.moves().len()).rev() {
        solution.truncate(length);
        if let Some(theme) = VariantTheme::of(&solution) {
            return Some(VariantPuzzle { foresight: foresight(&solution)?, solution, goal, theme });
        }
    }
    None
}

/// The only move that wins or, if none does, the only one that ties.
fn only_move(judge: &mut Judge, position: &Position) -> Option<(Move, Outcome)> {
    let ranked = judge.rank_quickly(position)?;
    for &outcome in goals(judge.variant) {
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
fn defence(judge: &mut Judge, position: &Position) -> Option<Move> {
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
