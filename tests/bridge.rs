//! Serves the real app over standard input and output, one JSON object a line, so that page tests
//! in Chromium play against the same code as the window. `bridge FOLDER [MILLISECONDS]`: the
//! second argument stops the clock at that time, which makes every game repeatable.
//!
//! `{"id": 1}` connects and `{"id": 2, "command": …}` sends. Each is answered by its `id` with a
//! `reply` or an `error`; updates come as `{"update": …}`.

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
};

use mancala_app::{App, Clock, Folder, Host, PreferenceStore, SystemClock};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Request {
    id: u64,
    command: Option<Value>,
}

struct PreferenceFile(PathBuf);

impl PreferenceStore for PreferenceFile {
    fn load(&self) -> Option<Value> {
        serde_json::from_slice(&fs::read(&self.0).ok()?).ok()
    }

    fn save(&self, value: Value) -> io::Result<()> {
        fs::write(&self.0, value.to_string())
    }
}

struct StoppedClock(i64);

impl Clock for StoppedClock {
    fn now(&self) -> i64 {
        self.0
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("usage: bridge FOLDER [MILLISECONDS]")?);
    let clock: Box<dyn Clock> = match arguments.next() {
        Some(time) => Box::new(StoppedClock(time.parse()?)),
        None => Box::new(SystemClock),
    };
    let app = App::open(Host {
        preferences: Box::new(PreferenceFile(folder.join("preferences.json"))),
        storage: Box::new(Folder::open(folder)),
        clock,
    });
    for line in io::stdin().lines() {
        let Request { id, command } = serde_json::from_str(&line?)?;
        say(&match command.map(serde_json::from_value) {
            None => {
                app.connect(|update| say(&json!({ "update": update })));
                json!({ "id": id })
            }
            Some(Ok(command)) => match app.send(command) {
                Ok(reply) => json!({ "id": id, "reply": reply }),
                Err(error) => json!({ "id": id, "error": error }),
            },
            Some(Err(error)) => json!({ "id": id, "error": error.to_string() }),
        });
    }
    Ok(())
}

fn say(message: &Value) {
    // A closed pipe means that the test is over, and standard input will say so too.
    let _ = writeln!(io::stdout().lock(), "{message}");
}
