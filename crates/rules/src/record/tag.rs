use super::{encoding::plain, one_line};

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
            let exact = (opening == quote).then(|| quoted(inside, |c| c == quote)).flatten();
            exact.or_else(|| quoted(inside, |c| plain(c) == quote))?
        }
        _ => {
            let end = rest.find(|c| matches!(plain(c), ']' | '\n'))?;
            (rest[..end].to_owned(), after_bracket(&rest[end..])?)
        }
    };
    Some((name, one_line(&value), rest))
}

/// A value ends at a quote that `]` follows, so that a quote typed inside needs no backslash.
fn quoted(text: &str, closes: impl Fn(char) -> bool) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut rest = text.chars();
    loop {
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
}

fn after_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches(|c| plain(c) == ' ').strip_prefix(|c| plain(c) == ']')
}

/// `value` as it stands between a tag's quotes.
pub(super) fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}
