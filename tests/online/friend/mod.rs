//! Games by invitation, between devices that need no account.

mod accounts;
mod faults;
mod games;
mod joining;
mod play;

use serde_json::{Value, json};

use crate::support::{Device, Server, wait_for};

fn classic(seeds: u8) -> Value {
    json!({ "game": "classic", "seeds": seeds, "emptyCaptures": false })
}

impl Device {
    fn friend(&self, request: Value) {
        self.send(json!({ "type": "friend", "request": request }));
    }

    fn offer(&self, kind: &str, step: &str) {
        self.friend(json!({ "kind": kind, "step": step }));
    }

    fn open_link(&self, text: &str) {
        self.send(json!({ "type": "openLink", "text": text }));
    }

    fn detail(&self, name: &str) -> Value {
        self.at(&format!("/table/detail/{name}"))
    }

    #[track_caller]
    fn wait_detail(&self, name: &str, wanted: impl Into<Value>) {
        self.wait(&format!("/table/detail/{name}"), wanted);
    }

    /// The code of the invitation that is being made.
    #[track_caller]
    fn code(&self) -> String {
        self.wait_some("/table/detail/invitation/code").as_str().unwrap().into()
    }

    #[track_caller]
    fn invite(&self, game: Value) -> String {
        self.friend(json!({ "kind": "invite", "game": game }));
        self.code()
    }

    #[track_caller]
    fn join(&self, code: &str) {
        self.open_link(code);
        assert_eq!(self.code(), code);
    }

    /// Sows once it is the player's move, and waits for the server to confirm it.
    #[track_caller]
    fn play(&self, pit: u64) {
        self.wait("/table/awaitsPerson", true);
        self.sow(pit);
        self.wait_detail("unconfirmed", false);
    }

    fn standings(&self) -> Vec<Value> {
        let games = self.at("/friend/games");
        games.as_array().unwrap().iter().map(|game| game["standing"].clone()).collect()
    }

    fn go_to_classic(&self) {
        self.send(json!({ "type": "openMode", "mode": "classic" }));
    }
}

/// The inviter and the friend, at the start of Classic with four seeds.
fn seated(server: &Server) -> [Device; 2] {
    seat([Device::new(server), Device::new(server)])
}

fn seat([ada, bo]: [Device; 2]) -> [Device; 2] {
    bo.join(&ada.invite(classic(4)));
    ada.wait_some("/table/detail/seats/n");
    [ada, bo]
}

/// Each plays the first legal pit until both know the result.
fn play_out(players: [&Device; 2]) {
    wait_for(|| {
        for player in players.iter().filter(|player| player.at("/table/awaitsPerson") == true) {
            player.sow(player.at("/table/board/moves/0/pit").as_u64().unwrap());
        }
        players.iter().all(|player| !player.detail("result").is_null()).then_some(())
    });
}
