//! The puzzles of Oware, Toguz Kumalak and Mangala.

use mancala_engine::{VariantPuzzle, VariantTheme};
use mancala_rules::Side;
use serde_json::{Value, json};

use super::open;
use crate::support::{Disk, Running};

const WITH_PUZZLES: [&str; 3] = ["mangala", "oware", "toguz"];

fn ask(app: &Running, request: Value) -> Value {
    app.send(json!({ "type": "puzzle", "request": request }))
}

fn shelf(app: &Running) -> Value {
    ask(app, json!({ "kind": "list", "minutesEast": 0 }))["shelf"].take()
}

fn sum(listed: &Value, of: &str) -> usize {
    let groups = listed["groups"].as_array().unwrap();
    groups.iter().map(|group| group[of].as_u64().unwrap() as usize).sum()
}

fn listed(app: &Running, game: &str) -> Value {
    shelf(app)["games"].as_array().unwrap().iter().find(|it| it["game"] == game).unwrap().clone()
}

fn puzzles_of(game: &str) -> Vec<&'static VariantPuzzle> {
    VariantPuzzle::shipped().iter().filter(|puzzle| puzzle.variant().name() == game).collect()
}

#[test]
fn every_puzzle_is_listed_once_under_its_game() {
    let app = Running::new();
    let counts = WITH_PUZZLES.map(|game| sum(&listed(&app, game), "all"));
    assert_eq!(counts, WITH_PUZZLES.map(|game| puzzles_of(game).len()));
    let of_kalah = sum(&shelf(&app), "all");
    assert_eq!(of_kalah + counts.iter().sum::<usize>(), VariantPuzzle::shipped().len());
}

#[test]
fn a_games_puzzles_come_in_order_and_count_for_that_game_alone() {
    for game in WITH_PUZZLES {
        let app = Running::new();
        ask(&app, json!({ "kind": "start", "selection": { "game": game } }));
        for (number, puzzle) in (1..=3).zip(puzzles_of(game)) {
            let table = app.table();
            assert_eq!(
                [&table["rules"], &table["detail"]["number"]],
                [&json!(game), &json!(number)]
            );
            for made in puzzle.solution().moves().iter().filter(|made| made.side == Side::South) {
                app.sow(made.pit.number().into());
                app.run_searches();
            }
            ask(&app, json!({ "kind": "next" }));
        }
        let app = app.restart();
        assert_eq!([sum(&listed(&app, game), "solved"), sum(&shelf(&app), "solved")], [3, 0]);
    }
}

#[test]
fn every_sweep_is_played_out_on_the_board() {
    for game in WITH_PUZZLES {
        let app = Running::new();
        ask(&app, json!({ "kind": "start", "selection": { "game": game, "theme": "sweep" } }));
        let sweeps = puzzles_of(game).into_iter().filter(|it| it.theme() == VariantTheme::Sweep);
        let mut count = 0;
        for puzzle in sweeps {
            for made in puzzle.solution().moves().iter().filter(|made| made.side == Side::South) {
                app.sow(made.pit.number().into());
                app.run_searches();
            }
            assert_eq!(app.board()["turn"], Value::Null, "{}", puzzle.start());
            let status = json!({ "kind": "solved", "counted": true });
            assert_eq!(app.table()["detail"]["status"], status);
            ask(&app, json!({ "kind": "next" }));
            count += 1;
        }
        assert!(count > 0 && sum(&listed(&app, game), "solved") == count);
    }
}

#[test]
fn the_last_puzzle_of_a_list_leads_back_to_its_first() {
    let app = Running::new();
    for game in [json!(null), json!("oware")] {
        ask(&app, json!({ "kind": "start", "selection": { "game": game, "grade": "medium" } }));
        let first = app.board();
        let is_back = |_| {
            ask(&app, json!({ "kind": "next" }));
            let rules = app.table()["rules"].take();
            assert_eq!(WITH_PUZZLES.iter().any(|it| rules == *it), game == "oware");
            app.board() == first
        };
        assert!((0..100).any(is_back));
    }
}

#[test]
fn a_game_without_puzzles_is_refused() {
    let request = json!({ "kind": "start", "selection": { "game": "congkak" } });
    let app = Running::new();
    assert!(app.try_send(json!({ "type": "puzzle", "request": request })).is_err());
    assert_eq!(app.table()["mode"], "classic");
}

#[test]
fn version_4_of_the_save_opens_whole() {
    let fixture: Value = serde_json::from_str(include_str!("../../fixtures/save-4.json")).unwrap();
    let app = Running::on(&Disk::with_save(&fixture));
    assert!(app.notices().is_empty());
    let written: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    assert_eq!(written["puzzles"], fixture["puzzles"]);
    assert_eq!(sum(&listed(&app, "oware"), "solved"), 1);
    open(&app, "puzzle");
    let table = app.table();
    assert_eq!([&table["rules"], &table["detail"]["found"]], [&json!("toguz"), &json!(1)]);
    assert_eq!(table["awaitsPerson"], true);
}

#[test]
fn the_only_puzzle_of_its_group_can_be_skipped() {
    let app = Running::new();
    let selection = json!({ "game": "toguz", "grade": "hard", "theme": null });
    app.send(json!({ "type": "puzzle", "request": { "kind": "start", "selection": selection } }));
    let only = app.board();
    app.send(json!({ "type": "puzzle", "request": { "kind": "next" } }));
    assert!(app.board() != only && app.table()["rules"] == "toguz");
}
