//! Reading, making and verifying a book, on its smallest start. `tests/book.rs` proves them all.

use mancala_engine::{Book, BookError, Solver, Stop, Walked};

const SPRINT: &str = "rivals 3,3,3,3/3,3,3,3 0 0 s win 23\n";

fn verify(book: &Book, start: &str) -> Result<Walked, BookError> {
    book.verify(start.parse().unwrap(), &mut Solver::new(16), &Stop::default())
}

/// The shipped book with its entry for Sprint's start replaced.
fn altered(entry: &str) -> Book {
    let text = Book::shipped().to_string();
    assert!(text.contains(SPRINT));
    text.replace(SPRINT, entry).parse().unwrap()
}

#[test]
fn the_shipped_book_holds_for_sprint() {
    let walked = verify(Book::shipped(), "sprint").unwrap();
    assert!(walked.entries > 0 && walked.leaves > walked.entries);
}

#[test]
fn a_book_that_is_made_verifies_and_survives_being_written() {
    let mut book = Book::default();
    let made = book.make("sprint".parse().unwrap(), &mut Solver::new(16), &Stop::default());
    assert_eq!(verify(&book, "sprint"), made);
    assert_eq!(book.to_string().parse(), Ok(book));
}

#[test]
fn extending_a_book_restores_what_it_lacks_and_drops_what_no_game_reaches() {
    let (start, stop) = ("sprint".parse().unwrap(), &Stop::default());
    let mut book = Book::default();
    book.make(start, &mut Solver::new(16), stop).unwrap();
    let damaged = book.to_string().replace(SPRINT, "rivals 24,0,0,0/0,0,0,0 0 0 s win 1\n");
    let mut extended: Book = damaged.parse().unwrap();
    assert_ne!(extended, book);
    extended.extend(start, &mut Solver::new(16), stop).unwrap();
    assert_eq!(extended, book);
}

#[test]
fn a_sample_finds_wrong_outcomes() {
    let (start, stop) = ("sprint".parse().unwrap(), &Stop::default());
    let sample = |book: &Book| book.verify_sample(start, 3, 1, &mut Solver::new(16), stop);
    assert_eq!(sample(Book::shipped()).map(|it| (it.entries, it.leaves)), Ok((3, 3)));
    let text = Book::shipped().to_string().replace(" win ", " tie ").replace(" loss ", " win ");
    assert!(matches!(sample(&text.parse().unwrap()), Err(BookError::WrongOutcome { .. })));
}

#[test]
fn verification_finds_each_kind_of_fault() {
    let fault = |entry| verify(&altered(entry), "sprint").unwrap_err();
    assert!(matches!(
        fault("rivals 3,3,3,3/3,3,3,3 0 0 s tie 23\n"),
        BookError::WrongOutcome { .. }
    ));
    assert!(matches!(fault("rivals 3,3,3,3/3,3,3,3 0 0 s win 234\n"), BookError::WrongPit { .. }));
    let stray = format!("{SPRINT}rivals 24,0,0,0/0,0,0,0 0 0 s win 1\n");
    assert!(matches!(fault(&stray), BookError::Unreached(_)));
}

#[test]
fn a_book_of_the_first_version_is_read_and_a_bad_one_is_told_its_fault() {
    assert!(format!("mancala-book 1\n{SPRINT}").parse::<Book>().is_ok());
    assert_eq!(format!("mancala-book 3\n{SPRINT}").parse::<Book>(), Err(BookError::Header));
    for (line, cause) in [
        ("", "expected the rules"),
        ("rivals 3,3/3,3 0 0 n win 2", "South must be the mover"),
        ("rivals 3,3/3,3 0 0 s draw 2", "unknown outcome"),
        ("oware 3,3/3,3 0 0 s win 2", "the solver cannot take oware"),
        ("rivals 0,3/3,3 0 0 s win 1", "unknown pit"),
    ] {
        let error = format!("mancala-book 1\n{line}\n").parse::<Book>().unwrap_err().to_string();
        assert!(error.starts_with("line 2") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_book_is_written_in_the_first_version_that_can_hold_it() {
    for text in [&format!("mancala-book 1\n{SPRINT}"), include_str!("../fixtures/book-2.txt")] {
        let written = text.parse::<Book>().unwrap().to_string();
        assert_eq!(written.lines().next(), text.lines().next());
        assert_eq!(written.lines().count(), text.lines().count());
    }
}

#[test]
fn a_book_may_lack_only_the_starts_that_came_after_the_release() {
    let lacking = |book: &Book| {
        let starts = mancala_engine::PerfectStart::ALL.iter().filter(|&&start| book.omits(start));
        Vec::from_iter(starts.map(ToString::to_string))
    };
    assert_eq!(lacking(&Book::default()), ["kalah-5", "kalah-empty-5", "mangala"]);
    assert!(lacking(Book::shipped()).is_empty());
}
