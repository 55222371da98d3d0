//! The real server and real databases, driven over the protocol as players and operators would.
#![cfg(unix)]

mod accounts;
mod backups;
mod batches;
mod challenges;
mod clocks;
mod consent;
mod dolla;
mod export;
mod farming;
mod faults;
mod friends;
mod games;
mod guesses;
mod invitations;
mod limits;
mod long_games;
mod matchmaking;
mod offers;
mod older_apps;
mod operator;
mod rankings;
mod repeats;
mod support;
mod variants;
mod web;
