//! What each lesson of the course says of its positions.

use mancala_rules::{
    Ending, Move, Place, Position, Rules,
    Side::{self, North, South},
    Variant,
};

pub const LESSONS: [&str; 22] = [
    "count",
    "again",
    "capture",
    "lookAcross",
    "nearestFirst",
    "plan",
    "dodge",
    "block",
    "upset",
    "strikeFirst",
    "bait",
    "roundTheCorner",
    "oneLap",
    "spoil",
    "starve",
    "wait",
    "stayAlive",
    "squeeze",
    "finish",
    "reachTarget",
    "stopTarget",
    "hoard",
];

/// The moves that `side` would have, were it their turn.
fn moves_of(variant: Variant, position: &Position, side: Side) -> Vec<Move> {
    let rows = [position.row(South), position.row(North)];
    let turned = variant.position(rows, [position.store(South), position.store(North)], Some(side));
    turned.iter().flat_map(|turned| variant.legal_moves(turned)).collect()
}

/// The seeds that a move which captures nothing sows into the other row.
fn fed(before: &Position, made: &Move) -> u8 {
    let seeds = before.seeds(Place::Pit(made.side, made.pit));
    seeds.saturating_sub(7 - made.pit.number()).min(6)
}

/// Whether `line`, from `start`, is an example of `lesson`.
pub fn fits(lesson: &str, variant: Variant, start: &Position, line: &[Move]) -> bool {
    let (first, last) = (&line[0], line.last().unwrap());
    let (own, after) = (moves_of(variant, start, South), &first.position);
    let held = start.seeds(Place::Pit(South, first.pit));
    let best_capture = |position: &Position, side| {
        moves_of(variant, position, side).into_iter().max_by_key(|made| made.captured)
    };
    let most =
        |position: &Position, side| best_capture(position, side).map_or(0, |made| made.captured);
    let ready = |position: &Position, side| {
        moves_of(variant, position, side).iter().filter(|it| it.free_turn).count()
    };
    let others = || own.iter().filter(|other| other.pit != first.pit);
    let is_quiet = |made: &Move| !made.free_turn && made.captured == 0 && made.end.is_none();
    let wins = |made: &Move| made.end.is_some() && made.position.margin(made.side) > 0;
    let one = line.len() == 1;

    // A threat of five seeds or more, which the move ends: the attacking pit, its landing and its prey.
    let threat =
        best_capture(start, North).filter(|it| one && it.captured >= 5 && most(after, North) <= 2);
    let threat = threat.map(|it| (Place::Pit(North, it.pit), it.landing, it.takes[1]));
    let grew = |place| after.seeds(place) > start.seeds(place);
    let lifted = Place::Pit(South, first.pit);

    // A move that does what the task asks must not be refused.
    let does_the_task = |it: &Move| {
        let grows = |place| it.position.seeds(place) > start.seeds(place);
        match lesson {
            "block" => threat.is_some_and(|(_, landing, _)| grows(landing)),
            "upset" => threat.is_some_and(|(from, ..)| grows(from)),
            "plan" => it.free_turn,
            "nearestFirst" => runs_of_free_turns(variant, it, 3) > 0,
            "bait" => it.free_turn || it.captured == 0 && most(&it.position, North) == 0,
            "roundTheCorner" | "oneLap" | "finish" | "strikeFirst" => it.captured > 0,
            "spoil" => ready(&it.position, North) == 0,
            "wait" => !it.free_turn && fed(start, it) == 0,
            "stayAlive" => !runs_dry(variant, it),
            "squeeze" => is_quiet(it) && fed(start, it) == 0,
            "stopTarget" => !moves_of(variant, &it.position, North).iter().any(wins),
            _ => false,
        }
    };

    let is_race = ["reachTarget", "stopTarget"].contains(&lesson);
    (variant == Rules::Rivals.into()) == is_race
        && !others().any(does_the_task)
        && match lesson {
            "count" => {
                one && first.free_turn && (3..=6).contains(&held) && ready(start, South) == 1
            }
            "again" => {
                line.len() == 2 && first.free_turn && last.free_turn && ready(start, South) == 1
            }
            "capture" => {
                one && first.captured >= 5 && held <= 4 && others().all(|it| it.captured == 0)
            }
            "lookAcross" => {
                one && held <= 5
                    && others().any(|it| it.captured > 0)
                    && others().all(|it| it.captured + 2 < first.captured)
            }
            "nearestFirst" => {
                line.len() == 3
                    && line.iter().all(|it| it.free_turn)
                    && runs_of_free_turns(variant, first, 3) == 1
                    && others().any(|it| it.free_turn)
                    && others().all(|it| !it.free_turn || it.pit < first.pit)
            }
            "plan" => {
                line.len() == 2
                    && first.free_turn
                    && last.captured >= 5
                    && last.landing == lifted
                    && most(start, South) == 0
            }
            "dodge" => is_quiet(first) && threat.is_some_and(|(.., prey)| prey == lifted),
            "block" => {
                is_quiet(first)
                    && threat.is_some_and(|(_, landing, prey)| grew(landing) && prey != lifted)
            }
            "upset" => {
                is_quiet(first)
                    && threat.is_some_and(|(from, landing, prey)| {
                        grew(from) && !grew(landing) && prey != lifted
                    })
            }
            "strikeFirst" => threat.is_some_and(|(from, ..)| first.takes.contains(&from)),
            "bait" => {
                one && is_quiet(first)
                    && others()
                        .any(|it| it.captured >= 2 && most(&it.position, North) > it.captured + 2)
                    && most(after, North) == 0
            }
            "roundTheCorner" => one && first.captured >= 4 && (8..13).contains(&held),
            "oneLap" => one && first.captured >= 3 && held == 13,
            "spoil" => {
                one && is_quiet(first) && ready(start, North) >= 2 && ready(after, North) == 0
            }
            "starve" => {
                one && is_quiet(first)
                    && fed(start, first) == 0
                    && start.row_seeds(North) <= 3
                    && others().all(|it| fed(start, it) > 0)
            }
            "wait" => {
                one && is_quiet(first)
                    && fed(start, first) == 0
                    && others().any(|it| it.free_turn)
                    && start.seeds_in_play() <= 14
            }
            "stayAlive" => one && first.end.is_none() && !runs_dry(variant, first),
            "squeeze" => {
                line.len() == 2
                    && is_quiet(first)
                    && moves_of(variant, after, North).len() == 1
                    && fed(after, last) >= 3
            }
            "finish" => {
                one && wins(first)
                    && first.captured > 0
                    && first.end == Some(Ending::RowEmpty { side: North })
            }
            "reachTarget" => {
                line.len() == 2
                    && first.free_turn
                    && last.side == South
                    && wins(last)
                    && last.captured >= 3
            }
            "stopTarget" => {
                one && !first.free_turn
                    && first.end.is_none()
                    && moves_of(variant, start, North).iter().any(wins)
                    && !moves_of(variant, after, North).iter().any(wins)
            }
            "hoard" => (4..=8).contains(&line.len()) && wins_by_a_hoard(start, line),
            _ => panic!("{lesson} claims nothing"),
        }
}

/// South is behind in store, feeds nothing, and wins as North runs dry.
fn wins_by_a_hoard(start: &Position, line: &[Move]) -> bool {
    let before = [start].into_iter().chain(line.iter().map(|made| &made.position));
    let feeds = before
        .zip(line)
        .any(|(before, made)| made.side == South && (fed(before, made) > 0 || made.captured > 0));
    let last = line.last().unwrap();
    start.margin(South) < -2
        && !feeds
        && last.end == Some(Ending::RowEmpty { side: North })
        && last.position.margin(South) > 0
}

/// In how many ways a turn that begins with `made` earns so many free turns in a row.
fn runs_of_free_turns(variant: Variant, made: &Move, turns: u8) -> usize {
    match (made.free_turn, turns) {
        (false, _) => 0,
        (true, 1) => 1,
        _ => variant
            .legal_moves(&made.position)
            .map(|next| runs_of_free_turns(variant, &next, turns - 1))
            .sum(),
    }
}

/// Whether a turn that begins with `made` must empty South's row, without winning.
fn runs_dry(variant: Variant, made: &Move) -> bool {
    made.end == Some(Ending::RowEmpty { side: South }) && made.position.margin(South) <= 0
        || made.free_turn
            && variant.legal_moves(&made.position).all(|next| runs_dry(variant, &next))
}
