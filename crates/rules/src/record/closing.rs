//! How a record says that its game ended.

use serde::{Deserialize, Serialize};

use super::encoding::plain;
use crate::Side;

/// How a game was lost before the seeds ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its field")]
pub enum Forfeit {
    /// `loser` resigned.
    Resigned { loser: Side },
    /// `loser` ran out of time.
    Timeout { loser: Side },
    /// The record gives the game against `loser`, and does not say why.
    Unexplained { loser: Side },
}

impl Forfeit {
    /// Who lost.
    pub fn loser(self) -> Side {
        let (Forfeit::Resigned { loser }
        | Forfeit::Timeout { loser }
        | Forfeit::Unexplained { loser }) = self;
        loser
    }

    /// The values of the `Result` and `Termination` tags.
    pub(super) fn tags(self) -> (&'static str, &'static str) {
        let termination = match self {
            Forfeit::Resigned { .. } => "resignation",
            Forfeit::Timeout { .. } => "time forfeit",
            Forfeit::Unexplained { .. } => "",
        };
        (if self.loser() == Side::South { "0-1" } else { "1-0" }, termination)
    }

    /// `loser`'s loss, for the reason that `words` give.
    pub(super) fn explained(loser: Side, words: &str) -> Forfeit {
        let words = words.to_lowercase();
        if words.contains("resign") {
            Forfeit::Resigned { loser }
        } else if words.contains("time") {
            Forfeit::Timeout { loser }
        } else {
            Forfeit::Unexplained { loser }
        }
    }
}

/// One piece of what may follow the last move.
pub(super) enum Closing {
    /// `1-0`, `1/2-1/2`, `North resigns` or `Final score`. `words` may give a reason.
    Result { loser: Option<Side>, words: String },
    /// Two numbers, which may be the stores or two runs. `last` if no move follows on the line.
    Score { stores: [u8; 2], last: bool },
}

const DRAWS: [&str; 5] = ["1/2-1/2", "½-½", "0.5-0.5", "1/2:1/2", "½:½"];
const WINS: [&str; 3] = ["wins", "won", "winner"];
const LOSES: [&str; 4] = ["resigns", "resigned", "loses", "lost"];
const TIES: [&str; 4] = ["draw", "drawn", "tie", "tied"];
const ENDS: [&str; 3] = ["score", "result", "over"];
const BETWEEN: [&str; 10] =
    ["south", "north", "white", "black", "on", "time", "by", "resignation", "final", "game"];
/// More than the longest closing, in characters.
const WINDOW: usize = 60;

/// The closing that `text` begins with, and its length in characters.
pub(super) fn read(text: &str) -> Option<(Closing, usize)> {
    if is_plainly_a_move(text) {
        return None;
    }
    let line = text.chars().map(plain).take_while(|&c| c != '\n').take(WINDOW);
    let line = line.collect::<String>().to_ascii_lowercase();
    if let Some(draw) = DRAWS.iter().find(|draw| line.starts_with(**draw)) {
        return Some((
            Closing::Result { loser: None, words: TIES[0].into() },
            draw.chars().count(),
        ));
    }
    score(&line).or_else(|| sentence(&line))
}

/// Every token is tried as a closing, so the usual ones are ruled out cheaply.
fn is_plainly_a_move(text: &str) -> bool {
    let bytes = text.as_bytes();
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match &bytes[digits..] {
        [b'.', ..] => digits > 0 && bytes[0] != b'0',
        [b' ', next, ..] => digits > 0 && next.is_ascii_alphanumeric(),
        [b'\n' | b'(', ..] => true,
        [letter, b' ' | b'+' | b'\n', ..] => letter.is_ascii_alphabetic(),
        _ => false,
    }
}

/// Whether the words of a result that names no loser say that there is none.
pub(super) fn is_draw(words: &str) -> bool {
    words.split([' ', ':', ',']).any(|word| TIES.contains(&word))
}

fn score(line: &str) -> Option<(Closing, usize)> {
    fn number(text: &str) -> Option<(u8, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse().ok()?, rest))
    }
    let (south, rest) = number(line)?;
    let dashed = rest.trim_start().strip_prefix('-').map(str::trim_start);
    let (north, rest) = number(dashed.or(rest.strip_prefix(':'))?)?;
    let result = |loser| Closing::Result { loser: Some(loser), words: String::new() };
    let closing = match [south, north] {
        [1, 0] => result(Side::North),
        [0, 1] => result(Side::South),
        // With a colon it may be a turn number and its run, so it must wait for the game's end.
        stores => {
            let goes_on = rest.trim_start_matches([' ', '-', ',']).starts_with(char::is_numeric);
            Closing::Score { stores, last: dashed.is_some() && !goes_on }
        }
    };
    Some((closing, line.len() - rest.len()))
}

fn sentence(line: &str) -> Option<(Closing, usize)> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphabetic() || " :,".contains(c));
    let text = &line[..line.len() - rest.len()];
    let words: Vec<&str> = text.split([' ', ':', ',']).filter(|word| !word.is_empty()).collect();
    let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
    let lists: [&[&str]; 5] = [&WINS, &LOSES, &TIES, &ENDS, &BETWEEN];
    let is_known = |word: &&str| lists.iter().any(|list| list.contains(word));
    if !words.iter().all(is_known) || !(has(&WINS) || has(&LOSES) || has(&TIES) || has(&ENDS)) {
        return None;
    }
    let subject = words.iter().find_map(|&word| match word {
        "south" | "white" => Some(Side::South),
        "north" | "black" => Some(Side::North),
        _ => None,
    });
    let loses = words.iter().find(|word| WINS.contains(word) || LOSES.contains(word));
    let loser =
        subject.zip(loses).map(|(side, verb)| if WINS.contains(verb) { !side } else { side });
    Some((Closing::Result { loser, words: text.to_owned() }, text.len()))
}
