//! The tags and titles above the moves.

mod setup;

use super::{
    RecordError, RecordFault, diagram,
    tag::{self, Role},
};
use crate::Variant;

pub(super) const MAX_TAGS: usize = 100;

struct Given {
    name: String,
    value: String,
    role: Role,
    line: usize,
}

impl Given {
    fn fault(&self, fault: RecordFault) -> RecordError {
        fault.at(self.line, &self.value)
    }
}

#[derive(Default)]
pub(super) struct Header {
    given: Vec<Given>,
    /// These choose nothing, but one that names another game is not passed over in silence.
    titles: Vec<(usize, String)>,
    comments: Vec<(usize, String)>,
    /// The names and date that a title gives. A tag overrules them.
    labels: Vec<(String, String)>,
}

impl Header {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn find(&self, name: &str) -> Option<&Given> {
        self.given.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Given> {
        self.given.iter().filter(move |tag| tag.role == role)
    }

    /// `written` is the tag as it stands on `line`.
    pub fn add(
        &mut self,
        name: &str,
        value: &str,
        line: usize,
        written: &str,
    ) -> Result<(), RecordError> {
        self.add_as(Role::of(name, value), name, value, line).map_err(|it| it.at(line, written))
    }

    fn add_as(
        &mut self,
        role: Role,
        name: &str,
        value: &str,
        line: usize,
    ) -> Result<(), RecordFault> {
        let name = match role {
            Role::Start => "Start",
            _ if name.eq_ignore_ascii_case("rule") => "Rules",
            _ => name,
        };
        let contradicts = |tag: &Given| {
            tag.name.eq_ignore_ascii_case(name)
                && (tag.role == Role::Rules) == (role == Role::Rules)
                && !tag.value.eq_ignore_ascii_case(value)
        };
        if self.given.len() == MAX_TAGS {
            return Err(RecordFault::TooManyTags);
        } else if self.given.iter().any(contradicts) {
            return Err(RecordFault::Contradiction);
        }
        self.given.push(Given { name: name.to_owned(), value: value.to_owned(), role, line });
        Ok(())
    }

    /// A line of the title. It is passed over only if it does not set up the game.
    pub fn add_title(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        match tag::labelled(text).map(|(name, value)| (Role::of(&name, &value), name, value)) {
            Some((role, name, value)) if role.sets_up() => {
                let role = if role == Role::Rules { Role::Alias } else { role };
                return self.add_as(role, &name, &value, line).map_err(|it| it.at(line, text));
            }
            _ if diagram::lies_in(text) => return Err(diagram::refusal().at(line, text)),
            Some((_, name, value)) if tag::is_caption(&name, &value) => {
                self.labels.push((name, value));
            }
            _ => self.titles.push((line, text.to_owned())),
        }
        Ok(())
    }

    /// A comment before the first move.
    pub fn add_comment(&mut self, text: &str, line: usize) {
        self.comments.push((line, text.to_owned()));
    }

    /// Runs `check` on the value of the tag `name`, and places its fault there.
    pub fn check(
        &self,
        name: &str,
        check: impl FnOnce(&str) -> Result<(), RecordFault>,
    ) -> Result<(), RecordError> {
        self.find(name).map_or(Ok(()), |tag| check(&tag.value).map_err(|fault| tag.fault(fault)))
    }

    fn all_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let labels = self.labels.iter().map(|(name, value)| (&**name, &**value));
        labels.chain(self.given.iter().map(|tag| (&*tag.name, &*tag.value)))
    }

    /// The tags that a game of `variant` does not itself stand for. Outside the Kalah family the
    /// players are given their seats, and PGN's placeholders are left out.
    pub fn tags(&self, variant: Variant) -> impl Iterator<Item = (&str, &str)> {
        let is_unknown = |value: &str| value == "*" || value.trim_matches(['?', '.']).is_empty();
        let lacks = move |seat| self.find(seat).is_none_or(|tag| is_unknown(&tag.value));
        self.all_tags().filter_map(move |(name, value)| {
            let lower = name.to_lowercase();
            if variant.kalah().is_some() {
                return (!["rules", "start", "version"].contains(&&*lower))
                    .then_some((name, value));
            }
            let name = match &*lower {
                "white" if lacks("south") => "South",
                "black" if lacks("north") => "North",
                _ => name,
            };
            (!is_unknown(value) && tag::is_free(name, value)).then_some((name, value))
        })
    }
}
