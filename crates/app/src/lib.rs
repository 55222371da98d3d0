//! The one owner of Mancala's state: the games in play, undo, saves and statistics.
//!
//! A front end opens an [`App`] on a [`Host`], sends it [`Command`]s and draws the [`Update`]s
//! that come back. This crate is internal to the app: what commands and updates carry is fixed
//! by their JSON form, declared for the page in `ui/src/bindings.ts`.
//!
//! The disk, the time, the network and the threads that search all come from the front end. The
//! system's own are in one module, which a build for WebAssembly leaves out.
#![forbid(unsafe_code)]

mod app;
mod backup;
mod command;
mod contest;
mod digest;
mod error;
mod friend;
mod game_choice;
mod guide;
mod handicap;
mod history;
mod host;
mod household;
mod inbox;
mod job;
mod json;
mod link;
mod match_of_five;
mod modes;
mod name;
#[cfg(not(target_family = "wasm"))]
mod native;
mod notice;
mod online;
mod order;
mod pepper_level;
mod publisher;
mod ratings;
mod released;
mod settings;
mod sorting;
mod state;
mod statistics;
mod storage;
mod tasks;
mod view;

pub use app::App;
pub use backup::MAX_BACKUP_BYTES;
pub use command::{Command, Reply};
pub use error::{AppError, BadInput};
pub use host::{
    Clock, Dial, Hangup, Host, JobFailure, JobRunner, Network, PreferenceStore, Reporter, Socket,
    SocketListener,
};
pub use household::{HouseholdFault, is_private_file};
pub use job::{Finding, Job};
pub use link::BadLink;
#[cfg(not(target_family = "wasm"))]
pub use native::{Folder, Sockets, SystemClock, Threads, Workers};
pub use order::{Lane, Order};
pub use storage::Storage;
pub use view::Update;
