//! The app with none of the system's threads, sockets or time, as it runs in a browser.

use std::{
    io,
    sync::{Arc, Mutex},
};

use mancala_app::{
    App, Dial, Hangup, Host, Job, JobFailure, JobRunner, Network, Reporter, Socket, SocketListener,
};
use mancala_engine::{Puzzle, Stop};
use serde_json::{Value, json};

use crate::support::{Disk, Running, StoppedClock};

/// Holds what the app hands out, for the test to act on.
#[derive(Clone, Default)]
struct Outside(Arc<Mutex<Held>>);

#[derive(Default)]
struct Held {
    jobs: Vec<(String, Reporter)>,
    dialled: Vec<(Dial, SocketListener)>,
    sent: Vec<Value>,
    view: Value,
    revision: Value,
}

impl JobRunner for Outside {
    fn start(&self, job: Job, reporter: Reporter) {
        self.0.lock().unwrap().jobs.push((json!(job).to_string(), reporter));
    }
}

impl Network for Outside {
    fn connect(&self, dial: Dial, listener: SocketListener) -> io::Result<Box<dyn Socket>> {
        self.0.lock().unwrap().dialled.push((dial, listener));
        Ok(Box::new(self.clone()))
    }

    fn now(&self) -> i64 {
        0
    }
}

impl Socket for Outside {
    fn send(&self, text: String) {
        self.0.lock().unwrap().sent.push(serde_json::from_str(&text).unwrap());
    }
}

impl Outside {
    fn open() -> (Outside, App) {
        let (outside, disk) = (Outside::default(), Disk::default());
        let (storage, preferences) = (Box::new(disk.clone()), Box::new(disk));
        let host = Host { storage, preferences, clock: Box::new(StoppedClock) };
        let app = App::new(host, Box::new(outside.clone()), Box::new(outside.clone()));
        let held = outside.0.clone();
        app.connect(move |update| {
            let mut held = held.lock().unwrap();
            (held.revision, held.view) = (json!(update.revision), json!(update.view));
        });
        (outside, app)
    }

    fn take<T>(&self, part: impl FnOnce(&mut Held) -> T) -> T {
        part(&mut self.0.lock().unwrap())
    }

    /// Each job and each finding passes through text, and shares no flag with the app.
    fn run_jobs(&self) {
        while let Some((text, reporter)) = self.take(|held| held.jobs.pop()) {
            serde_json::from_str::<Job>(&text).unwrap().run(&Stop::default(), |finding| {
                reporter.report(serde_json::from_str(&json!(finding).to_string()).unwrap());
            });
        }
    }
}

fn send(app: &App, command: Value) {
    app.send(serde_json::from_value(command).unwrap()).unwrap();
}

#[test]
fn searches_that_travel_as_text_give_what_those_on_threads_do() {
    let review = |request: Value| json!({ "type": "review", "request": request });
    let record = "[Start \"0,0,1,3,6,0/1,0,2,1,0,0 17 17 s\"]\n5 3";
    let ninth_pits = "[Rules \"toguz\"]
        [Start \"0,0,0,0,0,0,0,0,3/0,0,0,0,0,0,0,0,4 77 78 s\"]\n9 9";
    let puzzle = &Puzzle::shipped()[0];
    let wrong = puzzle.start().legal_pits().find(|&pit| pit != puzzle.solution().sowings()[0].pit);
    let commands = [
        json!({ "type": "changeSettings", "changes": { "level": "sharp" } }),
        json!({ "type": "playPepper", "board": "sprint" }),
        json!({ "type": "sow", "pit": 1 }),
        json!({ "type": "hint" }),
        review(json!({ "kind": "record", "bytes": record.as_bytes() })),
        review(json!({ "kind": "explore" })),
        review(json!({ "kind": "record", "bytes": ninth_pits.as_bytes() })),
        review(json!({ "kind": "explore" })),
        review(json!({ "kind": "playOn", "level": "gentle" })),
        json!({ "type": "hint" }),
        json!({ "type": "sow", "pit": 9 }),
        json!({ "type": "puzzle", "request": { "kind": "start", "selection": {} } }),
        json!({ "type": "sow", "pit": wrong }),
    ];
    let ((outside, app), on_threads) = (Outside::open(), Running::new());
    for mut command in commands {
        command["revision"] = outside.take(|held| held.revision.clone());
        send(&app, command.clone());
        outside.run_jobs();
        on_threads.send(command.clone());
        on_threads.run_searches();
        assert_eq!(outside.take(|held| held.view.clone()), on_threads.view(), "{command}");
    }
    assert!(on_threads.table()["detail"]["status"]["answer"].is_object());
}

#[test]
fn a_job_that_cannot_be_stopped_changes_nothing_after_undo() {
    let (outside, app) = Outside::open();
    send(&app, json!({ "type": "sow", "pit": 1, "revision": 0 }));
    send(&app, json!({ "type": "undo" }));
    assert!(outside.take(|held| held.jobs[0].1.stop().is_stopped()));
    outside.run_jobs();
    assert_eq!(outside.take(|held| held.view["table"]["sowings"].clone()), 0);
}

#[test]
fn a_search_that_fails_is_told_of_until_it_is_tried_again_or_no_longer_wanted() {
    let (outside, app) = Outside::open();
    let view = || outside.take(|held| held.view.clone());
    let fail = |cause| outside.take(|held| held.jobs.pop()).unwrap().1.fail(cause);
    let play = |mut command: Value| {
        command["revision"] = outside.take(|held| held.revision.clone());
        send(&app, command);
    };
    play(json!({ "type": "sow", "pit": 1 }));
    fail(JobFailure::Download);
    assert_eq!(view()["notices"], json!([{ "kind": "searchFailed", "failure": "download" }]));
    play(json!({ "type": "retrySearches" }));
    play(json!({ "type": "retrySearches" }));
    assert_eq!((&view()["notices"], outside.take(|held| held.jobs.len())), (&json!([]), 1));
    outside.run_jobs();
    assert_eq!(view()["table"]["awaitsPerson"], true);

    for again in ["hint", "retrySearches"] {
        play(json!({ "type": "hint" }));
        fail(JobFailure::Crash);
        assert_eq!(view()["table"]["hint"]["kind"], "none");
        assert_eq!(view()["notices"][0]["failure"], "crash");
        play(json!({ "type": again }));
        outside.run_jobs();
        assert_eq!(view()["table"]["hint"]["kind"], "found");
        assert_eq!(view()["notices"], json!([]));
        play(json!({ "type": "undo" }));
    }

    play(json!({ "type": "sow", "pit": 1 }));
    fail(JobFailure::Crash);
    play(json!({ "type": "undo" }));
    assert_eq!(view()["notices"], json!([]));
}

#[test]
fn a_warm_up_that_fails_troubles_nobody() {
    let (outside, app) = Outside::open();
    send(
        &app,
        json!({ "type": "changeSettings", "changes": { "level": "master", "first": "you" } }),
    );
    send(&app, json!({ "type": "playPepper", "board": "sprint" }));
    let (job, reporter) = outside.take(|held| held.jobs.pop()).unwrap();
    assert!(job.contains("warmMaster"));
    reporter.fail(JobFailure::Download);
    assert_eq!(outside.take(|held| held.view["notices"].clone()), json!([]));
}

#[test]
fn online_play_goes_through_the_network_that_it_is_given() {
    let (outside, app) = Outside::open();
    let connect = json!({ "type": "online", "request": { "kind": "connect" }, "ticket": 1 });
    let problem = || outside.take(|held| held.view["online"]["problem"]["code"].clone());
    send(&app, json!({ "type": "changeSettings", "changes": { "server": "one.invalid" } }));
    send(&app, connect.clone());
    let (dial, first) = outside.take(|held| held.dialled.remove(0));
    assert_eq!(dial.url, "wss://one.invalid/play");
    assert_eq!(outside.take(|held| held.sent[0]["request"]["type"].clone()), "hello");

    send(&app, json!({ "type": "changeSettings", "changes": { "server": "two.invalid" } }));
    send(&app, connect);
    first.hang_up(Hangup::Dropped);
    assert_eq!(problem(), json!(null), "a socket that was replaced is not heard");

    let (_, second) = outside.take(|held| held.dialled.remove(0));
    second.hang_up(Hangup::Untrusted { cause: String::new() });
    assert_eq!(problem(), "untrusted");
}
