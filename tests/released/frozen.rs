//! A released fixture stands for files on players' devices, so it is never edited.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::device::FIXTURES;

/// Each pinned file with its digest. The list is `sha256sum`'s, run in the repository's root.
fn pins() -> impl Iterator<Item = (PathBuf, &'static str)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let pins = include_str!("fixtures.sha256").lines().map(|line| line.split_once("  ").unwrap());
    pins.map(|(digest, name)| (root.join(name), digest))
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_in(entry.unwrap().path())).collect()
}

#[test]
fn no_released_fixture_has_changed() {
    for (path, digest) in pins() {
        let bytes = fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        assert_eq!(format!("{:x}", Sha256::digest(bytes)), digest, "{}", path.display());
    }
}

#[test]
fn every_recording_is_pinned() {
    for file in files_in(FIXTURES.into()) {
        assert!(pins().any(|(path, _)| path == file), "{}", file.display());
    }
}
