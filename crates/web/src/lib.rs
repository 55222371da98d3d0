//! The app as a browser's worker holds it. `ui/web/app` loads this, and is its [`Outside`].
//!
//! Commands, updates, jobs and findings cross as JSON text, since JavaScript would round a seed.
#![forbid(unsafe_code)]

mod device;
mod jobs;
mod network;
mod outside;

use mancala_app::{App, Host};
use serde_json::{from_slice, json, to_string};
use wasm_bindgen::prelude::*;

use device::Device;
use outside::{Outside, outside};

/// The running app. A module holds only one.
#[wasm_bindgen]
pub struct Mancala(App);

#[wasm_bindgen]
impl Mancala {
    /// Reads what is stored. `page` is the address at which the browser version is served.
    #[wasm_bindgen(constructor)]
    pub fn new(world: Outside, page: String) -> Mancala {
        outside::provide(world);
        // Otherwise a panic says only "unreachable".
        std::panic::set_hook(Box::new(|panic| outside().panicked(&panic.to_string())));
        let host = Host {
            storage: Box::new(Device),
            preferences: Box::new(Device),
            clock: Box::new(Device),
        };
        Mancala(App::new(host, Box::new(jobs::Runner), Box::new(network::Sockets { page })))
    }

    /// Publishes the view, and from then on every update.
    pub fn connect(&self) {
        self.0.connect(|update| {
            outside().publish(&to_string(&update).expect("an update is plain data"));
        });
        jobs::stop_unwanted();
    }

    /// Gives `{"reply": …}`, or `{"error": …}` with the app's error or the text of a bad command's.
    pub fn send(&self, command: &str) -> String {
        let answer = match from_slice(command.as_bytes()).map(|command| self.0.send(command)) {
            Ok(Ok(reply)) => to_string(&reply).map(|reply| format!(r#"{{"reply":{reply}}}"#)),
            Ok(Err(error)) => to_string(&error).map(|error| format!(r#"{{"error":{error}}}"#)),
            Err(error) => to_string(&json!({ "error": error.to_string() })),
        };
        jobs::stop_unwanted();
        answer.expect("an answer is plain data")
    }

    /// The store has begun to fail, or works again.
    #[wasm_bindgen(js_name = checkStorage)]
    pub fn check_storage(&self) {
        self.0.check_storage();
        jobs::stop_unwanted();
    }
}
