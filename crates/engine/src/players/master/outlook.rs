//! What the network that orders the solver's moves guesses about a position.

use mancala_rules::{Pit, Position};

use super::likeliest::likeliest;
use crate::{
    Choice, Limit, Solvable,
    packed::{Rows, Sower},
    solver::{Network, Question, UNIT},
};

/// The highest guess of a proof's cost at which it is worth trying.
const WITHIN_REACH: i32 = 15 * UNIT;

pub struct Outlook {
    network: Network,
    /// Whether the mover can win, unless the stores already say.
    can_win: Option<Question>,
}

impl Outlook {
    pub fn new(rules: Solvable, position: &Position) -> Outlook {
        let can_win = position.turn().and_then(|mover| {
            let need = i32::from(position.total_seeds() / 2 + 1) - i32::from(position.store(mover));
            let question = Question::new(Rows::new(position, mover), need);
            (1..=question.seeds).contains(&need).then_some(question)
        });
        Outlook { network: Network::new(Sower::new(rules, position.pits())), can_win }
    }

    /// Whether half a second might prove who wins.
    pub fn seems_provable(&self) -> bool {
        self.cost() <= WITHIN_REACH
    }

    /// Whether a proof will most likely take more than her second.
    #[cfg(feature = "tools")]
    pub fn seems_hard(&self) -> bool {
        self.cost() > WITHIN_REACH + 3 * UNIT / 2
    }

    fn cost(&self) -> i32 {
        self.can_win.map_or(0, |question| {
            let guess = self.network.quickest_estimate(&question);
            if guess.odds > 0 { guess.proof } else { guess.refutation }
        })
    }

    /// The pit likeliest to win, as far as can be seen before `limit` interrupts. `None` if the
    /// stores already say whether the mover wins.
    pub fn likeliest(&self, limit: &Limit) -> Option<Choice> {
        let (index, depth) = likeliest(&self.network, &self.can_win?, limit);
        Some(Choice { pit: Pit::from_index(index), depth })
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Outcome, Rules};

    use super::*;
    use crate::{Goal, Solver};

    /// With no limit the search goes on until it sees the end, and then it must be right.
    #[test]
    fn the_likeliest_move_of_a_won_ending_wins() {
        let (mut solver, limit) = (Solver::new(1), Limit::default());
        for (rules, position) in [
            (Rules::Kalah, "1,1,1,1,2,0/0,0,1,0,0,8 8 13 s"),
            (Rules::Kalah, "2,1,0,0,0,0/0,4,0,5,1,1 9 13 n"),
            (Rules::Rivals, "3,3,3,3/3,3,3,3 0 0 s"),
        ] {
            let position = Position::parse(position, rules).unwrap();
            let pit = Outlook::new(rules.into(), &position).likeliest(&limit).unwrap().pit;
            let values = solver.pits(rules, &position, Goal::Outcome, &limit).unwrap();
            assert!(values.iter().flatten().any(|value| value.outcome != Outcome::Win));
            assert_eq!(values[pit.index()].unwrap().outcome, Outcome::Win, "{position}");
        }
    }
}
