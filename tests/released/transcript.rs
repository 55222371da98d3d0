//! Sends the commands of a recording to today's app, and expects what the release answered.

use serde_json::{Value, json};

use crate::{bridge::Bridge, corrections::correct, device::Device};

/// Replays all of `name`, and gives the app as that leaves it.
pub fn replay(device: &Device, name: &str) -> Bridge {
    let mut app = device.launch();
    let (mut view, mut heard) = (Value::Null, 0);
    for (mut released, number) in lines(&device.fixture(name)).zip(1..) {
        take_changes(&mut released, &mut view);
        released["view"] = view.clone();
        correct(name, number, &mut released);
        let command = fill(&take(&mut released, "command"), app.latest());
        // The first line is the launch.
        let answer = if command.is_null() { json!({}) } else { app.send(&command) };
        let today = |app: &Bridge| outcome(app, heard, &answer);
        app.hear_until(&complete(released), today, format!("{name}:{number}: {command}"));
        heard = app.updates.len();
    }
    app
}

pub fn lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// Moves a line's `changes` into the view that the lines before it left.
pub fn take_changes(line: &mut Value, view: &mut Value) {
    for (place, value) in take(line, "changes").as_object().into_iter().flatten() {
        *view.pointer_mut(place).unwrap() = value.clone();
    }
}

/// Replaces each field that is `@` and a JSON pointer with what `source` has there.
pub fn fill(command: &Value, source: &Value) -> Value {
    let mut command = command.clone();
    for value in command.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
        if let Some(place) = value.as_str().and_then(|text| text.strip_prefix('@')) {
            *value = source.pointer(place).unwrap_or_else(|| panic!("no {place}")).clone();
        }
    }
    command
}

/// Removes what depends on how long the silent server has been waited for, and the answers, which
/// one update alone carries.
fn steady(mut view: Value) -> Value {
    for name in ["connection", "problem", "answers"] {
        take(&mut view["online"], name);
    }
    view
}

fn take(object: &mut Value, name: &str) -> Value {
    object.as_object_mut().unwrap().remove(name).unwrap_or_default()
}

/// Puts in what a recorded line leaves out as empty or false.
fn complete(mut line: Value) -> Value {
    let mut whole = json!({ "steps": [], "answers": [], "jump": false, "revised": false });
    line["view"] = steady(line["view"].take());
    whole.as_object_mut().unwrap().append(line.as_object_mut().unwrap());
    whole
}

/// What has come of a command, in the form of a recorded line. `heard` updates came before it.
fn outcome(app: &Bridge, heard: usize, answer: &Value) -> Value {
    let (before, since) = app.updates.split_at(heard);
    let joined = |place| -> Value {
        let lists = since.iter().filter_map(|update| update.pointer(place)?.as_array());
        lists.flatten().cloned().collect()
    };
    let revision = |update: &Value| update["revision"].as_u64().unwrap();
    let mut outcome = answer.clone();
    outcome["steps"] = joined("/steps");
    outcome["answers"] = joined("/view/online/answers");
    outcome["jump"] = since.iter().any(|update| update["jump"] == true).into();
    outcome["revised"] =
        before.last().is_some_and(|it| revision(it) < revision(app.latest())).into();
    outcome["view"] = app.view().clone();
    outcome
}
