//! Mancala's rules and engine for analysts and scripts.

mod arena;
mod bench;
mod book;
mod convert;
mod fit;
mod memory;
mod output;
mod pipe;
mod puzzles;
mod record_file;
mod review;
mod solve;
mod train;
mod weights_file;
mod whole_file;

use std::{io, process::ExitCode};

use clap::Parser;

/// Mancala's rules and engine for analysts and scripts.
#[derive(Parser)]
#[command(name = "mancala-cli", version)]
enum Command {
    /// Answer JSON requests on standard input, one a line
    Pipe,
    /// Prove the result of a position under perfect play
    Solve(solve::Options),
    /// Play two computer players against each other
    Arena(arena::Options),
    /// Give a verdict on every move of a game record
    Review(review::Options),
    /// Print the games of a file as .mancala, OGN, Toguz notation or JSON
    Convert(convert::Options),
    /// Find puzzles, or prove them
    #[command(subcommand)]
    Puzzles(puzzles::Action),
    /// Time the engine on fixed positions of each game
    Bench(bench::Options),
    /// Make or verify Master's opening book
    Book(book::Options),
    /// Fit the weights that order the solver's moves
    Fit(fit::Options),
    /// Train the network of Oware or Toguz Kumalak on its own games
    Train(train::Options),
}

fn main() -> ExitCode {
    let command = Command::parse();
    // With any less, the refusal of a stack or of the heap would end the process unexplained.
    let result = memory::require(1).and_then(|()| match command {
        Command::Pipe => pipe::run(),
        Command::Solve(options) => solve::run(&options),
        Command::Arena(options) => arena::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Convert(options) => convert::run(&options),
        Command::Puzzles(action) => puzzles::run(&action),
        Command::Bench(options) => bench::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Fit(options) => fit::run(&options),
        Command::Train(options) => train::run(&options),
    });
    match result {
        Err(error) if !reader_left(&error) => {
            output::aside(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` that has all it wants is not a failure.
fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
