//! What the machine must have, and how to get it.

use std::{
    io::{IsTerminal, stdin},
    path::Path,
    process::Command,
};

use crate::{
    Result, node,
    process::{Run, command, on_path, root},
};

/// Something from a Linux distribution's packages.
#[derive(Clone, Copy)]
pub struct Need {
    present: fn() -> bool,
    apt: &'static str,
    dnf: &'static str,
    pacman: &'static str,
}

pub const WEBKIT: Need = Need {
    present: || {
        on_path("cc") && command("pkg-config").args(["webkit2gtk-4.1", "dbus-1"]).succeeds()
    },
    apt: "build-essential pkg-config libwebkit2gtk-4.1-dev libdbus-1-dev",
    dnf: "gcc pkgconf-pkg-config webkit2gtk4.1-devel dbus-devel",
    pacman: "base-devel webkit2gtk-4.1",
};

pub const CHROMIUM: Need = Need {
    present: || ["chromium", "chromium-browser", "google-chrome"].into_iter().any(on_path),
    apt: "chromium chromium-headless-shell fonts-dejavu-core",
    dnf: "chromium",
    pacman: "chromium",
};

pub const WINDOW_DRIVERS: Need = Need {
    present: || ["WebKitWebDriver", "Xvfb", "xdotool"].into_iter().all(on_path),
    apt: "webkit2gtk-driver xvfb xdotool fonts-dejavu-core",
    dnf: "webkitgtk6.0 xorg-x11-server-Xvfb xdotool",
    pacman: "webkitgtk-6.0 xorg-server-xvfb xdotool",
};

pub const FIREFOX: Need = Need {
    present: || ["firefox-esr", "firefox"].into_iter().any(on_path),
    apt: "firefox-esr",
    dnf: "firefox",
    pacman: "firefox",
};

/// To make two hosts on one machine, and to read a QR code from a screenshot.
pub const HOSTING_TOOLS: Need = Need {
    present: || ["ip", "zbarimg", "convert"].into_iter().all(on_path),
    apt: "iproute2 zbar-tools imagemagick",
    dnf: "iproute zbar ImageMagick",
    pacman: "iproute2 zbar imagemagick",
};

pub const POSTGRESQL: Need = Need {
    present: || {
        let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
        on_path("initdb") || { versions }.any(|version| version.path().join("bin/initdb").exists())
    },
    apt: "postgresql",
    dnf: "postgresql-server",
    pacman: "postgresql",
};

pub const CROSS_TOOLS: Need = Need {
    present: || {
        ["llvm-rc", "clang", "qemu-aarch64", "aarch64-linux-gnu-gcc"].into_iter().all(on_path)
    },
    apt: "llvm clang qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
    dnf: "llvm clang qemu-user gcc-aarch64-linux-gnu",
    pacman: "llvm clang qemu-user aarch64-linux-gnu-gcc",
};

/// Makes sure of all that building the app takes, and of `extras`.
pub fn ensure(extras: &[Need]) -> Result {
    ensure_only(&[&[WEBKIT], extras].concat())
}

/// Makes sure of Node.js and the page's packages, and on Linux of `needs`. Windows and macOS come
/// with their webviews.
pub fn ensure_only(needs: &[Need]) -> Result {
    if cfg!(target_os = "linux") {
        let missing: Vec<_> = needs.iter().filter(|need| !(need.present)()).collect();
        let lacks_node = !node::is_installed();
        if on_path("apt-get") {
            install_with_apt(&missing, lacks_node)?;
        } else if !missing.is_empty() {
            return Err(name_the_command(&missing).into());
        }
    }
    Ok(node::install_packages(&root().join("ui"))?)
}

fn install_with_apt(missing: &[&Need], lacks_node: bool) -> Result {
    if missing.is_empty() && !lacks_node {
        return Ok(());
    }
    let allowed = apt_get().is_some();
    // One unreachable source fails the update, though the others may have all that we want.
    if let Some(Err(error)) = apt_get().map(|mut apt| apt.arg("update").run()) {
        eprintln!("warning: {error}");
    }
    let mut packages: Vec<_> = missing.iter().flat_map(|need| need.apt.split(' ')).collect();
    if lacks_node && apt_has_recent_node() {
        packages.extend(["nodejs", "npm"]);
    }
    if packages.is_empty() {
        return Ok(());
    }
    let install = ["install", "--yes", "--no-install-recommends"];
    if allowed && apt_get().is_some_and(|mut apt| apt.args(install).args(&packages).run().is_ok()) {
        return Ok(());
    }
    Err(advice(&format!("apt-get {} {}", install.join(" "), packages.join(" "))).into())
}

/// `None` when we are not root, and sudo cannot make us so.
fn apt_get() -> Option<Command> {
    let is_root = command("id").arg("-u").read().is_ok_and(|id| id.trim() == "0");
    let may_sudo = || {
        on_path("sudo")
            && (stdin().is_terminal() || command("sudo").args(["-n", "true"]).succeeds())
    };
    let mut apt = command(if is_root { "env" } else { may_sudo().then_some("sudo")? });
    apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
    Some(apt)
}

fn apt_has_recent_node() -> bool {
    let policy = command("apt-cache").args(["policy", "nodejs"]).env("LC_ALL", "C").read();
    let policy = policy.unwrap_or_default();
    policy.lines().filter_map(|line| line.trim().strip_prefix("Candidate:")).any(node::is_recent)
}

fn name_the_command(missing: &[&Need]) -> String {
    let list = |names: fn(&Need) -> &'static str| {
        missing.iter().map(|need| names(need)).collect::<Vec<_>>().join(" ")
    };
    if on_path("dnf") {
        advice(&format!("dnf install {}", list(|need| need.dnf)))
    } else if on_path("pacman") {
        advice(&format!("pacman -S --needed {}", list(|need| need.pacman)))
    } else {
        format!("install this system's equivalents of Debian's {}", list(|need| need.apt))
    }
}

fn advice(command: &str) -> String {
    format!("some system packages are missing. Install them with:\n\n    sudo {command}\n")
}
