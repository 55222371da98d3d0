use super::{
    MAX_RECORD_GAMES, Record, RecordError, RecordFault, aside,
    diagram::{self, tidy_position},
    encoding::unify_lines,
    header::Header,
    moves::Moves,
    title::title_lines,
    tokens::{Kind, Token, Tokens},
};
use crate::Position;

/// The only game of `text`.
pub(super) fn one(text: &str) -> Result<Record, RecordError> {
    let text = unify_lines(text);
    let mut tokens = Tokens::new(&text, 1);
    let record = game(&mut tokens, None)?;
    if tokens.peek().is_some() { Err(tokens.fault(RecordFault::AfterMoves)) } else { Ok(record) }
}

/// Every game of `text`.
pub(super) fn all(text: &str) -> Result<Vec<Record>, RecordError> {
    let text = unify_lines(text);
    let mut tokens = Tokens::new(&text, 1);
    let mut records = vec![game(&mut tokens, None)?];
    while tokens.peek().is_some() {
        if records.len() == MAX_RECORD_GAMES {
            return Err(tokens.fault(RecordFault::TooManyGames));
        }
        records.push(game(&mut tokens, records.last())?);
    }
    Ok(records)
}

/// Reads as far as the beginning of the next game.
fn game(tokens: &mut Tokens, earlier: Option<&Record>) -> Result<Record, RecordError> {
    let (mut header, beginning) = (Header::default(), tokens.clone());
    if earlier.is_none() || tokens.peek().is_some_and(|token| token.is_err()) {
        for _ in 0..title_lines(tokens.rest()) {
            let line = tokens.line();
            header.add_title(tokens.take_line(), line)?;
        }
    }
    let mut comments = Vec::new();
    read_header(tokens, &mut header, &mut comments)?;
    let game = header.game(earlier.map(Record::game))?;
    let mut moves = Moves::new(game, header.has("start"));
    read_moves(tokens, &mut moves, &mut comments)?;

    // Tags that no move follows may be meant for the moves above them.
    let stands_alone = |earlier: &Record| header.has("start") && !lacks_header(earlier, &header);
    if moves.made() == 0 && earlier.is_some_and(|earlier| !stands_alone(earlier)) {
        return Err(beginning.fault(RecordFault::AfterMoves));
    }

    let forfeit = moves.forfeit();
    let mut record = Record { game: moves.finish()?, tags: Vec::new(), comments };
    for (name, value) in header.tags() {
        record = record.with_tag(name, value);
    }
    Ok(match forfeit.filter(|_| record.forfeit().is_none()) {
        Some(forfeit) => record.with_forfeit(forfeit),
        None => record,
    })
}

/// Whether `record` has moves and nothing but the defaults above them, while `below` names rules.
fn lacks_header(record: &Record, below: &Header) -> bool {
    let is_default = Header::default().game(None).is_ok_and(|default| {
        (default.rules(), default.start()) == (record.game.rules(), record.game.start())
    });
    is_default && record.tags.is_empty() && !record.game.sowings().is_empty() && below.has("rules")
}

fn read_header(
    tokens: &mut Tokens,
    header: &mut Header,
    comments: &mut Vec<(usize, String)>,
) -> Result<(), RecordError> {
    let mut has_position = false;
    while let Some(token) = tokens.peek() {
        if tokens.is_at_list_of_counts() {
            return Err(tokens.fault(diagram::refusal()));
        }
        let token = match token {
            // A bad tag may be the one that would have made sense of the position.
            Err(error) if error.cause == RecordFault::BadTag => return Err(error),
            Err(_) => return Ok(()),
            Ok(token) => token,
        };
        let (line, text, is_apart) = (token.line, token.text, tokens.lines_before() > 1);
        match &token.kind {
            Kind::Position if has_position => return Ok(()),
            Kind::Position => {
                header.add("Start", text, line, text)?;
                has_position = true;
            }
            Kind::Tag { name, .. } if is_apart && header.has("start") && header.has(name) => {
                return Ok(());
            }
            Kind::Tag { name, value } => header.add(name, value, line, text)?,
            Kind::Label { name, value } => header.add(name, value, line, text)?,
            Kind::Comment(comment) => {
                // A tag in a comment is quoted, or put out of use.
                if !comment.contains('[') {
                    header.add_comment(comment, line);
                }
                comments.push((0, comment.clone()));
            }
            Kind::Variation if text.contains(char::is_alphabetic) => {
                header.add_comment(text, line);
                comments.push((0, aside::as_comment(text)));
            }
            _ => return Ok(()),
        }
        tokens.next();
    }
    if header.is_empty() { Err(RecordFault::Empty.into()) } else { Ok(()) }
}

fn read_moves<'a>(
    tokens: &mut Tokens<'a>,
    moves: &mut Moves<'a>,
    comments: &mut Vec<(usize, String)>,
) -> Result<(), RecordError> {
    while let Some(token) = tokens.peek() {
        if let Some((closing, length)) = tokens.closing() {
            let closes = moves.close(closing, tokens.has_met_dash());
            if closes.map_err(|fault| tokens.fault(fault))? {
                tokens.pass(length);
                continue;
            }
        }
        let is_final_position = token.as_ref().is_ok_and(|token| {
            let read = || Position::parse(&tidy_position(token.text), moves.game().rules());
            matches!(token.kind, Kind::Position) && read().as_ref() == Ok(moves.game().position())
        });
        if !is_final_position && begins_game(tokens, moves) {
            break;
        }
        let token = token.or_else(|error| moves.take_turn_number().and(Err(moves.here(error))))?;
        match token.kind {
            Kind::Comment(comment) => comments.push((moves.made(), comment)),
            Kind::Variation => {
                moves.allow_variation(&token)?;
                comments.push((moves.made(), aside::as_comment(token.text)));
            }
            Kind::Position => {}
            _ => moves.add(token)?,
        }
        tokens.next();
    }
    Ok(())
}

/// Whether another game begins here: with tags or a position or, set apart from the moves so
/// far, with a title or with turn 1.
fn begins_game(tokens: &Tokens, moves: &Moves) -> bool {
    let is_apart = tokens.lines_before() > 1 || (tokens.lines_before() > 0 && moves.is_over());
    let is_heading = |token: &Result<Token, _>| {
        is_apart && matches!(token, Ok(Token { kind: Kind::Comment(_), .. }))
    };
    match tokens.clone().take(10).find(|token| !is_heading(token)) {
        Some(Ok(Token {
            kind: Kind::Tag { .. } | Kind::Label { .. } | Kind::Position, ..
        })) => true,
        Some(Ok(Token { kind: Kind::Number { digits, resumed: false }, .. })) => {
            is_apart && digits == "1" && moves.made() > 0
        }
        Some(Err(error)) if error.cause == RecordFault::NotAMove && is_apart => {
            let mut below = tokens.clone();
            let title = title_lines(tokens.rest());
            (0..title).for_each(|_| _ = below.take_line());
            title > 0
                && below.next().is_some_and(|token| match token.map(|token| token.kind) {
                    Ok(Kind::Number { digits, resumed }) => digits == "1" && !resumed,
                    kind => matches!(kind, Ok(Kind::Tag { .. } | Kind::Position)),
                })
        }
        _ => false,
    }
}
