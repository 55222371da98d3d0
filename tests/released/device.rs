//! A data folder, and the only address that its app knows.

use std::{fs, net::TcpListener, path::Path};

use serde_json::json;
use tempfile::TempDir;

use crate::bridge::Bridge;

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/released/fixtures");
/// Where the release's server listened. No test connects there.
const RECORDED_SERVER: &str = "127.0.0.1:47447";
const RELEASED_FILES: [&str; 5] =
    ["save.json", "save.previous.json", "preferences.json", "session.json", "history/000000.jsonl"];

pub struct Device {
    folder: TempDir,
    /// Stands in for the server, and never answers.
    server: TcpListener,
}

impl Device {
    /// On which nobody has played.
    pub fn unused() -> Device {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let device = Device { folder: TempDir::new().unwrap(), server };
        device.choose_server(&device.server.local_addr().unwrap().to_string());
        device
    }

    /// With the folder that the release left.
    pub fn released() -> Device {
        let device = Device::unused();
        fs::create_dir(device.path().join("history")).unwrap();
        for name in RELEASED_FILES {
            device.write(name, &device.fixture(&format!("folder/{name}")));
        }
        device
    }

    pub fn choose_server(&self, address: &str) {
        let preferences = json!({ "version": 1, "server": format!("ws://{address}") });
        self.write("preferences.json", &preferences.to_string());
    }

    /// The text of a fixture, as if it had been recorded with this device's server.
    pub fn fixture(&self, name: &str) -> String {
        let text = fs::read_to_string(Path::new(FIXTURES).join(name)).unwrap();
        text.replace(RECORDED_SERVER, &self.server.local_addr().unwrap().to_string())
    }

    pub fn launch(&self) -> Bridge {
        Bridge::open(self.path())
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path().join(name), text).unwrap();
    }
}
