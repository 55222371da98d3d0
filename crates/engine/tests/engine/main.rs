//! The engine through its public interface.

#[cfg(feature = "tools")]
mod book;
mod bosses;
mod explanations;
mod games;
mod json;
mod master;
mod minimax;
mod players;
mod puzzles;
mod review;
mod solver;
mod variants;
