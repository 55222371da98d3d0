use std::fs;

use crate::{complaint, run_json};

#[test]
fn a_short_training_writes_weights_that_could_replace_the_shipped_ones() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("oware.bin");
    let path = file.to_str().unwrap();
    let report = run_json(&["train", "--rules", "oware", "--positions", "500", "--output", path]);
    let shipped = include_bytes!("../../../engine/src/learned/weights/oware.bin");
    assert_eq!(report["bytes"], shipped.len());
    assert_eq!(fs::read(&file).unwrap().len(), shipped.len());
}

#[test]
fn training_is_refused_at_once_for_another_game_or_a_file_that_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missing").join("weights.bin");
    let refusal =
        |rules| complaint(&["train", "--rules", rules, "--output", path.to_str().unwrap()]);
    assert!(refusal("mangala").contains("only oware and toguz"));
    assert!(refusal("toguz").contains("cannot write"));
}
