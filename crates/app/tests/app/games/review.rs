use mancala_engine::{Stop, review_variant};
use mancala_rules::VariantRecord;
use serde_json::{Value, json};

use super::{CHASE, CHASE_PITS, GAMES, last_pit, two_at};
use crate::{
    history::listed,
    review::{ask, detail, go},
    support::Running,
};

const ENDGAMES: [&str; 5] = [
    "0,0,1,2,1,2/1,1,0,0,1,2 19 18 s",
    "0,0,0,0,0,0,1,2,3/1,3,0,0,0,0,1,0,2 74 75 s",
    "0,0,1,2,1,2/1,1,0,0,1,2 19 18 s",
    "0,0,1,2,1,2/1,1,0,0,1,2 19 18 s",
    "0,0,0,1,2,1,2/0,1,1,0,0,1,2 44 43 s",
];
/// Pit 9 takes ten and wins. After pit 1, North sows those away and keeps enough.
const NINTH_PIT_WINS: &str = "1,0,0,0,0,0,0,0,1/9,0,0,0,0,0,0,0,0 72 79 s";

pub fn written(app: &Running) -> String {
    let write = json!({ "kind": "write", "names": { "s": "A", "n": "B" }, "date": "2027.01.15" });
    ask(app, write)["text"].as_str().unwrap().into()
}

#[test]
fn every_game_is_reviewed_from_the_history_as_the_engine_reviews_its_record() {
    for (game, start) in GAMES.into_iter().zip(ENDGAMES) {
        let app = two_at(game, start);
        app.play_out();
        assert_eq!(app.table()["canReview"], true);
        let end = app.board();
        ask(&app, json!({ "kind": "kept", "key": listed(&app, json!({}))[0]["key"] }));
        app.run_searches();

        let text = written(&app);
        let record = VariantRecord::read_all(text.as_bytes()).unwrap().remove(0);
        let expected = review_variant(record.game(), &Stop::default(), |_| {});
        assert_eq!(
            (&detail(&app)["review"], &detail(&app)["done"]),
            (&json!(expected), &json!(true))
        );

        ask(&app, json!({ "kind": "record", "bytes": text.as_bytes() }));
        (1..=record.game().moves().len()).for_each(|to| go(&app, to));
        assert_eq!(app.restart().board(), end, "{game}");
    }
}

#[test]
fn every_game_is_explored_and_played_on() {
    for (game, start) in GAMES.into_iter().zip(ENDGAMES) {
        let app = Running::new();
        super::sending::open_link(&app, &two_at(game, start).ask("listLinks")["position"]);
        app.run_searches();
        let pits = |list: &Value| {
            let pits = list.as_array().unwrap().iter().map(|it| it["pit"].as_u64());
            std::collections::BTreeSet::from_iter(pits)
        };
        assert_eq!(pits(&detail(&app)["values"]), pits(&app.board()["moves"]), "{game}");
        ask(&app, json!({ "kind": "playOn", "level": "gentle" }));
        app.play_out();
        assert!(app.table()["ending"].is_object());
        assert_eq!(app.view()["statistics"], json!([]));
    }
}

#[test]
fn a_better_line_and_a_second_try_from_the_ninth_pit_survive_a_restart() {
    let app = two_at("toguz", NINTH_PIT_WINS);
    app.sow(1);
    super::sending::open_link(&app, &app.ask("listLinks")["game"]);
    app.run_searches();
    go(&app, 1);
    ask(&app, json!({ "kind": "line", "better": true }));
    let app = app.restart();
    assert_eq!(detail(&app)["activity"]["pits"][0], 9);

    app.run_searches();
    ask(&app, json!({ "kind": "retry", "at": 1 }));
    let app = app.restart();
    assert!(detail(&app)["activity"]["sound"].as_array().unwrap().contains(&json!(9)));
    app.sow(9);
    assert_eq!(app.board()["winner"], "s");
}

#[test]
fn exploring_remembers_the_positions_that_led_to_it() {
    let app = two_at("oware", CHASE);
    CHASE_PITS.into_iter().for_each(|pit| app.sow(pit));
    ask(&app, json!({ "kind": "table" }));
    go(&app, 11);
    ask(&app, json!({ "kind": "explore" }));
    app.run_searches();
    assert_eq!(detail(&app)["values"][0]["standing"]["lead"], 0);
    app.sow(last_pit(&app));
    assert_eq!(app.table()["ending"]["reason"]["kind"], "repetition");
}

#[test]
fn the_best_whole_turn_stays_while_it_is_followed_and_goes_when_it_is_left() {
    let app = Running::new();
    let record = "[Rules \"avalanche\"]\n2,0,2,1/3,0,1,1 6 4 s";
    app.send(
        json!({ "type": "review", "request": { "kind": "record", "bytes": record.as_bytes() } }),
    );
    app.run_searches();
    let mut turn = app.table()["detail"]["bestTurn"].take();
    let first = turn["pits"].as_array_mut().unwrap().remove(0);
    app.sow(first.as_u64().unwrap());
    assert_eq!(app.table()["detail"]["bestTurn"], turn);
    app.ask("undo");
    assert!(app.table()["detail"]["bestTurn"].is_null());
}
