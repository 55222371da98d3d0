use std::{
    fmt,
    fs::{File, OpenOptions, TryLockError},
    io,
    path::Path,
};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Role;
use crate::error::{Error, Result};

/// Where a database is. It is displayed without a PostgreSQL URL, which may hold a password.
pub enum Address {
    Sqlite { path: String },
    Postgres { url: String },
}

impl Address {
    pub fn parse(given: &str) -> Result<Address> {
        if given.starts_with("postgres://") || given.starts_with("postgresql://") {
            return Ok(Address::Postgres { url: given.to_owned() });
        }
        let path = match given.strip_prefix("sqlite://").or(given.strip_prefix("sqlite:")) {
            Some(rest) => {
                let path = rest.split_once('?').map_or(rest, |(path, _)| path);
                percent_decode_str(path).decode_utf8_lossy().into_owned()
            }
            None if given.contains("://") => String::new(),
            None => given.to_owned(),
        };
        if path.is_empty() || path == ":memory:" {
            let expected = "the database must be a SQLite file, sqlite://FILE or postgres://…";
            return Err(Error::Other(expected.to_owned()));
        }
        Ok(Address::Sqlite { path })
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self, Address::Sqlite { .. })
    }

    pub fn url(&self) -> String {
        match self {
            Address::Sqlite { path } => {
                format!("sqlite:{}", utf8_percent_encode(path, NON_ALPHANUMERIC))
            }
            Address::Postgres { url } => url.clone(),
        }
    }

    /// A deferred SQLite transaction that has read fails at once if another process has written.
    pub fn begin(&self) -> &'static str {
        if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }
    }

    /// For a node, makes a missing SQLite file and takes the lock that keeps other nodes off it.
    pub fn prepare(&self, role: Role) -> Result<Option<File>> {
        let Address::Sqlite { path } = self else { return Ok(None) };
        let failed = |cause: io::Error| Error::Other(format!("cannot open {self}: {cause}"));
        match std::fs::metadata(path) {
            Ok(_) => {}
            Err(_) if role == Role::Node => drop(create_private(Path::new(path)).map_err(failed)?),
            Err(cause) => return Err(failed(cause)),
        }
        if role == Role::Operator {
            return Ok(None);
        }
        let mut name = std::fs::canonicalize(path).map_err(failed)?.into_os_string();
        name.push(".lock");
        let lock = File::create(name).map_err(failed)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Err(Error::Other(format!(
                "another server is using {self}; several nodes need PostgreSQL"
            ))),
            Err(TryLockError::Error(cause)) => Err(failed(cause)),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Address::Sqlite { path } => write!(f, "the database {path:?}"),
            Address::Postgres { .. } => f.write_str("the PostgreSQL database"),
        }
    }
}

/// A new file that only its owner can read. Fails if there is one already.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
