//! What hosting keeps in the data folder.

use std::{
    cmp::Reverse,
    fs::{self, DirEntry},
    io,
    net::{SocketAddr, SocketAddrV4},
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};

/// Empty if the build could not make it. See `build/browser_version.rs`.
static BROWSER_VERSION: Dir = include_dir!("$EMBEDDED_WEB_FOLDER");

pub fn has_browser_version() -> bool {
    BROWSER_VERSION.contains("index.html")
}

pub struct Files(PathBuf);

impl Files {
    pub fn new(data_folder: &Path) -> Files {
        Files(data_folder.join("hosting"))
    }

    /// Players keep their seats by the server's address, so each address has games of its own.
    pub fn database(&self, address: SocketAddr) -> PathBuf {
        self.0.join(format!("{}_{}.db", address.ip(), address.port()))
    }

    /// Those that have a database, the latest first.
    pub fn addresses(&self) -> Vec<SocketAddrV4> {
        let dated = |entry: DirEntry| {
            let name = entry.file_name().to_str()?.strip_suffix(".db")?.replace('_', ":");
            Some((Reverse(entry.metadata().ok()?.modified().ok()?), name.parse().ok()?))
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut found: Vec<(_, SocketAddrV4)> = entries.filter_map(dated).collect();
        found.sort();
        found.into_iter().map(|(_, address)| address).collect()
    }

    /// Makes the folder, and gives the browser version's if this build has one. The server then
    /// serves it as it would any other.
    pub fn unpack(&self) -> io::Result<Option<PathBuf>> {
        let web = self.0.join("web");
        if web.exists() {
            fs::remove_dir_all(&web)?;
        }
        fs::create_dir_all(&web)?;
        BROWSER_VERSION.extract(&web)?;
        Ok(has_browser_version().then_some(web))
    }
}
