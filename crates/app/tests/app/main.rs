//! The app driven as the page drives it: JSON commands in, JSON updates out.

mod bindings;
mod classic;
mod rivals;
mod saves;
mod settings;
mod statistics;
mod support;
mod two_players;
