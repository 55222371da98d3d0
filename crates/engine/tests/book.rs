//! Proves the book that Master plays from: every entry of the shallow starts, and a sample of the
//! deep ones. `mancala-cli book verify` proves it all.

use mancala_engine::{Book, BookError, PerfectStart, Solver, Stop};

const DEEP: [&str; 3] = ["kalah-5", "kalah-empty-5", "mangala"];

/// Whether a line of the book is of Mangala, or of Classic with 60 seeds.
fn is_deep(line: &str) -> bool {
    let position = line.split(' ').skip(1).take(3).flat_map(|word| word.split([',', '/']));
    let seeds = || position.map(|count| count.parse::<u32>().unwrap()).sum::<u32>();
    line.starts_with("mangala") || line.starts_with("kalah") && seeds() == 60
}

fn shallow_text() -> String {
    Book::shipped().to_string().split_inclusive('\n').filter(|line| !is_deep(line)).collect()
}

fn prove(book: &Book, start: PerfectStart, prover: &mut Solver) -> Result<u32, BookError> {
    book.prove(start, prover, &Stop::default())
}

/// Gives each entry in turn each wrong outcome, and counts the entries at which the proof of
/// `start` then fails. The prover remembers the true results, so this costs little.
fn entries_guarded(start: PerfectStart, prover: &mut Solver) -> u32 {
    let text = shallow_text();
    let mut guarded = 0;
    for line in text.lines().skip(1) {
        let words: Vec<&str> = line.split(' ').collect();
        let (position, outcome) = (words[1..5].join(" "), words[5]);
        let mut wrong_outcomes =
            ["win", "tie", "loss"].into_iter().filter(|&other| other != outcome);
        guarded += u32::from(wrong_outcomes.all(|wrong| {
            let book = text.replace(line, &line.replace(outcome, wrong)).parse().unwrap();
            matches!(prove(&book, start, prover),
                Err(BookError::WrongOutcome { position: found, .. }) if found.to_string() == position)
        }));
    }
    guarded
}

#[test]
#[cfg_attr(
    all(target_arch = "aarch64", target_os = "linux"),
    ignore = "skipped: too slow for the emulator in which this target is tested"
)]
fn every_entry_of_a_shallow_start_is_proved_and_a_wrong_outcome_in_any_would_fail() {
    let mut proved = 0;
    for &start in PerfectStart::ALL.iter().filter(|start| !DEEP.contains(&&*start.to_string())) {
        let mut prover = Solver::new(256);
        let entries = prove(Book::shipped(), start, &mut prover)
            .unwrap_or_else(|error| panic!("the book of {start} is wrong: {error}"));
        assert_eq!(entries_guarded(start, &mut prover), entries, "{start}");
        proved += entries as usize;
    }
    let lines = shallow_text().lines().count();
    assert_eq!(proved, lines - 1, "an entry belongs to no start");
}

#[test]
#[cfg_attr(
    all(target_arch = "aarch64", target_os = "linux"),
    ignore = "skipped: too slow for the emulator in which this target is tested"
)]
fn games_reach_every_entry_of_a_deep_start_and_a_sample_of_it_is_proved() {
    for start in DEEP {
        let (prover, stop) = (&mut Solver::new(128), &Stop::default());
        let sampled = Book::shipped().verify_sample(start.parse().unwrap(), 2, 1, prover, stop);
        assert_eq!(sampled.map(|walked| (walked.entries, walked.leaves)), Ok((2, 2)), "{start}");
    }
}

/// Proving these starts in full takes a quarter of an hour. Whoever changes one of their lines runs
/// `mancala-cli book verify`, and only then takes the new checksum.
#[test]
fn the_deep_starts_are_as_they_were_when_last_verified_in_full() {
    let text = Book::shipped().to_string();
    let deep = String::from_iter(text.split_inclusive('\n').filter(|line| is_deep(line)));
    assert_eq!((deep.lines().count(), crc32fast::hash(deep.as_bytes())), (2666, 0x678b_12c8));
}

#[test]
fn a_pit_that_spoils_the_result_fails_the_proof() {
    for (start, entry, spoiler) in [
        ("kalah-3", "kalah 3,3,3,3,3,3/3,3,3,3,3,3 0 0 s win ", "1"),
        ("kalah-empty-3", "kalah-empty 3,3,3,3,3,3/3,3,3,3,3,3 0 0 s win ", "2"),
        ("sprint", "rivals 3,3,3,3/3,3,3,3 0 0 s win ", "4"),
    ] {
        let book = Book::shipped().to_string().replace(entry, &format!("{entry}{spoiler}"));
        let fault = prove(&book.parse().unwrap(), start.parse().unwrap(), &mut Solver::new(16));
        assert!(
            matches!(fault, Err(BookError::WrongPit { pit, .. }) if pit.to_string() == spoiler),
            "{start}: {fault:?}"
        );
    }
}
