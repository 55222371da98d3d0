//! The real `mancala-server`, as a child process.

use std::{
    fs,
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    process::{Child, Command, ExitStatus},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::NamedTempFile;

pub fn server() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-server"));
    command.env_remove("MANCALA_DATABASE");
    command
}

/// What a command that must succeed prints.
pub fn output(command: &mut Command) -> String {
    let ran = command.output().unwrap();
    assert!(ran.status.success(), "{command:?}: {}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

pub fn signal(child: &Child, name: &str) {
    output(Command::new("sh").args(["-c", &format!("kill -s {name} {}", child.id())]));
}

pub struct Node {
    pub address: SocketAddr,
    pub child: Child,
    log: NamedTempFile,
}

impl Node {
    pub fn start(database: &str, options: &[&str]) -> Node {
        Node::from(server().args(["--database", database]).args(options))
    }

    pub fn from(command: &mut Command) -> Node {
        let log = NamedTempFile::new().unwrap();
        let child = command.args(["--listen", "127.0.0.1:0"]).stderr(log.reopen().unwrap()).spawn();
        let mut node = Node { address: ([127, 0, 0, 1], 0).into(), child: child.unwrap(), log };
        let began = Instant::now();
        loop {
            let log = node.log();
            let mut lines = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
            if let Some(line) = lines.find(|line| line["message"] == "listening") {
                node.address = line["address"].as_str().unwrap().parse().unwrap();
                return node;
            }
            let starting = node.is_running() && began.elapsed().as_secs() < 120;
            assert!(starting, "the server did not start: {}", node.log());
            sleep(Duration::from_millis(10));
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// With no chance to tidy up.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    /// As a service manager would.
    pub fn stop(&mut self) -> ExitStatus {
        signal(&self.child, "TERM");
        self.child.wait().unwrap()
    }

    /// The status and body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The log of {}:\n{}", self.address, self.log());
        }
    }
}
