use super::{diagram, encoding::plain, naming, one_line};
use crate::{Board, Side};

/// The longest value in which a curly quote may stand before a bracket, in characters.
const LONGEST_EXACT: usize = 500;

/// What a tag says of the game. One that set it up and went unread would change every move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Rules,
    /// Another name for `Rules`. It must be understood, unless that tag is there too.
    Alias,
    Start,
    /// These four make the start where no tag gives it whole.
    Board(Board),
    Pits(u8),
    Seeds(u8),
    First(Side),
    /// Free text, which is sometimes a game's name.
    Remark,
    Other,
}

impl Role {
    pub fn of(name: &str, value: &str) -> Role {
        let name = name.to_ascii_lowercase().replace('_', "");
        let numbers = value.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count();
        let is_off = ["no", "false", "off", "0"].iter().any(|no| no.eq_ignore_ascii_case(value));
        // Twelve pits and 48 seeds are the usual board, counted whole.
        let count = |whole| naming::number(value).filter(|&count| count != whole);
        match &*name {
            "rules" | "rule" => Role::Rules,
            "variant" | "ruleset" | "gamevariant" | "gamerules" => Role::Alias,
            "emptycapture" | "emptycaptures" if !is_off => Role::Alias,
            "start" | "fen" => Role::Start,
            // These also hold other things, as PGN's `[SetUp "1"]` and `[Board "3"]` do.
            "position" | "startposition" | "startingposition" | "startpos" | "initial"
            | "initialposition" | "setup" | "board" | "layout"
                if numbers >= 4 =>
            {
                Role::Start
            }
            "board" | "layout" => value.parse().map_or(Role::Remark, Role::Board),
            "pits" | "holes" | "houses" => count(12).map_or(Role::Other, Role::Pits),
            "seeds" | "stones" | "pearls" | "seedsperpit" | "stonesperpit" => {
                count(48).map_or(Role::Other, Role::Seeds)
            }
            "first" | "firstmove" | "firstplayer" | "starts" | "tomove" => {
                side(value).map_or(Role::Other, Role::First)
            }
            "game" | "gametype" | "gamename" | "type" | "mode" | "event" | "title"
            | "variation" => Role::Remark,
            _ if name.contains("rule") || name.contains("variant") => Role::Remark,
            _ => Role::Other,
        }
    }

    pub fn sets_up(self) -> bool {
        !matches!(self, Role::Remark | Role::Other)
    }
}

/// Whether a tag can be written, and then says nothing of how the game is set up or read.
pub(super) fn is_free(name: &str, value: &str) -> bool {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_word && !name.eq_ignore_ascii_case("version") && !Role::of(name, value).sets_up()
}

/// The side that `name` gives, in full or by its letter.
pub(super) fn side(name: &str) -> Option<Side> {
    let is_named = |side: &Side| {
        [side.to_string(), side.letter().into()].iter().any(|own| own.eq_ignore_ascii_case(name))
    };
    Side::BOTH.into_iter().find(is_named)
}

/// The name and value of a line such as `Rules: rivals` or `**Date** = 2026.12.25`.
pub(super) fn labelled(line: &str) -> Option<(String, String)> {
    let is_markup = |c| " *_#>;%/-\"'`".contains(plain(c));
    let line = line.trim_start_matches(is_markup);
    let (name, value) = line.split_once(|c| matches!(plain(c), ':' | '='))?;
    let name: String = name.chars().filter(|&c| !is_markup(c)).collect();
    let value = one_line(value.trim_matches(|c| " *\"'`,;".contains(plain(c))));
    // A title's `Start` may as well be a time or a player.
    let is_prose = name.eq_ignore_ascii_case("start")
        && !diagram::is_position(&value)
        && !diagram::lies_in(&value);
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_name && !is_prose).then_some((name, value))
}

/// Whether a labelled line gives a player's name or the date.
pub(super) fn is_caption(name: &str, value: &str) -> bool {
    match &*name.to_ascii_lowercase() {
        "south" | "north" | "white" | "black" => value.contains(char::is_alphabetic),
        name => name == "date",
    }
}

/// Reads the tag whose `[` has just been passed: its name, its value and the text after `]`.
pub(super) fn read(text: &str) -> Option<(&str, String, &str)> {
    let text = text.trim_start_matches(|c| plain(c) == ' ');
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let rest = rest.trim_start_matches(|c| matches!(plain(c), ' ' | ':' | '='));
    let opening = rest.chars().next()?;
    let (value, rest) = match plain(opening) {
        quote @ ('"' | '\'') => {
            let inside = &rest[opening.len_utf8()..];
            // A straight quote is closed by its like if it can be, so names may hold curly ones.
            let exact = (opening == quote).then(|| quoted(inside, LONGEST_EXACT, |c| c == quote));
            exact.flatten().or_else(|| quoted(inside, usize::MAX, |c| plain(c) == quote))?
        }
        _ => {
            let end = rest.find(|c| matches!(plain(c), ']' | '\n'))?;
            (rest[..end].to_owned(), after_bracket(&rest[end..])?)
        }
    };
    Some((name, one_line(&value), rest))
}

/// A value ends at a quote that `]` follows, so that a quote typed inside needs no backslash.
fn quoted(text: &str, longest: usize, closes: impl Fn(char) -> bool) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut rest = text.chars();
    for _ in 0..longest {
        let mut character = rest.next().filter(|&c| c != '\n')?;
        if character == '\\' && rest.as_str().starts_with(|c| matches!(plain(c), '"' | '\\')) {
            character = rest.next()?;
        } else if closes(character)
            && let Some(after) = after_bracket(rest.as_str())
        {
            return Some((value, after));
        }
        value.push(character);
    }
    None
}

fn after_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches(|c| plain(c) == ' ').strip_prefix(|c| plain(c) == ']')
}

/// `value` as it stands between a tag's quotes.
pub(super) fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}
