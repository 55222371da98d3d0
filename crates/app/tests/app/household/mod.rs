//! Several players on one device, and their backups.

mod files;
mod in_play;
mod merging;
mod players;
mod results;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    history::listed,
    support::{Disk, Running},
};

const BACKUP: &str = include_str!("../../fixtures/backup-1.mancala-backup");
const TIME: i64 = 1_800_000_000_000;

/// A device whose clock is `days` ahead of the others', so that its games are its own.
fn device(days: i64) -> Running {
    Running::at_time(&Disk::default(), TIME + days * 86_400_000)
}

fn ask(app: &Running, request: Value) -> Value {
    app.send(json!({ "type": "household", "request": request }))
}

/// The kind of the fault, or else of the bad input, or else the error's code.
fn refusal(app: &Running, request: Value) -> String {
    let error =
        json!(app.try_send(json!({ "type": "household", "request": request })).unwrap_err());
    let names = [&error["cause"]["fault"]["kind"], &error["cause"]["kind"], &error["code"]];
    names.into_iter().find_map(Value::as_str).unwrap().into()
}

fn add(app: &Running, name: &str) {
    ask(app, json!({ "kind": "add", "name": name, "portrait": "lynx" }));
}

fn rename(app: &Running, player: u64, name: &str) {
    ask(app, json!({ "kind": "edit", "player": player, "name": name, "portrait": "otter" }));
}

fn switch(app: &Running, player: u64) {
    ask(app, json!({ "kind": "switch", "player": player }));
}

fn back_up(app: &Running) -> String {
    ask(app, json!({ "kind": "backUp" }))["text"].as_str().unwrap().into()
}

/// What it did for each player.
fn restore(app: &Running, text: &str) -> Value {
    ask(app, json!({ "kind": "restore", "text": text }))["players"].take()
}

/// Restores twice, and checks that the second time changes nothing.
fn merge(here: &Running, there: &Running) -> Value {
    let text = back_up(there);
    let done = restore(here, &text);
    let once = (here.view(), back_up(here));
    assert_eq!(restore(here, &text)[0]["games"], 0);
    assert_eq!((here.view(), back_up(here)), once);
    done
}

fn rated_games(app: &Running) -> Value {
    app.view()["ratings"][0]["games"].take()
}

fn names(app: &Running) -> Value {
    let players = app.view()["household"]["players"].take();
    players.as_array().unwrap().iter().map(|player| player["name"].clone()).collect()
}

fn play(app: &Running, games: usize) {
    for _ in 0..games {
        app.send(json!({ "type": "playPepper", "board": null }));
        app.play_out();
    }
}

fn played(app: &Running) -> u64 {
    let tallies = app.view()["statistics"].take();
    tallies.as_array().unwrap().iter().map(|tally| tally["played"].as_u64().unwrap()).sum()
}

fn ids(app: &Running) -> Vec<Value> {
    listed(app, json!({})).iter().map(|game| game["key"]["id"].clone()).collect()
}

fn files(disk: &Disk) -> BTreeMap<String, Vec<u8>> {
    disk.contents().files.clone()
}

fn copy_of(disk: &Disk) -> Disk {
    let (copy, preferences) = (Disk::default(), disk.contents().preferences.clone());
    copy.contents().files = files(disk);
    copy.contents().preferences = preferences;
    copy
}

fn stored(disk: &Disk, name: &str) -> Value {
    serde_json::from_slice(&files(disk)[name]).unwrap()
}

fn store(disk: &Disk, name: &str, text: impl ToString) {
    disk.contents().files.insert(name.into(), text.to_string().into());
}
