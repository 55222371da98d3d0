//! Games of the search against itself, which the network learns from.

use mancala_rules::Side;

use super::learner::sigmoid;
use crate::{
    Stop,
    dice::Dice,
    learned::{
        board::{Board, WIDEST},
        endgame::Endgame,
        network::{LOGIT, Network},
        search::{Aim, History, Search, Tables, TranspositionTable},
    },
    search::{Budget, Meter, SEED},
};

/// The most moves that open a game at random.
const OPENING: u32 = 12;
/// The percentage of later moves that are made at random.
const SLIPS: u32 = 4;
/// How much of a position's target comes from later positions: the lambda of TD(lambda).
const HINDSIGHT: f32 = 0.7;
/// With longer odds than these there is little to learn, so the stores are evened out.
const LOPSIDED: i32 = 3 * LOGIT;
/// A game is left after so many moves that bank nothing.
const PATIENCE: u32 = 60;
/// The percentage of moves within the endgame table after which the game is left.
const ENDGAME_EXITS: u32 = 10;

/// A position and what the network should say of it.
#[derive(Clone, Copy)]
pub struct Lesson<B> {
    pub board: B,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The index of the best pit.
    pub best: u8,
}

pub struct SelfPlay<'a> {
    pub network: &'a Network,
    pub transpositions: TranspositionTable,
    pub endgame: &'a Endgame,
    pub depth: u32,
    pub dice: &'a mut Dice,
    pub stop: &'a Stop,
}

impl SelfPlay<'_> {
    /// Plays one game, and adds its positions to `lessons`. `None` if stopped.
    pub fn play<B: Board>(&mut self, lessons: &mut Vec<Lesson<B>>) -> Option<()> {
        let mut board = B::new(&B::VARIANT.start(Side::South), Side::South);
        for _ in 0..self.dice.below(OPENING + 1) {
            board = self.dice.pick(board.legal().iter()).map_or(board, |index| board.play(index));
        }
        board = self.evened(board);
        let (mut history, mut quiet) = (History::new(&[] as &[B]), 0);
        // The lessons from here on follow one another by best play.
        let mut line = lessons.len();
        while board.ending().is_none() && !history.holds(board.key()) && quiet < PATIENCE {
            let tables = Tables {
                transpositions: &mut self.transpositions,
                endgame: Some(self.endgame),
                history: &mut history,
            };
            let meter = Meter::new(Budget::Depth(self.depth), self.stop);
            let best =
                Search::new(Aim::Win, self.network, tables, meter).best(&board, [0; WIDEST])?;
            let chance = sigmoid(best.score as f32 / LOGIT as f32);
            lessons.push(Lesson { board, chance, best: best.index as u8 });
            let is_tabled = board.endgame_rows().and_then(|rows| self.endgame.get(rows)).is_some();
            if is_tabled && self.dice.chance(ENDGAME_EXITS) {
                break;
            }

            let slip = self.dice.chance(SLIPS).then(|| self.dice.pick(board.legal().iter()));
            let mut next = board.play(slip.flatten().unwrap_or(best.index));
            if best.score.abs() > LOPSIDED {
                next = self.evened(next);
            }
            if next != board.play(best.index) {
                look_back(&mut lessons[line..]);
                line = lessons.len();
            }
            quiet = if next.seeds_in_play() == board.seeds_in_play() { quiet + 1 } else { 0 };
            history.push(board.key());
            board = next;
        }
        look_back(&mut lessons[line..]);
        Some(())
    }

    /// The same pits, with stores that make it anyone's game.
    fn evened<B: Board>(&mut self, board: B) -> B {
        let in_play = board.seeds_in_play();
        let spread = 2 + in_play / 12;
        let luck = self.dice.below(2 * spread as u32 + 1) as i32 - spread;
        let margin = board.margin() - self.network.guess(&board).lead / SEED + luck;
        // All the seeds are an even number, so the margin is odd only if those in play are.
        let odd = (margin + in_play).rem_euclid(2) * if self.dice.chance(50) { 1 } else { -1 };
        board.with_margin((margin + odd).clamp(-in_play, in_play))
    }
}

/// Moves each chance of a line toward those that came after it.
fn look_back<B>(line: &mut [Lesson<B>]) {
    for later in (1..line.len()).rev() {
        let hindsight = 1.0 - line[later].chance;
        let chance = &mut line[later - 1].chance;
        *chance += HINDSIGHT * (hindsight - *chance);
    }
}
