//! The `mancala-server` command.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, value_parser};
use mancala_server::{Command, Error, Options, Proxy, Server, Serving};
use tracing::Level;
use tracing_subscriber::{Layer, filter::Targets, fmt, layer::SubscriberExt};

/// For the database, the log, and connections that are not players'.
const SPARE_FILES: u64 = 100;

/// Serves online play for Mancala, or with a command, looks after its database.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A SQLite file, or postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, global = true, value_name = "URL", default_value = "mancala-server.db")]
    #[arg(env = "MANCALA_DATABASE", hide_env_values = true)]
    database: String,
    /// Print one JSON object; the log is JSON lines too, as it is whenever it goes to no terminal
    #[arg(long, global = true)]
    json: bool,
    /// The least important lines to log: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: Level,
    /// Serve the browser version at /, from a folder such as `cargo xtask web` makes
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

/// `--proxy` takes networks too, which [`Options`] has no room for.
fn parse() -> (Arguments, Vec<Proxy>) {
    let help = "A proxy whose X-Forwarded-For is believed, or a network such as 10.0.0.0/8; may be repeated";
    let widen = |proxy: clap::Arg| proxy.value_parser(value_parser!(Proxy)).help(help);
    let mut matches = Arguments::command().mut_arg("proxy", widen).get_matches();
    let proxies = matches.remove_many("proxy").into_iter().flatten().collect();
    (Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), proxies)
}

#[tokio::main]
async fn main() -> ExitCode {
    let (arguments, proxies) = parse();
    let ran = match arguments.command {
        Some(command) => operate(command, &arguments.database, arguments.json).await,
        None => serve(arguments, proxies).await,
    };
    ran.unwrap_or_else(|error| {
        eprintln!("mancala-server: {error}");
        ExitCode::FAILURE
    })
}

async fn operate(command: Command, database: &str, json: bool) -> Result<ExitCode, Error> {
    let report = command.run(database).await?;
    let text = if json { report.json.to_string() } else { report.text };
    // A reader such as `head` may have gone already.
    let _ = writeln!(io::stdout(), "{text}");
    Ok(if report.sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn serve(arguments: Arguments, proxies: Vec<Proxy>) -> Result<ExitCode, Error> {
    start_log(arguments.log, arguments.json || !io::stderr().is_terminal());
    give_back_large_blocks();
    // Most systems start a program with room for only a thousand sockets.
    let needed = u64::from(arguments.options.max_connections) + SPARE_FILES;
    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(files) if files < needed => tracing::warn!(files, needed, "the open-file limit is low"),
        Ok(_) => {}
        Err(error) => tracing::warn!(%error, "cannot raise the open-file limit"),
    }
    let stop = stop_signal();
    let mut serving = Serving::default().behind(proxies);
    if let Some(folder) = arguments.web {
        serving = serving.web(folder);
    }
    let server = Server::start_serving(&arguments.database, arguments.options, serving).await?;
    stop.await;
    server.stop().await;
    Ok(ExitCode::SUCCESS)
}

/// Left alone, glibc keeps a password hash's 19 MB on every thread that has made one.
fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and changes only how later blocks are found.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

fn start_log(level: Level, json: bool) {
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = if json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
    // Libraries are left out, since at their lower levels they log what passes through them.
    let ours = Targets::new().with_target("mancala_server", level);
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(lines).with(ours))
        .expect("the log is started once");
}

/// Listens from the call on, so that a signal during start-up still stops the server cleanly.
#[cfg(unix)]
fn stop_signal() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};
    let [mut interrupt, mut terminate] = [SignalKind::interrupt(), SignalKind::terminate()]
        .map(|kind| signal(kind).expect("these signals can be caught"));
    async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(not(unix))]
async fn stop_signal() {
    tokio::signal::ctrl_c().await.expect("Ctrl+C can be caught");
}
