//! The real server and real databases, driven over the protocol as players and operators would.
#![cfg(unix)]

mod accounts;
mod backups;
mod batches;
mod clocks;
mod consent;
mod dolla;
mod faults;
mod friends;
mod games;
mod limits;
mod matchmaking;
mod operator;
mod support;
