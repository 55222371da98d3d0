//! A bounded load on loopback, against servers and databases that it starts itself.
//!
//!     cargo bench -p mancala-server --bench load [-- sqlite | postgres] [--invitations]
//!
//! `--invitations` adds guests to the steady phase. The targets are for a run without them.
//!
//! Fails if a target is missed. It reads `/proc`, so it needs Linux.

#[cfg(unix)]
mod bare;
#[cfg(unix)]
mod crowd;
#[cfg(unix)]
mod guests;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod seed;
#[cfg(unix)]
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/server/support/mod.rs"]
mod support;

fn main() -> std::process::ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    #[cfg(unix)]
    if std::env::args().any(|argument| argument == "--bench") && !run::all() {
        return std::process::ExitCode::FAILURE;
    }
    std::process::ExitCode::SUCCESS
}
