//! The engine through its public interface.

#[cfg(feature = "tools")]
mod book;
mod bosses;
mod coaching;
mod explanations;
mod family_players;
mod family_puzzles;
mod family_review;
mod games;
mod habits;
mod json;
#[cfg(feature = "tools")]
mod long_solve;
mod master;
mod minimax;
mod players;
mod puzzles;
mod review;
mod solved_games;
mod solver;
mod strengths;
mod variants;
