//! An app on a disk in memory, whose searches run only when a test says so.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, MutexGuard},
};

use mancala_app::{App, AppError, Clock, Host, PreferenceStore, Storage, Workers};
use serde_json::{Value, json};

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<String, Vec<u8>>,
    pub preferences: Option<Value>,
    /// After this many more changes, every change fails.
    pub changes_left: Option<usize>,
}

impl Disk {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn with_save(save: &Value) -> Disk {
        let disk = Disk::default();
        disk.contents().files.insert("save.json".into(), save.to_string().into());
        disk
    }
}

impl Contents {
    fn spend_change(&mut self) -> io::Result<()> {
        match &mut self.changes_left {
            Some(0) => return Err(io::Error::other("the disk is full")),
            Some(left) => *left -= 1,
            None => {}
        }
        Ok(())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().files.get(name).cloned())
    }

    /// Two changes, so that a failure can leave half of the file.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.contents();
        for length in [bytes.len() / 2, bytes.len()] {
            disk.spend_change()?;
            disk.files.insert(name.into(), bytes[..length].into());
        }
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut disk = self.contents();
        disk.spend_change()?;
        let bytes = disk.files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        disk.files.insert(to.into(), bytes);
        Ok(())
    }

    fn erase(&self, start: &str) -> io::Result<()> {
        let mut disk = self.contents();
        while let Some(name) = disk.files.keys().find(|name| name.starts_with(start)).cloned() {
            disk.spend_change()?;
            disk.files.remove(&name);
        }
        Ok(())
    }

    fn is_taken(&self) -> bool {
        false
    }
}

impl PreferenceStore for Disk {
    fn load(&self) -> Option<Value> {
        self.contents().preferences.clone()
    }

    fn save(&self, value: Value) -> io::Result<()> {
        let mut disk = self.contents();
        disk.spend_change()?;
        disk.preferences = Some(value);
        Ok(())
    }
}

pub struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> i64 {
        1_800_000_000_000
    }
}

struct StoppedAt(i64);

impl Clock for StoppedAt {
    fn now(&self) -> i64 {
        self.0
    }
}

type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone, Default)]
struct Waiting(Arc<Mutex<Vec<Work>>>);

impl Workers for Waiting {
    fn start(&self, work: Work) {
        self.0.lock().unwrap().push(work);
    }
}

pub struct Running {
    pub disk: Disk,
    app: App,
    waiting: Waiting,
    updates: Arc<Mutex<Vec<Value>>>,
}

impl Running {
    pub fn new() -> Running {
        Running::on(&Disk::default())
    }

    pub fn on(disk: &Disk) -> Running {
        Running::with_storage(disk, Box::new(disk.clone()))
    }

    pub fn with_storage(disk: &Disk, storage: Box<dyn Storage>) -> Running {
        Running::with_clock(disk, storage, Box::new(StoppedClock))
    }

    /// An app whose clock stands at `now`, until it is restarted.
    pub fn at_time(disk: &Disk, now: i64) -> Running {
        Running::with_clock(disk, Box::new(disk.clone()), Box::new(StoppedAt(now)))
    }

    fn with_clock(disk: &Disk, storage: Box<dyn Storage>, clock: Box<dyn Clock>) -> Running {
        let waiting = Waiting::default();
        let host = Host { storage, preferences: Box::new(disk.clone()), clock };
        let app = App::with_workers(host, Box::new(waiting.clone()));
        let updates = Arc::new(Mutex::new(Vec::new()));
        let heard = Arc::clone(&updates);
        app.connect(move |update| heard.lock().unwrap().push(json!(update)));
        Running { disk: disk.clone(), app, waiting, updates }
    }

    /// An app whose game against Steady, in `mode`, has reached `position`.
    pub fn at(mode: &str, rules: &str, position: &str) -> Running {
        let game = json!({ "rules": rules, "start": position, "pits": [] });
        let contest = json!({ "game": game, "seed": 1, "aided": false, "counted": false });
        Running::on(&Disk::with_save(&json!({
            "version": 1, "mode": mode, "gamesStarted": 1, "statistics": [],
            mode: { "level": "steady", "contest": contest },
        })))
    }

    /// Ends the app with no warning, and starts another on a disk that works.
    pub fn restart(self) -> Running {
        self.disk.contents().changes_left = None;
        Running::on(&self.disk)
    }

    pub fn try_send(&self, command: Value) -> Result<Value, AppError> {
        self.app.send(serde_json::from_value(command).unwrap()).map(|reply| json!(reply))
    }

    pub fn send(&self, command: Value) -> Value {
        self.try_send(command).unwrap()
    }

    /// Sends a command that has no fields.
    pub fn ask(&self, name: &str) -> Value {
        self.send(json!({ "type": name }))
    }

    pub fn set(&self, changes: Value) {
        self.send(json!({ "type": "changeSettings", "changes": changes }));
    }

    pub fn try_sow(&self, pit: u64) -> Result<Value, AppError> {
        self.try_send(json!({ "type": "sow", "pit": pit, "revision": self.revision() }))
    }

    pub fn sow(&self, pit: u64) {
        self.try_sow(pit).unwrap();
    }

    pub fn hint(&self) {
        self.send(json!({ "type": "hint", "revision": self.revision() }));
    }

    /// The searches that have been started, taken away to be run later or never.
    pub fn take_searches(&self) -> Vec<Work> {
        std::mem::take(&mut self.waiting.0.lock().unwrap())
    }

    /// Runs searches until none is left.
    pub fn run_searches(&self) {
        while let Some(searches) = Some(self.take_searches()).filter(|all| !all.is_empty()) {
            searches.into_iter().for_each(|search| search());
        }
    }

    /// Plays the people's last legal pit until the game is over.
    pub fn play_out(&self) {
        self.run_searches();
        while let Some(last) = self.board()["moves"].as_array().unwrap().last() {
            self.sow(last["pit"].as_u64().unwrap());
            self.run_searches();
        }
    }

    pub fn updates(&self) -> Vec<Value> {
        self.updates.lock().unwrap().clone()
    }

    pub fn update(&self) -> Value {
        self.updates.lock().unwrap().last().unwrap().clone()
    }

    pub fn revision(&self) -> u64 {
        self.update()["revision"].as_u64().unwrap()
    }

    pub fn view(&self) -> Value {
        self.update()["view"].take()
    }

    pub fn table(&self) -> Value {
        self.view()["table"].take()
    }

    pub fn board(&self) -> Value {
        self.table()["board"].take()
    }

    /// The kinds of the notices now shown.
    pub fn notices(&self) -> Vec<String> {
        let notices = self.view()["notices"].take();
        notices.as_array().unwrap().iter().map(|one| one["kind"].as_str().unwrap().into()).collect()
    }
}
