//! Tests and linters. All of them run, whichever fail, and a summary comes last.

use std::{env, process::Command, thread};

use crate::{
    Result, choice,
    process::{Run, cargo, npm, on_path, target_folder},
    setup::{self, CHROMIUM, FIREFOX, HOSTING_TOOLS, Need, POSTGRESQL, WEBKIT, WINDOW_DRIVERS},
    summary::Summary,
    web,
};

const SUITES: [&str; 7] = ["rust", "unit", "webviews", "web", "browsers", "page", "window"];
/// Windows cannot replace xtask while it runs, so it is tested apart. Its `bindgen` is built with
/// the browser version.
pub const PRODUCT: [&str; 3] = ["--workspace", "--exclude=xtask", "--exclude=mancala-bindgen"];
/// The suites that use the workspace's programs.
const NATIVE: [&str; 4] = ["rust", "web", "page", "window"];
/// Those that use the browser version, which the app in the window hosts.
const IN_BROWSER: [&str; 4] = ["webviews", "web", "browsers", "window"];
const NEEDS: [(&[&str], Need); 6] = [
    (&NATIVE, WEBKIT),
    (&["rust"], POSTGRESQL),
    (&["web", "page", "window"], CHROMIUM),
    (&["browsers"], FIREFOX),
    (&["browsers", "window"], WINDOW_DRIVERS),
    (&["page", "window"], HOSTING_TOOLS),
];

/// Which half of `test` to do. CI starts other work between them.
#[derive(Clone, Copy, PartialEq)]
pub enum Steps {
    Prepare,
    Run,
    Both,
}

pub fn test(chosen: &[&str], steps: Steps) -> Result {
    let wanted = choice("suite", &SUITES, chosen)?;
    let mut summary = Summary::default();
    if steps != Steps::Run {
        prepare(wanted, &mut summary)?;
    }
    if steps != Steps::Prepare {
        run(wanted, &mut summary)?;
    }
    summary.finish()
}

fn prepare(wanted: impl Fn(&str) -> bool, summary: &mut Summary) -> Result {
    let any_wanted = |suites: &[&str]| suites.iter().any(|suite| wanted(suite));
    let needs = NEEDS.into_iter().filter(|(suites, _)| any_wanted(suites)).map(|(_, need)| need);
    summary.prepare("installing", || setup::ensure_only(&needs.collect::<Vec<_>>()))?;
    if any_wanted(&IN_BROWSER) {
        summary.check("building the browser version", || web::build(web::Profile::Hosted));
    }
    // One build serves every suite. Built package by package, shared dependencies would be
    // compiled again for each set of features.
    if any_wanted(&NATIVE) {
        let mut build = cargo(&["build", "--locked", "--bins", "--tests", "--examples"]);
        summary.prepare("building the workspace", || build.args(PRODUCT).run())?;
    }
    Ok(())
}

fn run(wanted: impl Fn(&str) -> bool, summary: &mut Summary) -> Result {
    let target = target_folder()?;
    let vitest = |project| {
        let mut vitest = npm(&["exec", "--", "vitest", "run", "--project", project]);
        vitest.env("CARGO_TARGET_DIR", &target);
        vitest
    };

    if wanted("rust") {
        let mut tests = cargo(&["test", "--locked", "--no-fail-fast"]);
        summary.run("Rust", with_more_threads(tests.args(PRODUCT)));
        summary.run("xtask", &mut cargo(&["test", "--package", "xtask"]));
        if !cfg!(unix) {
            summary.skip("the server's tests, which need Unix");
        }
        if !has_avx2() {
            summary.skip("the solver's vector path, which needs AVX2");
        }
    }
    if wanted("unit") {
        summary.run("the page's units", &mut vitest("unit"));
    }
    if wanted("webviews") {
        summary.run("the page against the oldest webviews and browsers", &mut vitest("webviews"));
    }
    if wanted("web") {
        summary.check("what WebAssembly lacks", web::lint);
        summary.run("the browser version in Chromium", &mut vitest("web"));
    }
    if wanted("browsers") && cfg!(target_os = "linux") {
        summary.run("the browser version in Firefox and WebKitGTK", &mut vitest("browsers"));
    } else if wanted("browsers") {
        summary.skip("Firefox and WebKitGTK, which are driven on Linux only");
    }
    if wanted("page") {
        summary.run("the page in Chromium", &mut vitest("page"));
    }
    if wanted("window") && cfg!(target_os = "linux") {
        summary.run("the real window", &mut vitest("window"));
    } else if wanted("window") {
        summary.skip("the real window, which is driven on Linux only");
    }
    Ok(())
}

/// A test of a server mostly waits for it, so with a thread for each core the cores stand idle.
pub fn with_more_threads(tests: &mut Command) -> &mut Command {
    const VARIABLE: &str = "RUST_TEST_THREADS";
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = (3 * cores).min(8).max(cores);
    tests.env(VARIABLE, env::var(VARIABLE).unwrap_or(threads.to_string()))
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

pub fn lint() -> Result {
    setup::ensure(&[])?;
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo(&[tool, "--version"]).succeeds() && on_path("rustup") {
            Command::new("rustup").args(["component", "add", component]).run()?;
        }
    }
    let clippy = ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"];
    let mut summary = Summary::default();
    summary.run("rustfmt", &mut cargo(&["fmt", "--all", "--check"]));
    summary.run("Biome", &mut npm(&["run", "lint"]));
    summary.run("tsc", &mut npm(&["run", "types"]));
    summary.run("clippy", &mut cargo(&clippy));
    summary.finish()
}
