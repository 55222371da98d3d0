use super::{
    exp2, fraction,
    learner::{Guess, Learner},
    log2,
};
use crate::{
    dice::Dice,
    packed::{Row, Rows, Solvable, Sower},
    solver::{
        endgame::Endgame,
        question::{Question, Sequel},
        ranking::Ranking,
    },
};

/// How far a target follows the rest of the walk, rather than the learner's guess of it.
const TRACE: f32 = 0.5;
/// What halving the chance of success adds to a move's price, in doublings of work.
const RISK: f32 = 2.0;
const RANDOM_MOVE_PERCENT: u32 = 15;
/// Without a new need now and then, the late positions would all be lopsided.
const NEW_NEED_PERCENT: u32 = 3;
const LUMPY_START_PERCENT: u32 = 10;

pub struct Walker<'a> {
    pub sower: Sower,
    pub ranking: &'a Ranking,
    pub endgame: &'a Endgame,
    pub dice: Dice,
}

/// A move whose result is not known for certain, guessed for the player who makes it.
#[derive(Clone, Copy, Default)]
struct Move {
    question: Question,
    again: bool,
    guess: Guess,
}

#[derive(Default)]
struct Step {
    question: Question,
    moves: [Move; 8],
    count: usize,
    /// Some move meets the need for certain.
    won: bool,
    /// The move that leads to the next step.
    taken: Option<usize>,
}

impl Walker<'_> {
    /// Goes down one line of a proof tree, and adds a lesson for each position on it.
    #[inline(always)]
    pub fn walk(&mut self, learner: &Learner, lessons: &mut Vec<(Question, Guess)>) {
        let mut path = Vec::with_capacity(64);
        let start = self.start();
        let mut question = self.close_question(learner, start);
        loop {
            let mut step = self.step(learner, question);
            if step.won || step.count == 0 {
                path.push(step);
                break;
            }
            let taken = self.pick(&step.moves[..step.count]);
            question = step.moves[taken].question;
            if self.dice.chance(NEW_NEED_PERCENT) {
                question = self.close_question(learner, question.rows);
            } else {
                step.taken = Some(taken);
            }
            path.push(step);
        }
        let mut target = Guess::default();
        for step in path.iter_mut().rev() {
            if let Some(taken) = step.taken {
                let Move { guess, again, .. } = &mut step.moves[taken];
                let later = target.for_last_mover(*again);
                guess.chance += TRACE * (later.chance - guess.chance);
                guess.proof += TRACE * later.chance * (later.proof - guess.proof);
                guess.refutation +=
                    TRACE * (1.0 - later.chance) * (later.refutation - guess.refutation);
            }
            target = step.implied();
            lessons.push((step.question, target));
        }
    }

    /// Roughly even rows of a random size, or now and then a few large heaps.
    fn start(&mut self) -> Rows {
        let pits = self.sower.pits;
        let sizes: &[u8] = match pits {
            4 => &[5, 6, 8, 10],
            5 => &[4, 5, 6, 6, 7],
            6 if !matches!(self.sower.rules, Solvable::Kalah(_)) => &[4],
            6 => &[4, 4, 4, 5, 5, 6],
            7 => &[3, 5, 7, 7],
            _ => &[3, 4, 6, 6],
        };
        let size = sizes[self.dice.below(sizes.len() as u32) as usize];
        let lumpy = self.dice.chance(LUMPY_START_PERCENT);
        let [own, rival] = [(); 2].map(|()| {
            let mut row = [0; 8];
            for pit in 0..pits {
                let heap = if lumpy { self.dice.below(pits as u32) as usize } else { pit };
                row[heap] += size - 1 + self.dice.below(3) as u8;
            }
            Row::new(&row)
        });
        Rows { own, rival }
    }

    /// A question about `rows` whose need is near the guessed share: those are the costly ones.
    #[inline(always)]
    fn close_question(&mut self, learner: &Learner, rows: Rows) -> Question {
        let seeds = i32::from(rows.seeds());
        let (mut low, mut high) = (seeds / 5, seeds - seeds / 5);
        while high - low > 1 {
            let need = (low + high) / 2;
            let likely = learner.guess(&Question::new(rows, need)).chance > 0.5;
            *if likely { &mut low } else { &mut high } = need;
        }
        Question::new(rows, (low - 2 + self.dice.below(6) as i32).clamp(1, seeds))
    }

    #[inline(always)]
    fn step(&self, learner: &Learner, question: Question) -> Step {
        let mut step = Step { question, ..Step::default() };
        for pit in question.rows.own.legal() {
            match question.after(&self.sower, pit) {
                Sequel::Share(share) => step.won |= share >= question.need,
                Sequel::Open { question, again } if question.seeds <= self.endgame.seeds.into() => {
                    let rank = self.ranking.rank(question.rows, self.sower.pits);
                    let share = i32::from(self.endgame.shares()[rank as usize]);
                    step.won |= (share >= question.need) == again;
                }
                Sequel::Open { question, again } => {
                    let guess = learner.guess(&question).for_last_mover(again);
                    step.moves[step.count] = Move { question, again, guess };
                    step.count += 1;
                }
            }
        }
        step
    }

    /// A player who will succeed tries the cheapest move; one who will fail tries them all, and
    /// the search spends longest in the costly ones.
    #[inline(always)]
    fn pick(&mut self, moves: &[Move]) -> usize {
        if self.dice.chance(RANDOM_MOVE_PERCENT) {
            return self.dice.below(moves.len() as u32) as usize;
        }
        if fraction(&mut self.dice) < best_chance(moves) {
            return cheapest(moves);
        }
        let (mut picked, mut total) = (0, 0.0);
        for (index, Move { guess, .. }) in moves.iter().enumerate() {
            let weight = exp2(guess.refutation / 2.0);
            total += weight;
            if fraction(&mut self.dice) * total <= weight {
                picked = index;
            }
        }
        picked
    }
}

impl Step {
    /// A yes needs one move proved, and a no needs every move refuted.
    #[inline(always)]
    fn implied(&self) -> Guess {
        let moves = &self.moves[..self.count];
        let refutations: f32 = moves.iter().map(|each| exp2(each.guess.refutation)).sum();
        let refutation = log2(1.0 + refutations);
        if self.won || moves.is_empty() {
            return Guess { chance: f32::from(self.won), proof: 0.0, refutation };
        }
        let (chance, tried) = (best_chance(moves), moves[cheapest(moves)].guess);
        // A cheap move that is less sure than the best must at times be followed by another.
        let retries = (chance + 1e-6) / (tried.chance + 1e-6);
        Guess { chance, proof: log2(1.0 + exp2(tried.proof) * retries), refutation }
    }
}

#[inline(always)]
fn best_chance(moves: &[Move]) -> f32 {
    moves.iter().map(|each| each.guess.chance).fold(0.0, f32::max)
}

#[inline(always)]
fn cheapest(moves: &[Move]) -> usize {
    let price =
        |index: usize| moves[index].guess.proof - RISK * log2(moves[index].guess.chance + 1e-9);
    (1..moves.len()).fold(0, |best, index| if price(index) < price(best) { index } else { best })
}
