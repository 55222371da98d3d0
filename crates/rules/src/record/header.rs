//! The tags and titles above the moves, and the game that they set up.

use super::{
    RecordError, RecordFault, VERSION,
    diagram::{self, tidy_position},
    naming::{self, Named},
    tag::{self, Role},
};
use crate::{Board, Game, NotationError, Position, Rules, Side};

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

    /// The tags that the game itself does not stand for.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_own = |name: &str| ["rules", "start", "version"].contains(&&*name.to_lowercase());
        let labels = self.labels.iter().map(|(name, value)| (&**name, &**value));
        let given = self.given.iter().map(|tag| (&*tag.name, &*tag.value));
        labels.chain(given.filter(move |(name, _)| !is_own(name)))
    }

    /// The game before its first move. One with no tags of its own is set up as `earlier` was.
    pub fn game(&self, earlier: Option<&Game>) -> Result<Game, RecordError> {
        if let Some(tag) = self.find("version")
            && tag.value.parse().is_ok_and(|version: f64| version >= f64::from(VERSION + 1))
        {
            return Err(tag.fault(RecordFault::NewerVersion));
        }
        let (named, first, (line, text)) = self.named()?;
        let is_untagged = self.given.iter().all(|tag| tag.role == Role::Start);
        let earlier = earlier.filter(|_| is_untagged);
        // Kalaha is also a name for Classic, whose rows it has.
        let rivals_board = named.board.filter(|&board| board != Board::Kalaha);
        let implied = rivals_board.map(|_| Rules::Rivals).or(earlier.map(Game::rules));
        let rules = named.rules.or(implied).unwrap_or(Rules::Kalah);
        if named.rules.is_none() {
            let is_sized = self.has("start") || earlier.is_some() || named != Named::default();
            self.check_prose(rules, is_sized)?;
        }
        let start = if let Some(tag) = self.find("start") {
            Position::parse(&tidy_position(&tag.value), rules)
                .map_err(|cause| tag.fault(cause.into()))?
        } else if let Some(earlier) = earlier {
            *earlier.start()
        } else {
            let even = vec![named.seeds.unwrap_or(4); named.pits.unwrap_or(6).into()];
            let board = named.board.filter(|_| rules == Rules::Rivals);
            Position::start(board.map_or(&even[..], |board| board.row()), first)
                .map_err(|cause| RecordFault::from(NotationError::from(cause)).at(line, text))?
        };
        Ok(Game::new(rules, start))
    }

    /// What the tags say of the rules and the board, who is first, and where the size is given.
    fn named(&self) -> Result<(Named, Side, (usize, &str)), RecordError> {
        let (mut all, mut first, mut place) = (Named::default(), Side::South, (1, ""));
        let has_rules = self.with_role(Role::Rules).next().is_some();
        for tag in &self.given {
            let mut named = Named::default();
            match tag.role {
                Role::Rules | Role::Alias => match naming::in_value(&tag.value) {
                    Some(understood) => named = understood,
                    None if tag.role == Role::Alias
                        && has_rules
                        && !naming::names_other_variant(&tag.value) => {}
                    None => return Err(tag.fault(RecordFault::UnknownRules)),
                },
                Role::Board(board) => named.board = Some(board),
                Role::Pits(pits) => named.pits = Some(pits),
                Role::Seeds(seeds) => named.seeds = Some(seeds),
                Role::First(side) => first = side,
                _ => {}
            }
            let rules = match (all.rules, named.rules) {
                // "Kalah" is also the name of the family that both Classic rules belong to.
                (Some(one), Some(other)) if one.is_race() == other.is_race() => {
                    Some(one.max(other))
                }
                (Some(_), Some(_)) => return Err(tag.fault(RecordFault::Contradiction)),
                (one, other) => one.or(other),
            };
            if named.pits.or(named.seeds).is_some() {
                place = (tag.line, &tag.value);
            }
            let (pits, seeds) = (named.pits.or(all.pits), named.seeds.or(all.seeds));
            all = Named { rules, board: named.board.or(all.board), pits, seeds };
        }
        Ok((all, first, place))
    }

    /// Refuses words that show `rules`, which no tag named, or the usual size to be a wrong guess.
    fn check_prose(&self, rules: Rules, is_sized: bool) -> Result<(), RecordError> {
        let titles = self.titles.iter().map(|(line, text)| (*line, &**text, true));
        let remarks = self.with_role(Role::Remark).map(|tag| (tag.line, &*tag.value, false));
        let comments = self.comments.iter().map(|(line, text)| (*line, &**text, false));
        for (line, text, is_title) in titles.chain(remarks).chain(comments) {
            let is_other =
                if is_title { naming::mentions_other_game } else { naming::is_other_game };
            if is_other(text, rules) {
                return Err(RecordFault::UnknownRules.at(line, text));
            } else if !is_sized && naming::is_other_size(text) {
                return Err(diagram::refusal().at(line, text));
            }
        }
        Ok(())
    }
}
