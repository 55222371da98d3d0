use std::{
    env::consts::EXE_SUFFIX,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

use super::wait_for;

/// A `mancala-server` process with a database of its own.
pub struct Server {
    /// `None` while it is dead. Each start takes a new port.
    pub address: Arc<Mutex<Option<String>>>,
    log: Arc<Mutex<Vec<String>>>,
    process: Option<Child>,
    folder: TempDir,
}

impl Server {
    pub fn start() -> Server {
        let folder = TempDir::new().unwrap();
        let mut server =
            Server { address: Arc::default(), log: Arc::default(), process: None, folder };
        server.revive();
        server
    }

    pub fn kill(&mut self) {
        *self.address.lock().unwrap() = None;
        if let Some(mut process) = self.process.take() {
            let _ = (process.kill(), process.wait());
        }
    }

    pub fn revive(&mut self) {
        self.log = Arc::default();
        let mut command = self.command();
        command.args(["--listen", "127.0.0.1:0", "--log", "debug"]).stderr(Stdio::piped());
        let mut process = command.spawn().expect("run `cargo build -p mancala-server` first");
        let (lines, log) = (BufReader::new(process.stderr.take().unwrap()), self.log.clone());
        self.process = Some(process);
        thread::spawn(move || {
            lines.lines().map_while(Result::ok).for_each(|line| log.lock().unwrap().push(line));
        });
        let address = wait_for(|| {
            let log = self.log();
            let mut lines = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
            lines.find(|line| line["message"] == "listening")?["address"].as_str().map(Into::into)
        });
        *self.address.lock().unwrap() = Some(address);
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().join("\n")
    }

    /// Runs an operator's command, which must succeed.
    pub fn operate(&self, arguments: &[&str]) -> Value {
        let output = self.command().arg("--json").args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn command(&self) -> Command {
        let bridge = Path::new(env!("CARGO_BIN_EXE_bridge"));
        let mut command =
            Command::new(bridge.with_file_name(format!("mancala-server{EXE_SUFFIX}")));
        command.arg("--database").arg(self.folder.path().join("server.db"));
        command
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
