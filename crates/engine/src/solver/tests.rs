use std::io::{self, Write};

use mancala_rules::{Position, Rules, Side};

use super::*;

/// Whether this processor lacks the vector path, in which case the calling test is reported as
/// skipped. The harness cannot ignore a test once it runs, and hides what `eprintln!` prints.
pub(super) fn skips_without_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    if ordering::avx2::is_available() {
        return false;
    }
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("a test");
    // One write, which the other tests' lines cannot break up.
    let line = format!("skipped {test}: this processor lacks AVX2, BMI or LZCNT\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
    true
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "skipped: only x86-64 has a vector path")]
fn the_vector_search_and_the_portable_one_visit_the_same_nodes() {
    if skips_without_avx2() {
        return;
    }
    for (row, rules) in [&[4; 4][..], &[3; 5], &[2; 6], &[2; 7], &[1; 8]]
        .into_iter()
        .zip(Solvable::ALL.iter().copied())
    {
        let start = Position::start(row, Side::South).unwrap();
        let [vector, portable] = [false, true].map(|portable| {
            let mut solver = VariantSolver::new(4);
            solver.tables(rules, row.len()).portable = portable;
            let limit = Limit { nodes: Some(100_000), ..Limit::default() };
            (solver.best(rules, &start, Goal::Margin, &limit), solver.progress().nodes())
        });
        assert_eq!(vector, portable);
    }
}

#[test]
fn a_position_with_too_many_seeds_to_rank_is_still_solved() {
    let position = Position::parse("0,0,0,0,0,0,2,1/0,0,0,0,0,0,0,60 0 0 s", Rules::Kalah).unwrap();
    let mut solver = VariantSolver::new(1);
    assert!(solver.tables(Rules::Kalah.into(), 8).ranking.most_seeds < 50);
    // Three free turns empty the row, and leave the rival the heap.
    assert_eq!(
        solver.reaches(Rules::Kalah, &position, Side::South, -57, &Limit::default()),
        Some(true)
    );
    assert_eq!(
        solver.reaches(Rules::Kalah, &position, Side::South, 60, &Limit::default()),
        Some(false)
    );
}

#[test]
#[cfg(feature = "tools")]
fn the_same_memory_or_more_has_room_for_half_of_a_full_table_on_any_threads() {
    let tables = |megabytes, threads| {
        SolverTables::new(Rules::Kalah.into(), 6, megabytes, threads, &Progress::default())
    };
    let (mut needed, mut squeezed) = (0, 0);
    for megabytes in 2..60 {
        let fresh = [1, 2, 4].map(|threads| tables(megabytes, threads));
        needed = fresh.iter().map(|it| it.table.most_entries() / 2).fold(needed, u64::max);
        for mut resumed in fresh {
            squeezed += u32::from(resumed.table.most_entries() < needed);
            resumed.make_room_for(needed);
            assert!(resumed.table.most_entries() >= needed, "{megabytes} MB");
        }
    }
    assert!(squeezed > 0);
}

#[test]
#[should_panic(expected = "no solvable game has 9 pits a side")]
fn a_board_of_toguz_kumalak_is_refused_by_name() {
    let start = mancala_rules::Variant::Toguz.start(Side::South);
    VariantSolver::new(1).best(Rules::Kalah, &start, Goal::Outcome, &Limit::default());
}
