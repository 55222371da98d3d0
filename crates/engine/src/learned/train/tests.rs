use super::*;
use crate::learned::{network::LOGIT, tests::boards};

/// Lessons that say that the fuller row wins, by its first pit.
fn lessons<B: Board>() -> Vec<Lesson<B>> {
    let lesson = |board: B| Lesson {
        board: board.with_margin(0),
        chance: if board.with_margin(0).swept() > 0 { 0.9 } else { 0.1 },
        best: board.legal().iter().next().unwrap() as u8,
    };
    boards::<B>(3).into_iter().map(lesson).collect()
}

fn learns<B: Board>() {
    let (lessons, mut learner) = (lessons::<B>(), Learner::new::<B>(&mut Dice::seeded(1)));
    let errors = Vec::from_iter((0..100).map(|_| learner.learn(&lessons, 0.004)));
    assert!(errors[0] > 0.1 && errors[99] < 0.002, "{errors:?}");

    let network = Network::new::<B>(&learner.bytes::<B>());
    for Lesson { board, chance, best } in lessons {
        let guess = network.guess(&board);
        assert!((learner::sigmoid(guess.odds as f32 / LOGIT as f32) - chance).abs() < 0.2);
        let likeliest = board.legal().iter().max_by_key(|&index| guess.promise[index]);
        assert_eq!(likeliest, Some(best.into()));
    }
}

#[test]
fn what_is_learned_in_floating_point_is_known_in_whole_numbers() {
    learns::<Oware>();
    learns::<Toguz>();
}

#[test]
fn a_stopped_training_gives_no_weights() {
    let stop = Stop::default();
    assert_eq!(train_network(Variant::Toguz, u64::MAX, &stop, |_| stop.stop()), None);
}
