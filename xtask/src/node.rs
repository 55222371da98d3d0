//! Node.js and the page's packages. The app's build script includes this file too, so it uses
//! nothing but the standard library.

use std::{io, path::Path, process::Command};

const OLDEST: (u32, u32) = (20, 19);

pub fn npm(folder: &Path) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder);
    npm
}

/// Whether a version such as `v22.12.0` or `20.19.2+dfsg-1` can build the page.
pub fn is_recent(version: &str) -> bool {
    let mut numbers = version.trim().trim_start_matches('v').split('.').map(str::parse);
    match (numbers.next(), numbers.next()) {
        (Some(Ok(major)), Some(Ok(minor))) => (major, minor) >= OLDEST,
        _ => false,
    }
}

pub fn is_installed() -> bool {
    let version = Command::new("node").arg("--version").output();
    version.is_ok_and(|output| is_recent(&String::from_utf8_lossy(&output.stdout)))
        && npm(Path::new(".")).arg("--version").output().is_ok()
}

/// Installs the page's packages, unless they are newer than the lock file.
pub fn install_packages(ui: &Path) -> io::Result<()> {
    if !is_installed() {
        let (major, minor) = OLDEST;
        return Err(io::Error::other(format!(
            "Node.js {major}.{minor} or later is needed, with npm. Install it with:\n\n    {}\n",
            install_command()
        )));
    }
    let modified = |file| ui.join(file).metadata().and_then(|file| file.modified()).ok();
    // A linked folder is shared with other checkouts, and `npm ci` would empty it for them all.
    if ui.join("node_modules").is_symlink()
        || modified("node_modules/.package-lock.json") >= modified("package-lock.json")
    {
        return Ok(());
    }
    let mut install = npm(ui);
    install.args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
    if install.stdout(io::stderr()).status()?.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("`npm ci` failed in {}", ui.display())))
    }
}

fn install_command() -> String {
    if cfg!(windows) {
        return "winget install OpenJS.NodeJS.LTS".into();
    }
    if cfg!(target_os = "macos") {
        return "brew install node".into();
    }
    let processor = if cfg!(target_arch = "aarch64") { "arm64" } else { "x64" };
    format!(
        "curl -fsSL https://nodejs.org/dist/v22.20.0/node-v22.20.0-linux-{processor}.tar.gz \
         | sudo tar -xz -C /usr/local --strip-components=1"
    )
}

#[cfg(test)]
mod tests {
    use super::is_recent;

    #[test]
    fn versions_are_compared_as_numbers() {
        for version in ["v20.19.0\n", "v22.1.0", "20.19.2+dfsg-1", "v100.0.0"] {
            assert!(is_recent(version), "{version}");
        }
        for version in ["v20.9.0", "18.20.4+dfsg-1~deb12u1", "(none)", ""] {
            assert!(!is_recent(version), "{version}");
        }
    }
}
