//! A file of games, as a command's argument.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use mancala_rules::{MAX_RECORD_FILE_BYTES, VariantRecord};

/// Every game of the file, or of standard input if `path` is `-`. There is at least one.
pub fn read(path: &Path) -> Result<Vec<VariantRecord>> {
    let bytes = bytes(path).with_context(|| format!("cannot read {}", path.display()))?;
    VariantRecord::read_all(&bytes).with_context(|| path.display().to_string())
}

/// Reads no more than it takes to know that a file is too large.
fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
