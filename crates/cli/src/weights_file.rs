//! The file that `fit` or `train` makes.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::output;

/// Writes what `make` returns to `path`, and says so. A path that cannot be written is refused
/// first, since `make` may take half an hour.
pub fn write(path: &Path, as_json: bool, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    let existed = path.exists();
    fs::File::options().append(true).create(true).open(path).with_context(cannot_write)?;
    if !existed {
        fs::remove_file(path).with_context(cannot_write)?;
    }

    let weights = make()?;
    fs::write(path, &weights).with_context(cannot_write)?;
    match as_json {
        true => output::json(&serde_json::json!({ "bytes": weights.len() })),
        false => output::line(format!("Wrote {} bytes to {}", weights.len(), path.display())),
    }
}
