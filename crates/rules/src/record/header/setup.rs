//! The game that a header sets up.

use super::{Given, Header};
use crate::{
    Board, InvalidPosition, NotationError, Position, Rules, Setup, Side, Variant,
    record::{
        RecordError, RecordFault, Scope,
        diagram::{self, tidy_position},
        naming::{self, Named},
        opening::Opening,
        tag::Role,
    },
    released::infer_setup,
};

impl Header {
    /// The rules and the start. A game with no tags of its own is set up as `earlier` was.
    pub fn setup(
        &self,
        scope: Scope,
        earlier: Option<&Setup>,
        opening: &Opening,
    ) -> Result<Setup, RecordError> {
        let is_newer = |version: f64| version >= f64::from(scope.version() + 1);
        self.check("version", |value| match value.parse() {
            Ok(version) if is_newer(version) => Err(RecordFault::NewerVersion),
            _ => Ok(()),
        })?;
        let (named, first, (line, text)) = self.named(scope)?;
        let is_untagged = self.given.iter().all(|tag| tag.role == Role::Start);
        // Kalaha is also a name for Classic, whose rows it has.
        let rivals_board = named.board.filter(|&board| board != Board::Kalaha);
        let given = named.rules.or(rivals_board.map(|_| Rules::Rivals.into()));
        let above = earlier.map(Setup::variant);
        let is_open = scope == Scope::Any && named == Named::default();
        let shown = is_open.then(|| self.shown(opening, above, is_untagged)).flatten();
        let variant = given.or(shown).or(above.filter(|_| is_untagged));
        let variant = variant.unwrap_or(Rules::Kalah.into());
        let earlier = earlier.filter(|earlier| is_untagged && earlier.variant() == variant);
        // Check digits prove their game, whatever a title says.
        if named.rules.is_none() && shown != Some(Variant::Toguz) {
            let is_sized = self.has("start") || earlier.is_some() || named != Named::default();
            self.check_prose(variant, is_sized)?;
        }
        let start = if let Some(tag) = self.find("start") {
            position(tag, variant)?
        } else if let Some(earlier) = earlier {
            *earlier.start()
        } else {
            even_start(variant, named, first)
                .map_err(|cause| RecordFault::from(NotationError::from(cause)).at(line, text))?
        };
        Ok(match variant.kalah() {
            Some(rules) => infer_setup(rules, start),
            None => Setup { variant, start, board: None },
        })
    }

    /// Whether a tag gives `variant` as the rules.
    pub fn names(&self, variant: Variant) -> bool {
        self.named(Scope::Any).is_ok_and(|(named, ..)| named.rules == Some(variant))
    }

    /// The game that a position or the first moves show this to be, though nothing names it.
    fn shown(&self, opening: &Opening, above: Option<Variant>, inherits: bool) -> Option<Variant> {
        if opening.has_letters() {
            return Some(Variant::Oware);
        }
        if let Some(tag) = self.find("start") {
            let is_ogn = diagram::from_fen(&tag.value).is_some() && opening.is_empty();
            let toguz = Variant::Toguz.parse(&tidy_position(&tag.value));
            let has_nine_pits = toguz.is_ok_and(|start| start.pits() == 9);
            return is_ogn.then_some(Variant::Oware).or(has_nine_pits.then_some(Variant::Toguz));
        }
        let is_colour = |name: &str| ["white", "black"].contains(&&*name.to_lowercase());
        let has_colours = self.all_tags().any(|(name, _)| is_colour(name));
        let is_toguz = if inherits && above.is_some_and(|it| it != Rules::Kalah.into()) {
            false
        } else if opening.is_empty() {
            has_colours && self.has("result") && above.is_none_or(|it| it == Variant::Toguz)
        } else {
            opening.is_toguz(has_colours || above == Some(Variant::Toguz))
        };
        is_toguz.then_some(Variant::Toguz)
    }

    /// What the tags say of the rules and the board, who is first, and where the size is given.
    fn named(&self, scope: Scope) -> Result<(Named, Side, (usize, &str)), RecordError> {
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
            if named.rules.is_some_and(|rules| !scope.holds(rules)) {
                return Err(tag.fault(RecordFault::UnknownRules));
            }
            let rules = match (all.rules, named.rules) {
                // "Kalah" is also the name of the family that both Classic rules belong to.
                (Some(Variant::Kalah(one)), Some(Variant::Kalah(other)))
                    if one.is_race() == other.is_race() =>
                {
                    Some(one.max(other).into())
                }
                (Some(one), Some(other)) if one != other => {
                    return Err(tag.fault(RecordFault::Contradiction));
                }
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
    fn check_prose(&self, rules: Variant, is_sized: bool) -> Result<(), RecordError> {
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

fn position(tag: &Given, variant: Variant) -> Result<Position, RecordError> {
    let fen = diagram::from_fen(&tag.value).filter(|_| variant == Variant::Oware);
    let read = match (variant.kalah(), fen) {
        (Some(rules), _) => Position::parse(&tidy_position(&tag.value), rules),
        (None, None) => variant.parse(&tidy_position(&tag.value)),
        (None, Some(fen)) => variant.parse(&fen).or_else(|cause| match cause {
            // OGN names a mover even when the game is over.
            NotationError::Invalid(InvalidPosition::Over(_)) => {
                variant.parse(&format!("{}-", fen.trim_end_matches(char::is_alphabetic)))
            }
            _ => Err(cause),
        }),
    };
    read.map_err(|cause| tag.fault(cause.into()))
}

fn even_start(variant: Variant, named: Named, first: Side) -> Result<Position, InvalidPosition> {
    // Rivals on no named board has Classic's rows.
    let usual = variant.kalah().map_or(variant, |_| Rules::Kalah.into()).start(first);
    let seeds = named.seeds.unwrap_or(usual.row(first)[0]);
    let even = vec![seeds; named.pits.map_or(usual.pits(), usize::from)];
    let board = named.board.filter(|_| variant == Rules::Rivals.into());
    let row = board.map_or(&even[..], |board| board.row());
    match variant.kalah() {
        Some(_) => Position::start(row, first),
        None => variant.position([row, row], [0, 0], Some(first)),
    }
}
