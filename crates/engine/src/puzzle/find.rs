use std::collections::{HashMap, HashSet};

use mancala_rules::{Board, Ending, Move, Position, Rules, Setup, Side, Variant, VariantGame};

use super::{
    PLAYER, VariantPuzzle, VariantTheme,
    close_game::close_game,
    compose::{Screen, compose},
    proof::MEGABYTES,
};
use crate::{Level, Line, Player, Solvable, Stop, review::Judge};

/// What the proofs of one game may visit, from its end backward. It also keeps the puzzles
/// small enough for the app to refute a wrong move at once.
const WORK: u64 = 200_000;
/// The weaker players' close finishes and full pits make puzzles.
const PLAYERS: [Player; 3] =
    [Player::Beginner, Player::Level(Level::Gentle), Player::Level(Level::Steady)];
/// Without the solver, a puzzle is looked for only this many moves before a capture or the end.
const LEAD_UP: usize = 6;

/// Plays out `games` games of `variant` from its usual start, or without one of Classic and Rivals,
/// and takes at most one puzzle from each, up to `each` of every theme at every grade. With a `theme`
/// they are all of it, and each is cut short once it has shown that. The easiest come first.
/// `progress` is told how many there are after each game. The same arguments give the same puzzles.
pub fn find_variant_puzzles(
    variant: Option<Variant>,
    theme: Option<VariantTheme>,
    seed: u64,
    games: u64,
    each: usize,
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Vec<VariantPuzzle> {
    // The games begin from each of these in turn. Races are counted apart from the other games.
    let setups = variant.map_or_else(kalah_setups, |it| vec![Setup::usual(it, Side::South)]);
    let pairings =
        PLAYERS.into_iter().flat_map(|player| setups.iter().map(move |&it| (it, player)));
    let (mut judges, mut counts, mut seen) = (HashMap::new(), HashMap::new(), HashSet::new());
    let (mut screen, mut puzzles) = (Screen::default(), Vec::new());
    for (number, (setup, player)) in (0..games).zip(pairings.cycle()) {
        if stop.is_stopped() {
            break;
        }
        let (variant, seed) = (setup.variant(), seed.wrapping_mul(games).wrapping_add(number));
        let is_solvable = Solvable::of(variant).is_some();
        let game =
            if is_solvable { play_out(setup, player, seed, stop) } else { close_game(setup, seed) };
        let judge = judges.entry(variant).or_insert_with(|| Judge::new(variant, MEGABYTES, stop));
        let is_race = variant.target(game.start()).is_some();
        let kind = |puzzle: &VariantPuzzle| (is_race, puzzle.theme, puzzle.grade());
        let count = |puzzle: &VariantPuzzle| counts.get(&kind(puzzle)).copied().unwrap_or(0);
        judge.work = WORK;
        let rarest = (0..game.moves().len())
            .rev()
            .filter(|&index| is_solvable || leads_up_to_a_point(&game.moves()[index..]))
            .map(|index| from_south(game.position_after(index)))
            .filter(|position| is_solvable || screen.passes(variant, position, stop))
            .map_while(|position| (judge.work > 0).then(|| compose(judge, position, theme)))
            .flatten()
            .filter(|puzzle| count(puzzle) < each && !seen.contains(&likeness(puzzle)))
            .min_by_key(count);
        if let Some(puzzle) = rarest {
            *counts.entry(kind(&puzzle)).or_insert(0) += 1;
            seen.insert(likeness(&puzzle));
            puzzles.push(puzzle);
        }
        progress(puzzles.len());
    }
    puzzles.sort_by_key(VariantPuzzle::difficulty);
    puzzles
}

/// Half Classic, mostly with four seeds, and half the boards of Rivals.
fn kalah_setups() -> Vec<Setup> {
    use Rules::{Kalah, KalahEmpty};
    let classic = [(Kalah, 4), (Kalah, 4), (Kalah, 4), (Kalah, 3), (Kalah, 5), (KalahEmpty, 4)];
    let classic = classic.into_iter().filter_map(|(rules, seeds)| {
        Setup::new(rules, Position::start(&[seeds; 6], Side::South).ok()?).ok()
    });
    classic.chain(Board::ALL.map(|board| Setup::of_board(board, Side::South))).collect()
}

/// What two puzzles must not share. Outside the Kalah family a few endings come again and again,
/// with seeds added that play no part, so there it is the solution and the rival's row.
fn likeness(puzzle: &VariantPuzzle) -> String {
    match puzzle.variant().kalah() {
        Some(rules) => format!("{rules} {}", puzzle.start()),
        None => format!("{:?} {}", puzzle.start().row(!PLAYER), Line::of(puzzle.solution.moves())),
    }
}

fn leads_up_to_a_point(moves: &[Move]) -> bool {
    let ends = |made: &Move| made.end.is_some_and(|end| end != Ending::Repetition);
    moves.iter().take(LEAD_UP).any(|made| made.captured > 0 || ends(made))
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
