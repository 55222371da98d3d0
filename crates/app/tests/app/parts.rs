//! One value that the app does not know costs only the part that holds it.

use serde_json::{Value, json};

use crate::support::{Disk, Running};

const ASIDE: &str = "save.damaged-1.json";

fn fixture() -> Value {
    serde_json::from_str(include_str!("../fixtures/save-1.json")).unwrap()
}

fn written(app: &Running) -> Value {
    serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap()
}

/// `save` with `value` at `pointer`, whether or not something was there.
fn with(mut save: Value, pointer: &str, value: Value) -> Value {
    let (parent, name) = pointer.rsplit_once('/').unwrap();
    match save.pointer_mut(parent).unwrap() {
        Value::Array(entries) => entries.insert(name.parse().unwrap(), value),
        fields => fields[name] = value,
    }
    save
}

/// Opens `save`, checks that it is kept and that the player is told once of `part`, and returns
/// what the app makes of it.
fn opened(save: &Value, part: &str) -> Value {
    let app = Running::on(&Disk::with_save(save));
    assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": [part] }]), "{save}");
    assert_eq!(app.disk.contents().files[ASIDE], save.to_string().as_bytes());
    app.ask("dismissNotices");
    assert!(app.notices().is_empty());
    let app = app.restart();
    assert!(app.notices().is_empty());
    written(&app)
}

fn whole() -> Value {
    written(&Running::on(&Disk::with_save(&fixture())))
}

#[test]
fn a_game_that_cannot_be_read_costs_only_itself() {
    for (pointer, value, game, part) in [
        ("/rivals/contest/game/rules", json!("bao"), "/rivals", "rivals"),
        ("/rivals/level", json!("legend"), "/rivals", "rivals"),
        ("/rivals/contest/game/pits/0", json!(99), "/rivals", "rivals"),
        ("/boss/boss", json!("kraken"), "/boss", "boss"),
        ("/boss/contest/game/pits/1", json!(8), "/boss", "boss"),
        ("/tutorial/lesson", json!("relay"), "/tutorial", "tutorial"),
        ("/twoPlayers/series/layout/game", json!("bao"), "/twoPlayers", "twoPlayers"),
        ("/puzzles/attempt/selection/theme", json!("relay"), "/puzzles/attempt", "puzzle"),
        ("/study", json!({ "game": 1 }), "/study", "study"),
    ] {
        let kept = opened(&with(fixture(), pointer, value), part);
        assert_eq!(kept, with(whole(), game, Value::Null), "{pointer}");
    }
}

#[test]
fn an_unknown_entry_or_field_costs_nothing_else() {
    let tally = |field, value| with(fixture()["statistics"][0].take(), field, json!(value));
    for (pointer, value, part) in [
        ("/mode", json!("tournament"), "mode"),
        ("/statistics/1", tally("/board", "moon"), "statistics"),
        ("/statistics/0", tally("/level", "legend"), "statistics"),
        ("/bossStars/kraken", json!(2), "bossStars"),
        ("/puzzles/solved/1", json!("x"), "puzzles"),
        ("/history/waiting/0", json!({ "id": "x" }), "history"),
        ("/trophies", json!([1]), "other"),
        ("/classic/contest/clock", json!(30), "other"),
        ("/statistics/1/rating", json!(1500), "other"),
    ] {
        assert_eq!(opened(&with(fixture(), pointer, value), part), whole(), "{pointer}");
    }
}

#[test]
fn one_half_solved_puzzle_costs_no_other() {
    let good = fixture()["puzzles"]["attempt"].take();
    let bad = with(good.clone(), "/game/pits/0", json!(5));
    let kept = opened(&with(fixture(), "/puzzles/begun", json!([bad, good])), "puzzle");
    assert_eq!(kept["puzzles"]["begun"], json!([good]));
}

#[test]
fn an_illegal_pit_leaves_a_new_game_of_classic_or_of_the_same_series() {
    for (game, lasting) in [("classic", "/statistics"), ("twoPlayers", "/twoPlayers/series")] {
        let kept =
            opened(&with(fixture(), &format!("/{game}/contest/game/pits"), json!([3, 7])), game);
        assert_eq!(kept[game]["contest"]["game"]["pits"], json!([]));
        assert_eq!(kept.pointer(lasting), whole().pointer(lasting));
    }
}

#[test]
fn what_is_left_out_stays_on_the_disk_wherever_a_save_is_cut_short() {
    let save = with(fixture(), "/boss/boss", json!("kraken"));
    for changes in 0..8 {
        let disk = Disk::with_save(&save);
        disk.contents().changes_left = Some(changes);
        let app = Running::on(&disk).restart();
        app.sow(6);
        assert_eq!(disk.contents().files[ASIDE], save.to_string().as_bytes(), "{changes} changes");
    }
}

#[test]
fn an_unknown_setting_is_set_aside_and_reported_once() {
    let disk = Disk::default();
    let stored = json!({ "version": 1, "theme": "sepia", "speed": "fast" });
    disk.contents().preferences = Some(stored.clone());
    let app = Running::on(&disk);
    assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": ["settings"] }]));
    assert_eq!(disk.contents().files["preferences.damaged-1.json"], stored.to_string().as_bytes());
    let app = app.restart();
    assert_eq!((app.notices().len(), &app.view()["settings"]["speed"]), (0, &json!("fast")));
}
