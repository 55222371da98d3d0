//! The client of invitations, against a server whose every word a test writes. `tests/online` has
//! it against the real one.

mod stored;
mod untrusted;

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard},
};

use mancala_app::{
    App, Dial, Hangup, Host, Job, JobRunner, Network, Reporter, Socket, SocketListener,
};
use mancala_protocol::{Alias, Invitation, InviteCode, InviteSeat, Presence};
use mancala_rules::{Rules, Setup, Side};
use serde_json::{Value, json};

use crate::support::{Disk, StoppedClock};

const CODE: &str = "1111-2222-3333";

#[derive(Clone, Default)]
struct Script(Arc<Mutex<Seen>>);

#[derive(Default)]
struct Seen {
    listener: Option<SocketListener>,
    dials: usize,
    sent: Vec<Value>,
    update: Value,
}

impl JobRunner for Script {
    fn start(&self, _job: Job, _reporter: Reporter) {}
}

impl Network for Script {
    fn connect(&self, _dial: Dial, listener: SocketListener) -> io::Result<Box<dyn Socket>> {
        let mut seen = self.0.lock().unwrap();
        (seen.listener, seen.dials) = (Some(listener), seen.dials + 1);
        Ok(Box::new(self.clone()))
    }

    fn now(&self) -> i64 {
        1_800_000_000_000
    }
}

impl Socket for Script {
    fn send(&self, text: String) {
        self.0.lock().unwrap().sent.push(serde_json::from_str(&text).unwrap());
    }
}

struct Scripted {
    app: App,
    disk: Disk,
    script: Script,
}

impl Scripted {
    fn on(disk: Disk) -> Scripted {
        let (storage, preferences) = (Box::new(disk.clone()), Box::new(disk.clone()));
        let host = Host { storage, preferences, clock: Box::new(StoppedClock) };
        let script = Script::default();
        let app = App::new(host, Box::new(script.clone()), Box::new(script.clone()));
        let seen = script.0.clone();
        app.connect(move |update| seen.lock().unwrap().update = json!(update));
        Scripted { app, disk, script }
    }

    /// An app that has asked to join, and has yet to be answered.
    fn joining() -> Scripted {
        let app = Scripted::on(Disk::default());
        app.open_link();
        app.greet(&[]);
        app
    }

    /// An app with the first move at `state()`.
    fn seated() -> Scripted {
        let app = Scripted::joining();
        app.tell(state());
        app.reply(json!({ "type": "done" }));
        app
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.script.0.lock().unwrap()
    }

    fn send(&self, command: Value) -> Value {
        json!(self.app.send(serde_json::from_value(command).unwrap()).unwrap())
    }

    fn open_link(&self) {
        let text = format!("https://friend.example/#join={CODE}");
        self.send(json!({ "type": "openLink", "text": text }));
    }

    fn sow(&self, pit: u8) {
        let revision = self.seen().update["revision"].clone();
        self.send(json!({ "type": "sow", "pit": pit, "revision": revision }));
    }

    fn at(&self, pointer: &str) -> Value {
        self.seen().update["view"].pointer(pointer).cloned().unwrap_or_default()
    }

    fn last_request(&self) -> Value {
        self.seen().sent.last().unwrap()["request"].clone()
    }

    /// The server says `message`, in answer to the last request unless it is an event.
    fn say(&self, mut message: Value) {
        if message["type"] != "event" {
            message["id"] = self.seen().sent.last().unwrap()["id"].clone();
        }
        let listener = self.seen().listener.take().unwrap();
        listener.hear(&message.to_string());
        self.seen().listener.get_or_insert(listener);
    }

    fn reply(&self, reply: Value) {
        self.say(json!({ "type": "reply", "reply": reply }));
    }

    fn refuse(&self, code: &str, cause: &str) {
        self.say(json!({ "type": "refused", "refusal": { "code": code }, "cause": cause }));
    }

    fn tell(&self, invitation: Value) {
        let event = json!({ "type": "invitation", "invitation": invitation });
        self.say(json!({ "type": "event", "event": event }));
    }

    fn welcome(&self) {
        self.say(json!({ "type": "reply", "reply": welcome(), "features": ["invitations"] }));
    }

    fn greet(&self, codes: &[&str]) {
        self.welcome();
        self.reply(json!({ "type": "introduced", "codes": codes, "signedIn": false }));
    }

    /// False if the app has not dialled since the last time.
    fn hang_up(&self) -> bool {
        let listener = self.seen().listener.take();
        listener.map(|listener| listener.hang_up(Hangup::Dropped)).is_some()
    }

    fn kept_games(&self) -> Value {
        let list = json!({ "type": "history", "request": { "kind": "list", "filter": {} } });
        self.send(list)["page"]["games"].take()
    }
}

fn welcome() -> Value {
    json!({ "type": "welcome", "server": {
        "operator": "Hostile words", "contact": "Hostile words", "shop": [], "startingGrant": 0,
        "dailyBonus": 0, "winReward": 0
    } })
}

/// Classic at its start, with both seats taken and the receiver to move.
fn state() -> Value {
    let code: InviteCode = CODE.parse().unwrap();
    let mut invitation = Invitation::new(code, Setup::usual(Rules::Kalah, Side::South));
    let seat = |alias| Some(InviteSeat::new(alias, Presence::Here));
    (invitation.seated, invitation.south, invitation.north) =
        (true, seat(Alias::Otter), seat(Alias::Heron));
    json!(invitation)
}

/// That state with some of its fields replaced.
fn state_with(changes: Value) -> Value {
    let mut state = state();
    state.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    state
}
