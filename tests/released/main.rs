//! Holds today's app to what the first release stored and said. See `README.md`.

mod bridge;
mod command_line;
mod commands;
mod compare;
mod corrections;
mod device;
mod folder;
mod frozen;
mod online;
mod transcript;
