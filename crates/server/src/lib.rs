//! Online play for Mancala.
//!
//! The database is the only authority, and a node holds sockets and nothing else. A request is
//! one transaction, which locks the game and then its players in order of id, and which names the
//! players whose view it changed. Their connections, on whichever node, read that view again.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod accounts;
mod challenges;
mod connection;
mod consent;
mod database;
mod error;
mod friends;
mod games;
mod heartbeat;
mod http;
mod hub;
mod invitations;
mod ledger;
mod matchmaking;
mod metrics;
mod node;
mod offers;
mod operator;
mod options;
mod player;
mod presence;
mod profiles;
mod proxy;
mod random;
mod ranking;
mod rates;
mod repeats;
mod serving;
mod shop;
mod time;
mod upkeep;
mod web;

pub use error::Error;
pub use node::Server;
pub use operator::{Command, Report};
pub use options::Options;
pub use proxy::Proxy;
pub use serving::Serving;
