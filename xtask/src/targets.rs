//! As much as one Linux machine can check of the other systems.

use crate::{
    Result, choice,
    process::metadata,
    setup::{self, CROSS_TOOLS},
    summary::Summary,
    toolchain::Toolchain,
};

const SYSTEMS: [(&str, &str); 4] = [
    ("Android", "aarch64-linux-android"),
    ("iOS", "aarch64-apple-ios"),
    ("Windows", "x86_64-pc-windows-msvc"),
    ("macOS", "aarch64-apple-darwin"),
];
/// The release builds these too. conda-forge does not always have them.
const ANDROID_32_BIT: [(&str, &str); 2] = [
    ("Android on 32-bit Arm", "armv7-linux-androideabi"),
    ("Android on 32-bit x86", "i686-linux-android"),
];
const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
/// These compile C against each system's own headers, which a type check can do without.
const NATIVE_CODE: [&str; 3] = ["ring", "libsqlite3-sys", "objc2-exception-helper"];

/// With `chosen` targets, only those are checked.
pub fn check(chosen: &[&str]) -> Result {
    let systems = [&SYSTEMS[..], &ANDROID_32_BIT].concat();
    let known: Vec<_> = systems.iter().map(|&(_, target)| target).chain([ARM_LINUX]).collect();
    let wanted = choice("target", &known, chosen)?;
    if !cfg!(target_os = "linux") {
        return Err("check-targets needs Linux, for qemu-user".into());
    }
    setup::ensure(&[CROSS_TOOLS])?;
    let native_libraries = native_libraries()?;

    let mut summary = Summary::default();
    for (system, target) in systems.into_iter().filter(|&(_, target)| wanted(target)) {
        let toolchain = Toolchain::with_target(target);
        if toolchain.is_err() && chosen.is_empty() && !SYSTEMS.contains(&(system, target)) {
            summary.skip(&format!("type check for {system}: its library could not be installed"));
            continue;
        }
        let mut check = toolchain?.cargo()?;
        // The package names the Rust of its desktop build, and a phone's needs less.
        check.args(["check", "--ignore-rust-version", "--package=mancala", "--target", target]);
        for library in &native_libraries {
            // An entry for the library that a crate links stands in for its build script.
            check.arg(format!("--config=target.{target}.{library}.rustc-link-lib=[]"));
        }
        summary.run(&format!("type check for {system}"), &mut check);
    }
    if wanted(ARM_LINUX) {
        summary.run(
            "rules and engine tests on aarch64",
            Toolchain::with_target(ARM_LINUX)?
                .cargo()?
                .args(["test", "--package=mancala-rules", "--package=mancala-engine", "--tests"])
                .args(["--target", ARM_LINUX])
                .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
                .env(
                    "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
                    "qemu-aarch64 -L /usr/aarch64-linux-gnu",
                ),
        );
    }
    summary.finish()
}

fn native_libraries() -> Result<Vec<String>> {
    let metadata = metadata(&[])?;
    let packages = metadata["packages"].as_array().ok_or("cargo listed no packages")?;
    let native =
        packages.iter().filter(|package| NATIVE_CODE.iter().any(|&n| package["name"] == n));
    Ok(native.filter_map(|package| Some(package["links"].as_str()?.to_owned())).collect())
}
