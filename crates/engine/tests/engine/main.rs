//! The engine through its public interface.

mod minimax;
mod solver;
