//! Where a title ends and its game begins.

use super::{
    RecordFault,
    diagram::is_position,
    dialect::Dialect,
    encoding::plain,
    header::MAX_TAGS,
    tag,
    tokens::{Kind, Token, Tokens},
};

/// How many lines at the top are a title. Moves must never be lost as one: above the tags a
/// title is any text that is not moves, and with no tags it must lack digits or precede `1.`.
pub(super) fn title_lines(text: &str, dialect: Dialect) -> usize {
    let mut lines = text.split('\n').enumerate();
    let Some((title, first)) = lines.find(|(_, line)| starts_record(line, dialect)) else {
        return 0;
    };
    let plainly_the_start = match Tokens::new(first, dialect).next() {
        Some(Ok(Token { kind: Kind::Number { digits, .. }, .. })) => digits == "1",
        Some(Ok(token)) if token.kind.is_move() => false,
        Some(Ok(Token { kind: Kind::Comment(_) | Kind::Variation, .. })) | None => has_tags(text),
        Some(Err(error)) => error.cause == RecordFault::BadTag || has_tags(text),
        Some(Ok(_)) => true,
    };
    let has_digits = |line: &str| line.contains(|c| plain(c).is_ascii_digit());
    let has_letters = |line| {
        let is_move = |token: &Result<Token, _>| token.as_ref().is_ok_and(|it| it.kind.is_move());
        Tokens::new(line, dialect).take(2).filter(is_move).count() == 2
    };
    let lines = text.split('\n').take(title);
    lines.take_while(|line| plainly_the_start || !(has_digits(line) || has_letters(line))).count()
}

fn starts_record(line: &str, dialect: Dialect) -> bool {
    let line = line.trim_start_matches(|c| matches!(plain(c), ' ' | '>'));
    // What was plainly meant as a tag counts even if it is broken, so that it is refused.
    let meant_as_tag = line.strip_prefix(|c| plain(c) == '[').is_some_and(|inside| {
        let name = inside.trim_start().to_lowercase();
        name.contains(|c| plain(c) == '"')
            || ["rule", "start", "variant", "fen"].iter().any(|known| name.starts_with(known))
    });
    meant_as_tag || line.starts_with('{') || is_position(line) || is_tags_or_moves(line, dialect)
}

fn is_tags_or_moves(line: &str, dialect: Dialect) -> bool {
    let mut tokens = Tokens::new(line, dialect);
    let (mut found, mut first_turn) = (false, false);
    let is_no_move = |digits: &str| {
        digits.contains('0') || (digits.contains('9') && (digits.len() > 2 || !dialect.has_marks()))
    };
    for index in 0..MAX_TAGS {
        if found && tokens.closing().is_some() {
            break;
        }
        match tokens.next().map(|token| token.map(|token| token.kind)) {
            None => break,
            Some(Ok(Kind::Number { digits, .. })) => first_turn = index == 0 && digits == "1",
            Some(Ok(Kind::Run(digits) | Kind::Marked { digits, .. }))
                if first_turn && digits.len() == 2 && dialect.has_marks() =>
            {
                return true;
            }
            Some(Ok(Kind::Run(digits))) if is_no_move(&digits) => return false,
            Some(Ok(Kind::Marked { digits, .. })) if is_no_move(&digits) => return false,
            Some(Ok(kind)) if kind.is_move() && first_turn => return true,
            Some(Ok(kind)) if kind.is_move() || matches!(kind, Kind::Tag { .. }) => found = true,
            Some(Ok(_)) => {}
            Some(Err(_)) => return false,
        }
    }
    found
}

fn has_tags(text: &str) -> bool {
    text.split('\n').any(|line| line.trim_start().strip_prefix('[').and_then(tag::read).is_some())
}
