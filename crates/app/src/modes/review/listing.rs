//! The games of an opened file as a list to choose from, a page at a time.

use mancala_rules::{Outcome, Side, Variant, VariantRecord};
use serde::Serialize;
use ts_rs::TS;

use super::{opened_file::OpenedFile, study::LONGEST_TAG};
use crate::{name::folded, view::Pair};

const PAGE_LENGTH: usize = 50;
const SEARCHED_TAGS: [&str; 5] = ["South", "North", "Event", "Site", "Date"];
/// More words than this narrow no search, and would only slow it.
const MOST_WORDS: usize = 10;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameList {
    games: Vec<ListedGame>,
    /// This page's number and the last one's, from 1.
    page: usize,
    pages: usize,
    /// How many games match, on all pages.
    matches: usize,
    /// The number of the game under review.
    chosen: usize,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    /// Its place in the file, from 1.
    number: usize,
    rules: Variant,
    names: Pair<Option<String>>,
    event: Option<String>,
    /// As it is written.
    date: Option<String>,
    moves: usize,
    stores: Pair<u8>,
    /// For South, if the seeds or the record decide it.
    outcome: Option<Outcome>,
}

impl ListedGame {
    fn new(number: usize, record: &VariantRecord) -> ListedGame {
        let short = |text: Option<&str>| Some(text?.chars().take(LONGEST_TAG).collect());
        let game = record.game();
        ListedGame {
            number,
            rules: game.variant(),
            names: Pair::from_fn(|side| short(record.name(side))),
            event: short(record.tag("Event")),
            date: short(record.tag("Date")),
            moves: game.moves().len(),
            stores: Pair::from_fn(|side| game.position().store(side)),
            outcome: record.outcome(Side::South),
        }
    }
}

impl OpenedFile {
    /// One page of the games that match `search`. With no `page`, it is the first of a search, or
    /// else that of the game under review.
    pub fn list(&self, search: &str, page: Option<usize>) -> GameList {
        let found = self.find(search);
        let pages = found.len().div_ceil(PAGE_LENGTH).max(1);
        let usual = if search.trim().is_empty() { self.chosen / PAGE_LENGTH + 1 } else { 1 };
        let page = page.unwrap_or(usual).clamp(1, pages);
        let shown = found.iter().skip((page - 1) * PAGE_LENGTH).take(PAGE_LENGTH);
        GameList {
            games: shown.map(|&index| ListedGame::new(index + 1, &self.records[index])).collect(),
            page,
            pages,
            matches: found.len(),
            chosen: self.chosen + 1,
        }
    }

    /// The index of the game whose number `search` is, then of those whose tags hold its words.
    fn find(&self, search: &str) -> Vec<usize> {
        let search = folded(search);
        let words: Vec<&str> = search.split_whitespace().take(MOST_WORDS).collect();
        let holds_words = |record: &VariantRecord| {
            let tags = SEARCHED_TAGS.map(|name| record.tag(name).unwrap_or_default());
            let text = folded(&tags.join(" "));
            words.iter().all(|word| text.contains(word))
        };
        let all = 0..self.records.len();
        let numbered = search.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        let numbered = numbered.filter(|index| all.contains(index));
        let others = all.filter(|&index| {
            Some(index) != numbered && (words.is_empty() || holds_words(&self.records[index]))
        });
        numbered.into_iter().chain(others).collect()
    }
}
