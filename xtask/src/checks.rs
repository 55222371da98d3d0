//! Tests and linters. All of them run, whichever fail, and a summary comes last.

use std::process::Command;

use crate::{
    Result, choice,
    process::{Run, cargo, npm, on_path, target_folder},
    setup::{self, CHROMIUM, POSTGRESQL, WINDOW_DRIVERS},
    summary::Summary,
    web,
};

const SUITES: [&str; 6] = ["rust", "unit", "webviews", "web", "page", "window"];
/// Windows cannot replace xtask while it runs, so it is tested apart.
pub const PRODUCT: [&str; 3] = ["--workspace", "--exclude", "xtask"];

pub fn test(chosen: &[&str]) -> Result {
    let wanted = choice("suite", &SUITES, chosen)?;
    let needs =
        [("rust", POSTGRESQL), ("web", CHROMIUM), ("page", CHROMIUM), ("window", WINDOW_DRIVERS)];
    let needs = needs.into_iter().filter(|(suite, _)| wanted(suite)).map(|(_, need)| need);
    setup::ensure(&needs.collect::<Vec<_>>())?;

    // One build serves every suite. Built package by package, shared dependencies would be
    // compiled again for each set of features.
    if ["rust", "web", "page", "window"].into_iter().any(wanted) {
        cargo(&["build", "--locked", "--all-targets"]).args(PRODUCT).run()?;
    }
    let target = target_folder()?;
    let vitest = |project| {
        let mut vitest = npm(&["exec", "--", "vitest", "run", "--project", project]);
        vitest.env("CARGO_TARGET_DIR", &target);
        vitest
    };

    let mut summary = Summary::default();
    if wanted("rust") {
        summary.run("Rust", cargo(&["test", "--locked", "--no-fail-fast"]).args(PRODUCT));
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
        summary.run("the page against the oldest webviews", &mut vitest("webviews"));
    }
    if wanted("web") {
        summary.check("what WebAssembly lacks", web::lint);
        summary.check("the browser version", || {
            web::build(web::Profile::Shipped).and_then(|()| vitest("web").run())
        });
    }
    if wanted("page") {
        summary.run("the page in Chromium", &mut vitest("page"));
    }
    if wanted("window") && cfg!(target_os = "linux") {
        summary.run("the real window", &mut vitest("window"));
    } else if wanted("window") {
        summary.skip("the real window, which is driven on Linux only");
    }
    summary.finish()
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
