//! The data that comes with the program: weights, books and puzzles. These tests have a process of
//! their own, since each book or list is read once in a process.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    fs,
    path::Path,
};

use mancala_engine::{Book, VariantPuzzle};
use serde_json::json;

#[allow(dead_code)]
#[path = "app/support.rs"]
mod support;

use support::{Disk, Running};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's duties are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Reading a file builds its entries, and asking for it again builds nothing.
fn reads_now<T>(shipped: impl Fn() -> T) -> bool {
    let before = ALLOCATIONS.get();
    shipped();
    ALLOCATIONS.get() > before
}

#[test]
fn a_launch_starts_no_search_and_reads_neither_the_book_nor_the_puzzles() {
    let save = serde_json::from_str(include_str!("fixtures/save-4.json")).unwrap();
    let [first, later] = [Running::new(), Running::on(&Disk::with_save(&save))];
    let waits = json!({ "mode": "puzzle", "inProgress": true });
    assert!(later.view()["games"].as_array().unwrap().contains(&waits));

    // Only a search reads weights.
    assert_eq!([first, later].map(|app| app.take_searches().len()), [0, 0]);
    assert_eq!([Book::shipped; 2].map(reads_now), [true, false]);
    assert_eq!([VariantPuzzle::shipped; 2].map(reads_now), [true, false]);
}

/// The bytes of every file there that is not Rust.
fn data_in(path: &Path) -> u64 {
    if path.is_dir() {
        path.read_dir().unwrap().map(|entry| data_in(&entry.unwrap().path())).sum()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        0
    } else {
        fs::metadata(path).unwrap().len()
    }
}

#[test]
fn the_shipped_data_is_at_most_eight_megabytes() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = ["engine/src", "engine/data", "rules/src", "app/src"];
    let bytes: u64 = folders.iter().map(|folder| data_in(&crates.join(folder))).sum();
    // The solver's weights alone pass the lower bound, so data that moves elsewhere is noticed.
    assert!((1_000_000..=8_000_000).contains(&bytes), "{bytes} bytes");
}
