//! `solve --checkpoint`.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
};

use crate::{complaint, run_json, spawn};

const FIVE_OF_THREE: &str = "3,3,3,3,3/3,3,3,3,3 0 0 s";
const SIX_OF_SIX: &str = "6,6,6,6,6,6/6,6,6,6,6,6 0 0 s";
/// Who wins five pits of three under `kalah-empty`, and nothing more.
const FIXTURE: &[u8] = include_bytes!("../fixtures/checkpoint-1.bin");
const FIXTURE_NODES: u64 = 6250;

fn solve<'a>(rules: &'a str, position: &'a str, file: &'a Path) -> Vec<&'a str> {
    let file = file.to_str().unwrap();
    let options = ["--threads=1", "--memory=24", "--checkpoint", file];
    [&["solve", "--rules", rules, "--position", position][..], &options].concat()
}

#[test]
fn a_checkpoint_of_version_1_keeps_its_proofs_and_goes_on_to_the_margin() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solve");
    fs::write(&file, FIXTURE).unwrap();
    let arguments = solve("kalah-empty", FIVE_OF_THREE, &file);
    let again = run_json(&[&arguments[..], &["--outcome-only"]].concat());
    assert_eq!(again["outcome"], "win");
    // Only entries that still mean what they did give the winning pit so soon.
    assert!(
        (FIXTURE_NODES..FIXTURE_NODES + 1100).contains(&again["nodes"].as_u64().unwrap()),
        "{again}"
    );
    assert_eq!(run_json(&arguments)["margin"], 8);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_does_not_fit_is_refused_with_the_cause_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solve");
    let later = [b"mancala checkpoint 2", &FIXTURE[20..]].concat();
    let damaged = [&FIXTURE[..200], &[!FIXTURE[200]], &FIXTURE[201..]].concat();
    for (bytes, rules, position, cause) in [
        (FIXTURE, "kalah", FIVE_OF_THREE, "other rules: kalah-empty"),
        (FIXTURE, "kalah-empty", SIX_OF_SIX, "another position: 3,3,3,3,3/3,3,3,3,3 0 0 s"),
        (&later, "kalah-empty", FIVE_OF_THREE, "of version 2"),
        (&damaged, "kalah-empty", FIVE_OF_THREE, "damaged"),
        (&FIXTURE[..200], "kalah-empty", FIVE_OF_THREE, "cut short"),
        (b"My notes\n", "kalah-empty", FIVE_OF_THREE, "not a checkpoint"),
        (b"", "kalah-empty", FIVE_OF_THREE, "not a checkpoint"),
    ] {
        fs::write(&file, bytes).unwrap();
        let complaint = complaint(&solve(rules, position, &file));
        assert!(
            complaint.contains("cannot go on from") && complaint.contains(cause),
            "{complaint}"
        );
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
    let nowhere = folder.path().join("no-such-folder/solve");
    assert!(complaint(&solve("kalah", SIX_OF_SIX, &nowhere)).contains("cannot save to"));
    let every_pit = [&solve("kalah", SIX_OF_SIX, &file)[..], &["--each-pit"]].concat();
    assert!(complaint(&every_pit).contains("--each-pit"));
}

#[test]
#[cfg_attr(not(unix), ignore = "skipped: it sends a signal")]
fn an_interrupted_solve_goes_on_from_the_bounds_that_it_reported() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solve");
    let margins = |line: &str| -> (i32, i32) {
        let (least, most) = line.split_once("margin from ").unwrap().1.split_once(" to ").unwrap();
        (least.parse().unwrap(), most.parse().unwrap())
    };
    let mut reached = (-72, 72);
    for _ in 0..2 {
        let mut child = spawn(&solve("kalah", SIX_OF_SIX, &file));
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = margins(&lines.next().unwrap());
        let id = child.id().to_string();
        std::process::Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap();
        let last = lines.last().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
        assert!(last.starts_with("error: interrupted after"), "{last}");
        assert!(reached.0 <= first.0 && first.1 <= reached.1, "{first:?} after {reached:?}");
        reached = margins(&last);
        assert_ne!(reached, (-72, 72));
    }
}

#[test]
#[cfg(unix)]
fn a_save_follows_a_link_and_touches_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link, notes] = ["solve", "link", "solve.part"].map(|name| folder.path().join(name));
    fs::write(&file, FIXTURE).unwrap();
    fs::write(&notes, "My notes").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    assert_eq!(run_json(&solve("kalah-empty", FIVE_OF_THREE, &link))["margin"], 8);
    assert!(link.is_symlink() && fs::read(&file).unwrap() != FIXTURE);
    assert_eq!(fs::read_to_string(notes).unwrap(), "My notes");
}

#[test]
fn too_little_memory_for_the_saved_proofs_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solve");
    let mut arguments = solve("kalah-empty", crate::START, &file);
    run_json(&arguments);
    let saved = fs::read(&file).unwrap();
    *arguments.iter_mut().find(|argument| argument.starts_with("--memory")).unwrap() = "--memory=1";
    assert!(complaint(&arguments).contains("would lose most of them"));
    assert!(fs::read(&file).unwrap() == saved);
}
