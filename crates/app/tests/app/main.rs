//! The app driven as the page drives it: JSON commands in, JSON updates out.

mod bindings;
mod bosses;
mod by_message;
mod classic;
mod endings;
mod friend;
mod games;
mod guide;
mod history;
mod master;
mod outside;
mod parts;
mod puzzles;
mod review;
mod review_files;
mod review_records;
mod rivals;
mod saves;
mod settings;
mod statistics;
mod support;
mod tutorial;
mod tutorial_games;
mod two_players;
mod variants;
