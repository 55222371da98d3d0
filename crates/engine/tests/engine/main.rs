//! The engine through its public interface.

mod bosses;
mod explanations;
mod games;
mod minimax;
mod players;
mod puzzles;
mod review;
mod solver;
