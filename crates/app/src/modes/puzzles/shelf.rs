use mancala_engine::{Grade, Theme, VariantPuzzle, VariantTheme};
use mancala_rules::{Board, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::Puzzles;
use crate::view::BoardView;

/// What there is to solve.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleShelf {
    /// Those of Classic and Rivals, for each grade and theme.
    groups: Vec<PuzzleGroup>,
    /// The player's puzzle rating in those.
    rating: i32,
    daily: DailyPuzzle,
    /// Each other game that has puzzles.
    games: Vec<GamePuzzles>,
}

#[derive(Debug, Serialize, TS)]
pub struct GamePuzzles {
    game: Variant,
    /// Its first puzzle that is not solved, or else its last.
    board: BoardView,
    rating: i32,
    /// None is empty.
    groups: Vec<PuzzleGroup>,
}

#[derive(Debug, Serialize, TS)]
pub struct PuzzleGroup {
    grade: Grade,
    theme: VariantTheme,
    solved: usize,
    all: usize,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyPuzzle {
    grade: Grade,
    #[serde(rename = "layout")]
    named_board: Option<Board>,
    board: BoardView,
    solved: bool,
    streak: u32,
    best_streak: u32,
}

/// The game that `puzzle` is listed under. Classic and Rivals share the list that has none.
pub(super) fn game_of(puzzle: &VariantPuzzle) -> Option<Variant> {
    Some(puzzle.variant()).filter(|variant| variant.kalah().is_none())
}

fn puzzles_of(game: Option<Variant>) -> impl Iterator<Item = &'static VariantPuzzle> {
    VariantPuzzle::shipped().iter().filter(move |puzzle| game_of(puzzle) == game)
}

/// Its place in its game's list, from 1.
pub(super) fn number_of(puzzle: &VariantPuzzle) -> usize {
    1 + puzzles_of(game_of(puzzle))
        .take_while(|other| other.start() != puzzle.start() || other.variant() != puzzle.variant())
        .count()
}

impl Puzzles {
    pub(super) fn shelf(&self, day: i64) -> PuzzleShelf {
        let daily = &VariantPuzzle::shipped()[VariantPuzzle::daily(day)];
        let setup = *daily.solution().setup();
        PuzzleShelf {
            groups: self.groups(None, &Theme::ALL.map(VariantTheme::from)),
            rating: self.ratings.of(None),
            daily: DailyPuzzle {
                grade: daily.grade(),
                named_board: setup.board(),
                board: BoardView::at_start(setup),
                solved: self.streak.has(day),
                streak: self.streak.on(day),
                best_streak: self.streak.best(),
            },
            games: Variant::ALL.iter().filter_map(|&game| self.of_game(game)).collect(),
        }
    }

    fn of_game(&self, game: Variant) -> Option<GamePuzzles> {
        let unsolved = puzzles_of(Some(game)).find(|puzzle| !self.is_solved(puzzle));
        let pictured = unsolved.or_else(|| puzzles_of(Some(game)).last())?;
        let mut groups = self.groups(Some(game), VariantTheme::ALL);
        groups.retain(|group| group.all > 0);
        Some(GamePuzzles {
            game,
            rating: self.ratings.of(Some(game)),
            board: BoardView::at_start(*pictured.solution().setup()),
            groups,
        })
    }

    fn groups(&self, game: Option<Variant>, themes: &[VariantTheme]) -> Vec<PuzzleGroup> {
        let group = |grade, theme| {
            let fits = |puzzle: &&VariantPuzzle| (puzzle.grade(), puzzle.theme()) == (grade, theme);
            let puzzles = || puzzles_of(game).filter(fits);
            let solved = puzzles().filter(|puzzle| self.is_solved(puzzle)).count();
            PuzzleGroup { grade, theme, solved, all: puzzles().count() }
        };
        let of_grade = |grade| themes.iter().map(move |&theme| group(grade, theme));
        Grade::ALL.into_iter().flat_map(of_grade).collect()
    }
}
