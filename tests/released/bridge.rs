//! Today's app behind the `bridge` program, which is how the release was recorded.

use std::{
    env::consts::EXE_SUFFIX,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::compare::{describe, differences};

/// Where the clock stood for every recording: 15 January 2027, 08:00 UTC.
const NOW: &str = "1800000000000";
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Another of the workspace's programs, which cargo puts beside the bridge.
pub fn program(name: &str) -> Command {
    let path =
        Path::new(env!("CARGO_BIN_EXE_bridge")).with_file_name(format!("{name}{EXE_SUFFIX}"));
    assert!(path.exists(), "run `cargo build -p {name}` first");
    Command::new(path)
}

/// Dropping it ends the app with no warning.
pub struct Bridge {
    process: Child,
    messages: Receiver<Value>,
    /// Every update heard so far, oldest first.
    pub updates: Vec<Value>,
}

impl Bridge {
    pub fn open(folder: &Path) -> Bridge {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bridge"));
        command.arg(folder).arg(NOW).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut said = lines.map_while(|line| serde_json::from_str(&line.ok()?).ok());
            said.try_for_each(|message| sender.send(message))
        });
        let mut bridge = Bridge { process, messages, updates: Vec::new() };
        bridge.send(&Value::Null);
        bridge
    }

    /// Gives the line that answers `command`, with its `reply` or `error`.
    pub fn send(&mut self, command: &Value) -> Value {
        let request = json!({ "id": 1, "command": command });
        writeln!(self.process.stdin.as_ref().unwrap(), "{request}").unwrap();
        loop {
            let message = self.hear().unwrap_or_else(|| panic!("no answer to {command}"));
            if message["id"] == 1 {
                return message;
            }
        }
    }

    /// Searches and servers answer in their own time, so this hears the app until what `today`
    /// makes of it keeps `released`. It fails, naming `place`, if the app falls silent first.
    pub fn hear_until(&mut self, released: &Value, today: impl Fn(&Self) -> Value, place: String) {
        while let found @ [_, ..] = &differences(released, &today(self))[..] {
            assert!(self.hear().is_some(), "{place}\n{}", describe(found));
        }
    }

    fn hear(&mut self) -> Option<Value> {
        let message = self.messages.recv_timeout(PATIENCE).ok()?;
        self.updates.extend(message.get("update").cloned());
        Some(message)
    }

    pub fn latest(&self) -> &Value {
        self.updates.last().expect("connecting brings an update")
    }

    pub fn view(&self) -> &Value {
        &self.latest()["view"]
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}
