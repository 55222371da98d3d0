//! Experience, achievements and the Dolla for a win.

use mancala_protocol::{Achievement, Rewards};
use mancala_rules::{Board, Outcome, Side, VariantGame};

use crate::player::Progress;

pub const WIN_REWARD: u32 = 10;
/// These two keep a pair of accounts from making Dolla by resigning to each other.
const PAID_WINS_A_DAY: u32 = 10;
const SOWINGS_TO_EARN: usize = 6;

/// One player's part in a game that had a result.
pub struct Performance<'a> {
    pub game: &'a VariantGame,
    /// In Rivals.
    pub board: Option<Board>,
    pub side: Side,
    pub outcome: Outcome,
    pub rival_ahead_by: i32,
    pub day: i64,
    /// The Dolla for a win, as the players were told.
    pub win_reward: u32,
}

impl Progress {
    pub fn has_paid_wins_left(&self, day: i64) -> bool {
        self.paid_day != day || self.paid_wins < PAID_WINS_A_DAY
    }
}

/// Adds a game to `progress`. The rewards leave out the rating and the pot.
pub fn record(progress: &mut Progress, performance: &Performance) -> Rewards {
    let Performance { game, outcome, .. } = *performance;
    let (count, experience) = match outcome {
        Outcome::Win => (&mut progress.wins, 30),
        Outcome::Tie => (&mut progress.ties, 20),
        Outcome::Loss => (&mut progress.losses, 10),
    };
    *count += 1;
    let won = outcome == Outcome::Win;
    progress.streak = if won { progress.streak + 1 } else { 0 };
    if won {
        progress.boards_won.extend(performance.board);
    }

    let mut rewards = Rewards::default();
    if game.moves().len() >= SOWINGS_TO_EARN || game.position().turn().is_none() {
        rewards.experience = experience;
        progress.experience += experience;
        if progress.paid_day != performance.day {
            (progress.paid_day, progress.paid_wins) = (performance.day, 0);
        }
        if won && performance.win_reward > 0 && progress.has_paid_wins_left(performance.day) {
            progress.paid_wins += 1;
            rewards.dolla = performance.win_reward as i32;
        }
    }
    for achievement in Achievement::ALL {
        if is_earned(achievement, progress, performance)
            && progress.achievements.insert(achievement)
        {
            rewards.achievements.push(achievement);
        }
    }
    rewards
}

fn is_earned(achievement: Achievement, progress: &Progress, performance: &Performance) -> bool {
    let Performance { game, side, outcome, rival_ahead_by, .. } = *performance;
    let sowings: Vec<_> = game.moves().iter().filter(|made| made.side == side).collect();
    match achievement {
        Achievement::FirstWin => progress.wins >= 1,
        Achievement::HatTrick => progress.streak >= 3,
        Achievement::Explorer => progress.boards_won.len() == Board::ALL.len(),
        // These come far more easily in other games.
        Achievement::BigCapture | Achievement::Chain if performance.board.is_none() => false,
        Achievement::BigCapture => sowings.iter().any(|sowing| sowing.captured >= 10),
        Achievement::Chain => sowings.windows(3).any(|run| run.iter().all(|one| one.free_turn)),
        Achievement::Upset => outcome == Outcome::Win && rival_ahead_by >= 200,
        Achievement::Veteran => progress.wins + progress.ties + progress.losses >= 50,
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Pit, Position, Rules, Setup};

    use super::*;

    fn game(start: &str, pits: &[i64]) -> VariantGame {
        let start = Position::parse(start, Rules::Rivals).unwrap();
        let mut game = VariantGame::new(Setup::new(Rules::Rivals, start).unwrap());
        for &pit in pits {
            game.play(Pit::try_from(pit).unwrap()).unwrap();
        }
        game
    }

    fn won(game: &VariantGame) -> Performance<'_> {
        let (board, side, outcome) = (Some(Board::Sprint), Side::South, Outcome::Win);
        Performance {
            game,
            board,
            side,
            outcome,
            rival_ahead_by: 0,
            day: 1,
            win_reward: WIN_REWARD,
        }
    }

    fn finished() -> VariantGame {
        game("0,1/1,0 2 1 s", &[2])
    }

    #[test]
    fn only_ten_wins_a_day_are_paid() {
        let (mut progress, game) = (Progress::default(), finished());
        let paid: i32 = (0..12).map(|_| record(&mut progress, &won(&game)).dolla).sum();
        assert_eq!(paid, 100);
        assert_eq!(record(&mut progress, &Performance { day: 2, ..won(&game) }).dolla, 10);
    }

    #[test]
    fn a_rival_who_resigns_at_once_brings_no_dolla_or_experience() {
        let rewards = record(&mut Progress::default(), &won(&game("3,3/3,3 0 0 s", &[1])));
        assert_eq!((rewards.dolla, rewards.experience), (0, 0));
    }

    #[test]
    fn feats_on_the_board_go_to_the_player_who_made_them() {
        for (feat, earning, short) in [
            (
                Achievement::BigCapture,
                game("1,0,9/9,9,9 0 0 s", &[1]),
                game("1,0,9/9,8,9 0 0 s", &[1]),
            ),
            (
                Achievement::Chain,
                game("3,2,1/9,9,9 0 0 s", &[3, 2, 3]),
                game("3,2,1/9,9,9 0 0 s", &[3, 2]),
            ),
        ] {
            let earns = |performance| {
                record(&mut Progress::default(), &performance).achievements.contains(&feat)
            };
            assert!(earns(won(&earning)) && !earns(won(&short)), "{feat:?}");
            assert!(!earns(Performance { side: Side::North, ..won(&earning) }), "{feat:?}");
            assert!(!earns(Performance { board: None, ..won(&earning) }), "{feat:?}");
        }
    }

    #[test]
    fn each_achievement_of_a_career_comes_once_at_its_moment() {
        let (mut progress, game) = (Progress::default(), finished());
        let mut earned = Vec::new();
        for number in 1..=60 {
            let performance = Performance {
                board: Some(Board::ALL[number % 6]),
                outcome: if number == 3 { Outcome::Tie } else { Outcome::Win },
                rival_ahead_by: 10 * number as i32,
                ..won(&game)
            };
            let new = record(&mut progress, &performance).achievements;
            earned.extend(new.into_iter().map(|achievement| (number, achievement)));
        }
        use Achievement::*;
        assert_eq!(
            earned,
            [(1, FirstWin), (6, HatTrick), (9, Explorer), (20, Upset), (50, Veteran)]
        );
    }
}
