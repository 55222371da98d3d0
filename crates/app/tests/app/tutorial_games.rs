//! The tutorials of every game but Rivals.

use serde_json::{Value, json};

use crate::support::Running;

/// The pits that pass each lesson of each game.
const COURSES: [(&str, &[&[u64]]); 6] = [
    ("kalah", &[&[1, 2, 3, 4, 5, 6], &[4], &[2], &[6], &[1]]),
    ("oware", &[&[3, 4, 5, 6], &[5], &[6], &[3], &[5]]),
    ("toguz", &[&[1, 2, 3, 4, 5, 6, 7, 8, 9], &[8], &[7], &[9], &[9]]),
    ("mangala", &[&[1, 2, 3, 4, 5, 6], &[4], &[5], &[2], &[6]]),
    ("avalanche", &[&[3], &[1], &[3], &[5]]),
    ("congkak", &[&[3], &[3], &[1], &[4]]),
];

fn open(app: &Running, command: &str, game: &str) {
    app.send(json!({ "type": command, "variant": game }));
}

fn pass(app: &Running, lessons: &[&[u64]]) {
    for right in lessons {
        app.sow(right[0]);
        app.ask("continueTutorial");
    }
}

fn detail(app: &Running) -> Value {
    app.table()["detail"].take()
}

#[test]
fn each_lesson_is_passed_by_its_own_pits_and_shows_one_after_a_miss() {
    let app = Running::new();
    for (game, course) in COURSES {
        for (index, right) in course.iter().enumerate() {
            for pit in 1..=9 {
                open(&app, "startTutorial", game);
                pass(&app, &course[..index]);
                let lesson = detail(&app);
                assert_eq!(app.table()["rules"], game);
                assert_eq!(lesson["number"], index + 1);
                assert_eq!(lesson["lessons"], course.len());
                let is_legal = app.try_sow(pit).is_ok();
                let passed = detail(&app)["attempt"]["passed"] == true;
                assert_eq!(passed, right.contains(&pit), "{}, pit {pit}", lesson["lesson"]);
                if is_legal && !passed {
                    app.ask("continueTutorial");
                    assert_eq!(detail(&app)["answer"], right[0]);
                }
            }
        }
    }
}

#[test]
fn a_finished_course_leaves_a_majority_counts_as_no_game_and_starts_over() {
    for (game, course) in COURSES {
        let app = Running::new();
        open(&app, "startTutorial", game);
        pass(&app, course);
        assert_eq!(detail(&app)["number"], course.len());
        let board = app.board();
        let store = |side: &str| board["stores"][side].as_u64().unwrap();
        let rows = ["s", "n"].into_iter().flat_map(|side| board["rows"][side].as_array().unwrap());
        let in_play: u64 = rows.filter_map(Value::as_u64).sum();
        assert!(store("s") > store("n") + in_play, "{game}");
        assert_eq!(app.view()["statistics"], json!([]));
        assert!(app.take_searches().is_empty());
        open(&app, "resumeTutorial", game);
        assert_eq!(detail(&app)["number"], 1);
    }
}

#[test]
fn each_course_keeps_its_own_step_across_a_restart() {
    let app = Running::new();
    app.ask("startTutorial");
    pass(&app, &[&[1]]);
    for (game, course) in COURSES {
        open(&app, "resumeTutorial", game);
        pass(&app, &course[..2]);
    }
    let app = app.restart();
    assert!(app.notices().is_empty());
    for (game, _) in COURSES {
        open(&app, "resumeTutorial", game);
        assert_eq!((&app.table()["rules"], &detail(&app)["number"]), (&json!(game), &json!(3)));
    }
    app.ask("resumeTutorial");
    assert_eq!(detail(&app)["lesson"], "freeTurn");
    assert_eq!(detail(&app)["cameFrom"], "classic");
}

#[test]
fn playing_again_starts_the_same_course_over() {
    let app = Running::new();
    open(&app, "startTutorial", "toguz");
    pass(&app, &[&[1]]);
    app.ask("playAgain");
    assert_eq!(detail(&app)["lesson"], "toguzSow");
}

#[test]
fn both_rules_of_classic_are_taught_by_one_course() {
    let app = Running::new();
    open(&app, "resumeTutorial", "kalah-empty");
    assert_eq!(detail(&app)["lesson"], "classicSow");
}
