//! Saves work that took long to make.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// The old file stays whole until the new one is on the disk.
pub fn replace(path: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let path = real_path(path);
    let draft = draft(&path);
    let file = File::create_new(&draft)?;
    write(&file)
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Fails if [`replace`] could not begin.
pub fn check(path: &Path) -> io::Result<()> {
    let draft = draft(&real_path(path));
    File::create_new(&draft).and_then(|_| fs::remove_file(&draft))
}

/// A link is followed, so that a save does not replace it.
fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// A name of its own for each save, so that neither another run's draft nor a user's file is touched.
fn draft(path: &Path) -> PathBuf {
    let nanos = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    path.with_added_extension(format!("{}-{nanos}.part", std::process::id()))
}
