use crate::BadInput;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 16;

/// A person's name as it is kept.
pub(crate) fn checked_name(name: &str) -> Result<String, BadInput> {
    let name = name.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(BadInput::Name { limit: LONGEST_NAME });
    }
    Ok(name.to_owned())
}
