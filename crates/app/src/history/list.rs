use std::cmp::Reverse;

use mancala_engine::{Level, Strength};
use mancala_rules::{Board, Outcome, Rules, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    CutShort, Finished, GameKey, Owner, PastGames, Players,
    volume::{Entry, Volume},
};
use crate::{sorting::sort_by_key, view::Pair};

const PAGE: usize = 40;

/// Which games to list. `None` lets all pass.
#[derive(Debug, Deserialize, TS)]
pub struct HistoryFilter {
    mode: Option<PlayedAs>,
    level: Option<Level>,
    /// South's result.
    outcome: Option<Outcome>,
}

/// The mode that a game was played in. Against Pepper, each game has its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PlayedAs {
    Classic,
    Rivals,
    Oware,
    Toguz,
    Mangala,
    Avalanche,
    Congkak,
    Boss,
    TwoPlayers,
    Online,
    Friend,
}

/// Where a page ended: the next one begins with what comes before this time and line of this volume.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct Cursor {
    volume: u32,
    line: usize,
    #[ts(optional, type = "number")]
    ended: Option<i64>,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct HistoryPage {
    /// The last to end is first.
    games: Vec<HistoryRow>,
    /// The games and files passed over because they could not be read.
    unreadable: usize,
    next: Option<Cursor>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HistoryRow {
    key: GameKey,
    #[ts(type = "number")]
    ended: i64,
    mode: PlayedAs,
    players: Players,
    rules: Variant,
    #[serde(rename = "layout")]
    board: Option<Board>,
    /// The seeds in pit 1 at the start.
    seeds: u8,
    /// It began from a deal of Avalanche.
    deal: bool,
    stores: Pair<u8>,
    outcome: Outcome,
    cut_short: Option<CutShort>,
}

/// Reads only as many volumes as it takes to fill the page.
pub(super) fn page(
    PastGames { history, storage }: PastGames,
    owner: Option<Owner>,
    filter: &HistoryFilter,
    from: Option<Cursor>,
) -> HistoryPage {
    // A server may change its address, and its accounts' numbers are random.
    let account = owner.map(|owner| owner.account);
    let row = |game: &Finished, volume| {
        let is_own = game.owner.as_ref().is_none_or(|owner| Some(owner.account) == account);
        Some(HistoryRow::of(game, volume)).filter(|row| is_own && filter.passes(row))
    };
    let mut page = HistoryPage::default();
    if from.is_none() {
        page.games.extend(history.waiting.iter().rev().filter_map(|game| row(game, None)));
        sort_by_key(&mut page.games, |row| Reverse(row.ended));
    }
    let newest = history.newest_volume(storage);
    for number in (0..=from.map_or(newest, |from| from.volume.min(newest))).rev() {
        let Ok(volume) = Volume::read(storage, number) else {
            page.unreadable += 1;
            continue;
        };
        let resumed = from.filter(|from| from.volume == number);
        let mut rows = Vec::new();
        for line in 0..volume.len() {
            match volume.entry(line) {
                Entry::Unreadable if resumed.is_none() => page.unreadable += 1,
                Entry::Game(game) if history.waiting.iter().all(|other| other.id != game.id) => {
                    rows.extend(row(&game, Some(number)).map(|row| ((row.ended, line), row)));
                }
                _ => {}
            }
        }
        rows.retain(|&((ended, line), _)| {
            resumed.is_none_or(|from| (ended, line) < (from.ended.unwrap_or(ended), from.line))
        });
        sort_by_key(&mut rows, |(place, _)| Reverse(*place));
        for ((ended, line), row) in rows {
            if page.games.len() >= PAGE {
                page.next = Some(Cursor { volume: number, line: line + 1, ended: Some(ended) });
                return page;
            }
            page.games.push(row);
        }
    }
    page
}

impl HistoryFilter {
    /// Between two people at one device, a tie is the only result that is the same for both.
    fn passes(&self, row: &HistoryRow) -> bool {
        let has_result = row.mode != PlayedAs::TwoPlayers || row.outcome == Outcome::Tie;
        self.mode.is_none_or(|mode| mode == row.mode)
            && self
                .level
                .is_none_or(|level| row.players == Players::Pepper(Strength::from(level).into()))
            && self.outcome.is_none_or(|outcome| has_result && outcome == row.outcome)
    }
}

impl HistoryRow {
    fn of(finished: &Finished, volume: Option<u32>) -> HistoryRow {
        let game = &finished.game;
        HistoryRow {
            key: GameKey { volume, id: finished.id.clone() },
            ended: finished.ended,
            mode: match finished.players {
                Players::Pepper(_) => match game.variant() {
                    Variant::Kalah(Rules::Rivals) => PlayedAs::Rivals,
                    Variant::Oware => PlayedAs::Oware,
                    Variant::Toguz => PlayedAs::Toguz,
                    Variant::Mangala => PlayedAs::Mangala,
                    Variant::Avalanche => PlayedAs::Avalanche,
                    Variant::Congkak => PlayedAs::Congkak,
                    _ => PlayedAs::Classic,
                },
                Players::Boss { .. } => PlayedAs::Boss,
                Players::Online { .. } => PlayedAs::Online,
                Players::Friend { .. } => PlayedAs::Friend,
                Players::Named { .. } => PlayedAs::TwoPlayers,
            },
            players: finished.players.clone(),
            rules: game.variant(),
            board: game.setup().board(),
            seeds: game.start().row(Side::South)[0],
            deal: game.setup().is_deal(),
            stores: Pair::from_fn(|side| game.position().store(side)),
            outcome: finished.outcome(),
            cut_short: finished.cut_short,
        }
    }
}
