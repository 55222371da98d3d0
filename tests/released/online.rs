//! The online view and answers keep the release's fields, against today's server.
//!
//! Ids, times and who moves first are the server's choice, so shapes are compared, not values.

use std::{
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Stdio},
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    bridge::{Bridge, program},
    device::{Device, FIXTURES},
    transcript::{fill, lines, take_changes},
};

struct Server(Child);

impl Server {
    /// Gives its address too. It has one promotion to show.
    fn start(folder: &Path) -> (Server, String) {
        let run = |arguments: &[&str]| {
            let mut command = program("mancala-server");
            command.arg("--database").arg(folder.join("server.db")).args(arguments);
            command.stdout(Stdio::null()).stderr(Stdio::piped());
            Server(command.spawn().unwrap())
        };
        let mut server = run(&["--listen", "127.0.0.1:0"]);
        let mut log = BufReader::new(server.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        let listening = log.find(|line| line.contains("listening")).unwrap();
        thread::spawn(move || log.for_each(drop));
        assert!(run(&["promote", "Club night", "Fridays at seven"]).0.wait().unwrap().success());
        let listening: Value = serde_json::from_str(&listening).unwrap();
        (server, listening["address"].as_str().unwrap().into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// Makes every number 0, and every text empty but those that say which case this is.
fn shape(value: &Value) -> Value {
    let field = |(name, value): (&String, &Value)| match name.as_str() {
        "kind" | "code" | "connection" => (name.clone(), value.clone()),
        _ => (name.clone(), shape(value)),
    };
    match value {
        Value::Object(fields) => fields.iter().map(field).collect(),
        Value::Array(items) => items.iter().map(shape).collect(),
        Value::String(_) => json!(""),
        Value::Number(_) => json!(0),
        Value::Bool(_) | Value::Null => value.clone(),
    }
}

/// The shapes of the online view, and of the answer with this ticket once it has come.
fn shapes(app: &Bridge, ticket: usize) -> Value {
    let lists = app.updates.iter().filter_map(|one| one["view"]["online"]["answers"].as_array());
    let answered = lists.flatten().find(|answered| answered["ticket"] == ticket);
    let mut online = shape(&app.view()["online"]);
    online["answers"] = json!([]);
    json!({ "online": online, "answer": answered.map(|answered| shape(&answered["answer"])) })
}

/// Makes a game's first moves, each on the device whose turn it is.
fn play(apps: &mut BTreeMap<&str, Bridge>, pits: &[Value]) {
    for (made, pit) in pits.iter().enumerate() {
        let mut seated = apps.values_mut().filter(|app| app.view()["table"]["mode"] == "online");
        let mover = seated.find_map(|app| {
            let sowings = |app: &Bridge| app.view()["table"]["sowings"].clone();
            app.hear_until(&json!(made), sowings, "the moves made".into());
            (app.view()["table"]["awaitsPerson"] == true).then_some(app)
        });
        let mover = mover.unwrap();
        let revision = mover.latest()["revision"].clone();
        mover.send(&json!({ "type": "sow", "pit": pit, "revision": revision }));
    }
    // The last move is made only once the server has passed it on.
    for app in apps.values_mut().filter(|app| app.view()["table"]["mode"] == "online") {
        let confirmed = |app: &Bridge| app.view()["online"]["game"]["game"]["pits"].clone();
        app.hear_until(&json!(pits), confirmed, "the moves confirmed".into());
    }
}

#[test]
fn two_accounts_from_sign_up_to_deletion_see_every_released_field() {
    let folder = TempDir::new().unwrap();
    let (_server, address) = Server::start(folder.path());
    let devices = ["Ada", "Boris", "Spare"].map(|name| (name, Device::unused()));
    let mut apps = BTreeMap::from_iter(devices.iter().map(|(name, device)| {
        device.choose_server(&address);
        (*name, device.launch())
    }));
    let mut views = BTreeMap::<String, Value>::new();

    let transcript = fs::read_to_string(Path::new(FIXTURES).join("online.jsonl")).unwrap();
    for (mut line, number) in lines(&transcript).zip(1..) {
        if let Some(pits) = line["sow"].as_array() {
            play(&mut apps, pits);
            continue;
        }
        let latest = apps.iter().map(|(&name, app)| (name, app.latest().clone())).collect();
        let request = fill(&line["request"], &latest);
        let player = line["player"].as_str().unwrap().to_owned();
        let app = apps.get_mut(player.as_str()).unwrap();
        if !request.is_null() {
            let sent = app.send(&json!({ "type": "online", "request": request, "ticket": number }));
            assert_eq!(sent["reply"]["type"], "done", "{request}: {sent}");
        }
        let view = views.entry(player).or_default();
        take_changes(&mut line, view);
        let released = json!({ "online": view, "answer": line["answer"] });
        app.hear_until(&released, |app| shapes(app, number), format!("online.jsonl:{number}"));
    }
}
