use mancala_rules::{Setup, VariantGame};
use serde_json::{Value, json};

use super::{GAMES, card, choice, last_pit, open, play};
use crate::{
    history::listed,
    support::{Disk, Running},
};

fn save(app: &Running) -> Value {
    serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap()
}

fn avalanche_setup(app: &Running) -> Setup {
    let game = save(app)["avalanche"]["contest"]["game"].take();
    *serde_json::from_value::<VariantGame>(game).unwrap().setup()
}

#[test]
fn each_game_waits_in_its_own_slot_across_a_restart() {
    let app = Running::new();
    let classic = app.board();
    let starts = GAMES.map(|game| card(&app, game)["start"].take());
    let boards = GAMES.map(|game| {
        assert_eq!(card(&app, game)["inPlay"], false);
        play(&app, game);
        assert_eq!(app.board()["turn"], "s", "the person starts");
        app.sow(last_pit(&app));
        app.run_searches();
        app.board()
    });
    let app = app.restart();
    assert_eq!(app.table()["mode"], "congkak");
    for ((game, start), board) in GAMES.iter().zip(starts).zip(boards) {
        let expected = json!({
            "mode": game, "choice": choice(game), "start": start, "board": board,
            "inPlay": true, "match": null,
        });
        assert_eq!(card(&app, game), expected);
        open(&app, game);
        assert_eq!((app.board(), app.table()["rules"].take()), (board, json!(game)));
    }
    open(&app, "classic");
    assert_eq!(app.board(), classic);
}

#[test]
fn the_cards_of_a_first_launch_show_every_start() {
    let cards = Running::new().ask("gameCards")["cards"].take();
    let row = |card: &Value| json!([card["mode"], card["start"]["rows"]["s"], card["inPlay"]]);
    let expected = [
        json!(["classic", vec![4; 6], true]),
        json!(["rivals", vec![7; 7], false]),
        json!(["oware", vec![4; 6], false]),
        json!(["toguz", vec![9; 9], false]),
        json!(["mangala", vec![4; 6], false]),
        json!(["avalanche", vec![4; 6], false]),
        json!(["congkak", vec![7; 7], false]),
    ];
    assert_eq!(Vec::from_iter(cards.as_array().unwrap().iter().map(row)), expected);
}

#[test]
fn every_game_has_hints_undo_a_tally_and_its_place_in_the_history() {
    let app = Running::new();
    for game in GAMES {
        play(&app, game);
        let start = app.board();
        app.hint();
        app.run_searches();
        app.sow(app.table()["hint"]["pit"].as_u64().unwrap());
        app.run_searches();
        app.ask("undo");
        assert_eq!(app.board(), start, "{game}");
        app.play_out();
        assert_eq!(app.table()["detail"]["tally"]["variant"], game);
        assert_eq!(card(&app, game)["inPlay"], false);
        let [row] = &listed(&app, json!({ "mode": game }))[..] else { panic!("one of {game}") };
        assert_eq!((&row["rules"], &row["stores"]), (&json!(game), &app.board()["stores"]));
        assert_eq!(row["deal"], game == "avalanche");
    }
    assert_eq!(app.view()["statistics"].as_array().unwrap().len(), 5);
    assert!(listed(&app, json!({ "mode": "classic" })).is_empty());
}

#[test]
fn every_level_plays_every_game() {
    let endgames = [
        "0,0,0,1,0,2/0,0,1,0,1,0 21 22 n",
        "0,0,0,0,0,0,0,1,2/0,0,0,0,0,0,0,1,1 78 79 n",
        "0,0,0,1,0,2/0,0,1,0,1,0 21 22 n",
        "0,0,0,1,0,2/0,0,1,0,1,0 21 22 n",
        "0,0,0,0,1,0,2/0,0,0,1,0,1,0 46 47 n",
    ];
    for (game, start) in GAMES.into_iter().zip(endgames) {
        for level in ["gentle", "steady", "sharp", "master"] {
            let contest = super::contest(json!({ "rules": game, "start": start, "pits": [] }));
            let app = super::resumed(game, json!({ "level": level, "contest": contest }));
            app.run_searches();
            let table = app.table();
            assert_eq!(table["lastRun"][0].as_str().map(|pit| &pit[..1]), Some("n"), "{game}");
            assert_eq!(table["detail"]["perfect"], false, "she claims it only from the start");
        }
    }
}

#[test]
fn avalanche_deals_anew_and_fairly_for_whoever_opens_and_has_one_tally() {
    let app = Running::new();
    app.set(json!({ "first": "takeTurns" }));
    play(&app, "avalanche");
    let first = avalanche_setup(&app);
    app.play_out();
    app.ask("playAgain");
    let second = avalanche_setup(&app);
    assert!(first.is_deal() && second.is_deal() && second.mirrored() != first);
    assert_eq!((&app.board()["turn"], &app.table()["detail"]["deal"]), (&json!("n"), &json!(true)));

    app.send(json!({ "type": "playGame", "choice": { "game": "avalanche", "deal": false } }));
    app.play_out();
    assert_eq!(app.table()["detail"]["tally"]["played"], 2);
    app.ask("playAgain");
    assert_eq!(app.board()["rows"], json!({ "s": vec![4; 6], "n": vec![4; 6] }));
}

fn fixture() -> Value {
    serde_json::from_str(include_str!("../../fixtures/save-3-games.json")).unwrap()
}

#[test]
fn a_save_with_all_five_games_in_play_opens_whole() {
    let app = Running::on(&Disk::with_save(&fixture()));
    assert!(app.notices().is_empty());
    for (name, value) in fixture().as_object().unwrap().iter().filter(|it| it.0 != "version") {
        assert_eq!(&save(&app)[name], value, "{name}");
    }
    for game in GAMES {
        open(&app, game);
        assert_eq!(app.table()["canUndo"], true, "{game}");
    }
    assert_eq!(card(&app, "mangala")["match"]["game"], 2);
}

#[test]
fn a_damaged_game_is_named_and_costs_no_other() {
    let mut damaged = fixture();
    damaged["oware"]["contest"]["game"]["pits"][0] = json!(9);
    damaged["mangala"]["match"]["earlier"] = json!(vec!["win"; 5]);
    let app = Running::on(&Disk::with_save(&damaged));
    assert_eq!(
        app.view()["notices"],
        json!([{ "kind": "setAside", "parts": ["oware", "mangala"] }])
    );
    assert_eq!(
        GAMES.map(|game| card(&app, game)["inPlay"].take()),
        [false, true, false, true, true]
    );
}
