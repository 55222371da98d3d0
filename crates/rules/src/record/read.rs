use super::{
    Record, RecordError, RecordFault, VERSION,
    encoding::{plain, unify_lines},
    moves::Moves,
    tag,
    tokens::{Kind, Token, Tokens, is_position},
};
use crate::{Game, Position, Rules, Side};

const MAX_TAGS: usize = 100;

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let text = unify_lines(text);
    let title = title_lines(&text);
    let body = text.splitn(title + 1, '\n').last().unwrap_or_default();
    let mut tokens = Tokens::new(body, title + 1).peekable();

    let is_move = |token: &Token| matches!(token.kind, Kind::Number { .. } | Kind::Run(_));
    let mut header = Header::default();
    let mut comments = Vec::new();
    while let Some(token) = tokens.next_if(|token| token.as_ref().is_ok_and(|t| !is_move(t))) {
        let token = token?;
        match &token.kind {
            Kind::Comment(comment) => comments.push((0, comment.clone())),
            Kind::Tag { name, value } => header.add(name, value, &token)?,
            _ => header.add("Start", token.text, &token)?,
        }
    }
    if header.given.is_empty() && tokens.peek().is_none() {
        return Err(RecordFault::Empty.into());
    }
    // A bad tag may be the one that would have made sense of the position.
    if let Some(Err(error)) = tokens.peek()
        && error.cause == RecordFault::BadTag
    {
        return Err(error.clone());
    }

    let mut moves = Moves::new(header.game()?, header.find("start").is_some());
    for token in tokens {
        let token = token.or_else(|error| moves.settle().and(Err(moves.here(error))))?;
        match token.kind {
            Kind::Comment(comment) => comments.push((moves.made(), comment)),
            _ => moves.add(token)?,
        }
    }
    let mut record = Record { game: moves.finish()?, tags: Vec::new(), comments };
    for tag in header.given.iter().filter(|tag| !tag.is_structural()) {
        record = record.with_tag(&tag.name, &tag.value);
    }
    Ok(record)
}

/// How many lines at the top are a title. Moves must never be lost as one: above the tags a
/// title is any text that is not moves, and with no tags it must lack digits or precede `1.`.
fn title_lines(text: &str) -> usize {
    let Some((title, first)) = text.split('\n').enumerate().find(|(_, line)| starts_record(line))
    else {
        return 0;
    };
    let plainly_the_start = match Tokens::new(first, 1).next() {
        Some(Ok(Token { kind: Kind::Number { digits, .. }, .. })) => digits == "1",
        Some(Ok(Token { kind: Kind::Run(_), .. })) => false,
        Some(Ok(Token { kind: Kind::Comment(_), .. })) | None => has_tags(text),
        Some(Err(error)) => error.cause == RecordFault::BadTag || has_tags(text),
        Some(Ok(_)) => true,
    };
    let has_digits = |line: &str| line.contains(|c| plain(c).is_ascii_digit());
    let lines = text.split('\n').take(title);
    lines.take_while(|line| plainly_the_start || !has_digits(line)).count()
}

fn starts_record(line: &str) -> bool {
    let line = line.trim_start_matches(|c| matches!(plain(c), ' ' | '>'));
    // What was plainly meant as a tag counts even if it is broken, so that it is refused.
    let meant_as_tag = line.strip_prefix(|c| plain(c) == '[').is_some_and(|inside| {
        let name = inside.trim_start().to_lowercase();
        name.contains(|c| plain(c) == '"') || name.starts_with("rule") || name.starts_with("start")
    });
    let tokens: Result<Vec<Token>, _> = Tokens::new(line, 1).take(MAX_TAGS).collect();
    let is_part = |token: &Token| match &token.kind {
        Kind::Run(digits) => Some(!digits.contains(['0', '9'])),
        Kind::Tag { .. } => Some(true),
        _ => None,
    };
    let is_tags_or_moves = tokens.is_ok_and(|tokens| {
        tokens.iter().filter_map(is_part).reduce(|all, one| all && one) == Some(true)
    });
    meant_as_tag || line.starts_with('{') || is_position(line) || is_tags_or_moves
}

fn has_tags(text: &str) -> bool {
    text.split('\n').any(|line| line.trim_start().strip_prefix('[').and_then(tag::read).is_some())
}

struct Given {
    name: String,
    value: String,
    line: usize,
}

impl Given {
    fn is_structural(&self) -> bool {
        ["rules", "start", "version"].iter().any(|name| self.name.eq_ignore_ascii_case(name))
    }
}

#[derive(Default)]
struct Header {
    given: Vec<Given>,
}

impl Header {
    fn find(&self, name: &str) -> Option<&Given> {
        self.given.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn add(&mut self, name: &str, value: &str, token: &Token) -> Result<(), RecordError> {
        // Were `Rule` kept as a tag of its own, the game would be replayed under other rules.
        let name = if name.eq_ignore_ascii_case("rule") { "Rules" } else { name };
        let fault = if self.given.len() == MAX_TAGS {
            RecordFault::TooManyTags
        } else if self.find(name).is_some_and(|tag| !tag.value.eq_ignore_ascii_case(value)) {
            RecordFault::Contradiction
        } else {
            let (name, value) = (name.to_owned(), value.to_owned());
            self.given.push(Given { name, value, line: token.line });
            return Ok(());
        };
        Err(fault.at(token.line, token.text))
    }

    fn game(&self) -> Result<Game, RecordError> {
        if let Some(tag) = self.find("version")
            && tag.value.parse().is_ok_and(|version: f64| version >= f64::from(VERSION + 1))
        {
            return Err(RecordFault::NewerVersion.at(tag.line, &tag.value));
        }
        let rules = self.find("rules").map_or(Ok(Rules::Kalah), |tag| {
            rules(&tag.value).ok_or_else(|| RecordFault::UnknownRules.at(tag.line, &tag.value))
        })?;
        let start = match self.find("start") {
            Some(tag) => Position::parse(&tidy_position(&tag.value), rules)
                .map_err(|cause| RecordFault::from(cause).at(tag.line, &tag.value))?,
            None => Position::start(&[4; 6], Side::South).expect("48 seeds are within the limit"),
        };
        Ok(Game::new(rules, start))
    }
}

fn rules(name: &str) -> Option<Rules> {
    let name: String = name.chars().map(|c| plain(c).to_ascii_lowercase()).collect();
    name.trim().replace([' ', '_'], "-").replace("classic", "kalah").parse().ok()
}

/// `text` without quotes, or spaces around its commas and slash.
fn tidy_position(text: &str) -> String {
    let text: String = text.chars().map(plain).filter(|c| !matches!(c, '"' | '`')).collect();
    let row = |row: &str| row.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    text.split('/').map(row).collect::<Vec<_>>().join("/")
}
