//! The app's online client against a real `mancala-server` on loopback. The server is run as a
//! program, so that it can be killed: build it first with `cargo build -p mancala-server`.

mod accounts;
mod challenges;
mod connection;
mod consent;
mod faults;
mod friend;
mod history;
mod lost_replies;
mod offers;
mod other_versions;
mod play;
mod progress;
mod rankings;
mod support;
