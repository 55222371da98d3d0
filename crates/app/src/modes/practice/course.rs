//! The course of strategy, for Classic and Rivals. Its positions are in `course.txt`, and a test
//! proves each solution and holds it to its lesson.

use mancala_rules::{Board, Rules, Setup, Variant};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::drill::{Drill, Pits, Source};

/// A line for each position: its lesson, rules, start and solution, parted by `|`.
const POSITIONS: &str = include_str!("course.txt");

/// In the order that they are taught.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum CourseLesson {
    Count,
    Again,
    Capture,
    LookAcross,
    NearestFirst,
    Plan,
    Dodge,
    Block,
    Upset,
    StrikeFirst,
    Bait,
    RoundTheCorner,
    OneLap,
    Spoil,
    Starve,
    Wait,
    StayAlive,
    Squeeze,
    Finish,
    ReachTarget,
    StopTarget,
    Hoard,
}

impl CourseLesson {
    pub(super) fn next(self) -> Option<CourseLesson> {
        CourseLesson::VARIANTS.iter().copied().skip_while(|&lesson| lesson != self).nth(1)
    }

    pub(super) fn positions_after(self, position: usize) -> usize {
        self.positions().skip(position).skip(1).count()
    }

    fn positions(self) -> impl Iterator<Item = &'static str> {
        let name: &str = self.into();
        POSITIONS.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix('|'))
    }

    /// `None` past its last position.
    pub(super) fn drill(self, position: usize) -> Option<Drill> {
        let mut fields = self.positions().nth(position)?.split('|');
        let variant: Variant = fields.next()?.parse().ok()?;
        let mut setup = Setup::new(variant, variant.parse(fields.next()?).ok()?).ok()?;
        if variant == Rules::Rivals.into() {
            setup = setup.with_board(Board::Kalaha).ok()?;
        }
        let pit = |digit: char| variant.pit(digit.to_digit(10)?.into()).ok();
        let solution = fields.next()?.chars().map(|digit| Some(Pits(vec![pit(digit)?])));
        let source = Source::Course { lesson: self, position };
        Some(Drill::new(source, setup, solution.collect::<Option<_>>()?))
    }
}
