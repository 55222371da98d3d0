use crate::BadInput;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 16;

/// A person's name as it is kept.
pub(crate) fn checked_name(name: &str) -> Result<String, BadInput> {
    let name = unmarked(name);
    let name = name.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(BadInput::Name { limit: LONGEST_NAME });
    }
    Ok(name.to_owned())
}

/// Without the invisible marks of direction that come with a name that is pasted.
fn unmarked(name: &str) -> String {
    let is_mark = |it| matches!(it, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.replace(is_mark, "")
}

/// For comparing names. Turkish pairs İ with i and I with ı, so the four count as one.
pub(crate) fn folded(name: &str) -> String {
    name.replace(['İ', 'ı'], "i").to_lowercase()
}
