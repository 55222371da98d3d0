//! The engine through its public interface.

mod bosses;
mod games;
mod minimax;
mod players;
mod solver;
