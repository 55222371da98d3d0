use std::fmt;

use mancala_rules::{Setup, Variant};
use serde::Serialize;

use super::{
    Options, Tally,
    habits::{CROWDED, Summary},
    options::First,
    share::Share,
};

/// A match's result, from the first-named player's seat.
#[derive(Serialize)]
pub struct Report {
    player: String,
    rival: String,
    rules: Variant,
    start: String,
    opening: u8,
    first: First,
    seed: u64,
    games: u32,
    wins: u32,
    ties: u32,
    losses: u32,
    intervals: Intervals,
    habits: Pair,
}

#[derive(Serialize)]
struct Intervals {
    wins: Share,
    ties: Share,
    losses: Share,
    score: Share,
}

#[derive(Serialize)]
struct Pair {
    player: Summary,
    rival: Summary,
}

impl Report {
    pub(super) fn new(options: &Options, setup: &Setup, tally: Tally) -> Report {
        let Tally { wins, ties, losses, habits } = tally;
        let share = |points: f64| Share::new(points, options.games);
        let [player, rival] = habits.map(|habits| habits.summary(options.time));
        Report {
            player: options.player.to_string(),
            rival: options.rival.to_string(),
            rules: setup.variant(),
            start: if options.deals { "fair deals".to_owned() } else { setup.start().to_string() },
            opening: options.opening,
            first: options.first(),
            seed: options.seed,
            games: options.games,
            wins,
            ties,
            losses,
            intervals: Intervals {
                wins: share(wins.into()),
                ties: share(ties.into()),
                losses: share(losses.into()),
                score: share(f64::from(wins) + f64::from(ties) / 2.0),
            },
            habits: Pair { player, rival },
        }
    }

    fn habit(
        &self,
        f: &mut fmt::Formatter<'_>,
        label: &str,
        cell: impl Fn(&Summary) -> Option<String>,
    ) -> fmt::Result {
        let cells = [&self.habits.player, &self.habits.rival].map(cell);
        if cells.iter().all(Option::is_none) {
            return Ok(());
        }
        let [player, rival] = cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned()));
        write!(f, "\n{label:<34}{player:>10}{rival:>10}")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { player, rival, rules, start, seed, games, intervals, .. } = self;
        let first = match self.first {
            First::Alternate => "first move alternating".to_owned(),
            First::Player => format!("{player} moving first"),
            First::Rival => format!("{rival} moving first"),
        };
        writeln!(f, "{player} against {rival}: {games} games, {first}, seed {seed}")?;
        match self.opening {
            0 => writeln!(f, "{rules} rules from {start}\n")?,
            sowings => writeln!(f, "{rules} rules from {start} and {sowings} random sowings\n")?,
        }
        writeln!(f, "{:<15}{:>6}  (95% interval)", player, "share")?;
        writeln!(f, "wins   {:>7} {}", self.wins, intervals.wins)?;
        writeln!(f, "ties   {:>7} {}", self.ties, intervals.ties)?;
        writeln!(f, "losses {:>7} {}", self.losses, intervals.losses)?;
        writeln!(f, "score  {:>7} {}\n", "", intervals.score)?;

        let percent = |share: Option<f64>| share.map(|share| format!("{:.0}%", share * 100.0));
        write!(f, "{:<34}{player:>10}{rival:>10}", "given the choice")?;
        self.habit(f, "takes a free turn", |habits| percent(habits.free_turns))?;
        self.habit(f, "captures", |habits| percent(habits.captures))?;
        self.habit(f, "sows the fullest pit", |habits| percent(habits.fullest))?;
        self.habit(f, "keeps the most in the row", |habits| percent(habits.kept))?;
        self.habit(f, "leaves the least to capture", |habits| percent(habits.guarded))?;
        self.habit(f, &format!("median depth, {CROWDED}+ seeds in play"), |habits| {
            habits.median_depth.map(|depth| depth.to_string())
        })?;
        let time = |millis: Option<f64>| millis.map(|millis| format!("{millis:.1} ms"));
        self.habit(f, &format!("median time, {CROWDED}+ seeds in play"), |habits| {
            time(habits.median_millis)
        })?;
        self.habit(f, "99th percentile of time", |habits| time(habits.percentile_99_millis))?;
        self.habit(f, "longest time", |habits| time(habits.longest_millis))
    }
}
