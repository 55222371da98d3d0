//! The project's chores. Each installs what it needs, or names the command that would.

mod bench;
mod checks;
mod licences;
mod mobile;
mod node;
mod package;
mod play;
mod process;
mod release;
mod setup;
mod summary;
mod targets;
mod toolchain;
mod web;

use std::{env, process::ExitCode};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [--online]      Start the app; with --online, a local server and two apps
  play --web [--listen ADDRESS:PORT]
                       Serve the browser version and open it; on this machine only, by default
  web [--quick]        Build the browser version in target/web; with --quick, unoptimised
  test [SUITE...]      Run all tests, or some of: rust, unit, webviews, web, browsers, page, window
  test --prepare|--prepared [SUITE...]
                       Only install and build for them, or only run them
  lint                 Run rustfmt, clippy, Biome and the type checker
  bench [NAME...]      Measure the release build, or only the named measurements
  package [OPTION...]  Build this system's installers; options go to `tauri build`
  mobile android|ios   Generate and set up the phone project
  check-release [CHECK...]
                       Hold the crates and the server to the release: app, interfaces, tests
  check-release --prepare
                       Only compile what those checks need, as CI does beside the tests
  check-targets [TARGET...]
                       Type-check for the other systems, and test on aarch64
  icons                Redraw the icons of desktops and browsers from their drawings";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let result = match arguments.as_slice() {
        ["play"] => play::alone(),
        ["play", "--online"] => play::online(),
        ["play", "--web"] => play::in_browser(None),
        ["play", "--web", "--listen", address] => play::in_browser(Some(address)),
        ["web"] => web::build(web::Profile::Shipped),
        ["web", "--quick"] => web::build(web::Profile::Quick),
        ["test", "--prepare", suites @ ..] => checks::test(suites, checks::Steps::Prepare),
        ["test", "--prepared", suites @ ..] => checks::test(suites, checks::Steps::Run),
        ["test", suites @ ..] => checks::test(suites, checks::Steps::Both),
        ["lint"] => checks::lint(),
        ["bench", names @ ..] => bench::run(names),
        ["package", options @ ..] => package::build(options),
        ["mobile", "android"] => mobile::set_up_android(),
        ["mobile", "ios"] => mobile::set_up_ios(),
        ["check-release", "--prepare"] => release::prepare(),
        ["check-release", chosen @ ..] => release::check(chosen),
        ["check-targets", chosen @ ..] => targets::check(chosen),
        ["icons"] => package::icons(),
        [] | ["help" | "-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("unknown command `{}`\n\n{USAGE}", arguments.join(" ")).into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Tells whether each of the `known` names is wanted. To choose none is to want them all.
fn choice(noun: &str, known: &[&str], chosen: &[&str]) -> Result<impl Fn(&str) -> bool + Copy> {
    match chosen.iter().find(|name| !known.contains(name)) {
        Some(name) => Err(format!("no {noun} `{name}`: choose from {}", known.join(", ")).into()),
        None => Ok(move |name: &str| chosen.is_empty() || chosen.contains(&name)),
    }
}
