//! One game of a text.

use super::{
    MAX_RECORD_BYTES, RecordError, RecordFault, Scope, VariantRecord, aside,
    diagram::{self, tidy_position},
    dialect::Dialect,
    header::Header,
    moves::Moves,
    opening::Opening,
    result::{ATSYRAU, Stated},
    title::title_lines,
    tokens::{Kind, Token, Tokens},
};
use crate::{Ending, Rules, Setup, Side, Variant, VariantGame};

/// Reads as far as the beginning of the next game. `earlier` is the game above, and whether any
/// game so far had tags. The record comes with whether it has.
pub(super) fn game(
    tokens: &mut Tokens,
    scope: Scope,
    earlier: Option<(&VariantRecord, bool)>,
) -> Result<(VariantRecord, bool), RecordError> {
    *tokens = tokens.clone().in_dialect(scope.dialect());
    let (mut header, beginning) = (Header::default(), tokens.clone());
    if earlier.is_none() || tokens.peek().is_some_and(|token| token.is_err()) {
        for _ in 0..title_lines(tokens.rest(), scope.dialect()) {
            let line = tokens.line();
            header.add_title(tokens.take_line(), line)?;
        }
    }
    let mut comments = Vec::new();
    read_header(tokens, &mut header, &mut comments)?;
    let opening = Opening::new(tokens);
    let setup = header.setup(scope, earlier.map(|(record, _)| record.game.setup()), &opening)?;
    let dialect = Dialect::of(setup.variant());
    *tokens = tokens.clone().in_dialect(dialect);
    let bare_numbers = dialect != Dialect::Pits && opening.has_bare_numbers();
    let mut moves = Moves::new(VariantGame::new(setup), header.has("start"), bare_numbers);
    read_moves(tokens, scope, &mut moves, &mut comments)?;

    // Tags that no move follows may be meant for the moves above them.
    let stands_alone = |(earlier, had_tags): (&VariantRecord, bool)| {
        (header.has("start") && !lacks_header(earlier, &header))
            || (had_tags && header.has("result") && dialect != Dialect::Pits)
    };
    if moves.made() == 0 && earlier.is_some_and(|earlier| !stands_alone(earlier)) {
        return Err(beginning.fault(RecordFault::AfterMoves));
    }
    Ok((record(&header, moves, comments)?, !header.is_empty()))
}

/// The game with its tags, which take in the result that followed the moves.
fn record(
    header: &Header,
    moves: Moves,
    comments: Vec<(usize, String)>,
) -> Result<VariantRecord, RecordError> {
    let (forfeit, closing) = (moves.forfeit(), moves.stated());
    // A clone has no spare room, which counts in a file of thousands.
    let mut record = VariantRecord { game: moves.finish()?.clone(), tags: Vec::new(), comments };
    let (variant, position) = (record.game.variant(), *record.game.position());
    for (name, value) in header.tags(variant) {
        record = record.set(name, value);
    }
    if variant.kalah().is_none() {
        header.check("result", |value| {
            let Some(stated) = Stated::read(value) else { return Ok(()) };
            stated.check(&position)?;
            match (stated.decided(&position), closing.and_then(|it| it.decided(&position))) {
                (Some(above), Some(below)) if above != below => Err(RecordFault::Contradiction),
                _ => Ok(()),
            }
        })?;
        if let Some(closing) = closing.filter(|_| forfeit.is_none() && record.stated().is_none()) {
            record = record.set("Result", &closing.to_string());
        }
    }
    let (made, last) = (record.game.moves().len(), record.game.moves().last());
    if variant == Variant::Toguz
        && matches!(last.and_then(|it| it.end), Some(Ending::RowEmpty { .. }))
    {
        record.comments.retain(|(at, text)| *at < made || !text.eq_ignore_ascii_case(ATSYRAU));
    }
    Ok(match forfeit.filter(|_| record.forfeit().is_none()) {
        Some(forfeit) => record.with_forfeit(forfeit),
        None => record,
    })
}

/// Whether `record` has moves and nothing but the defaults above them, while `below` names rules.
fn lacks_header(record: &VariantRecord, below: &Header) -> bool {
    let is_default = *record.game.setup() == Setup::usual(Rules::Kalah, Side::South);
    is_default && record.tags.is_empty() && !record.game.moves().is_empty() && below.has("rules")
}

fn read_header(
    tokens: &mut Tokens,
    header: &mut Header,
    comments: &mut Vec<(usize, String)>,
) -> Result<(), RecordError> {
    let mut has_position = false;
    while let Some(token) = tokens.peek() {
        // Only Toguz Kumalak has a pit 9, which otherwise shows a list not to be moves.
        if tokens.is_at_list_of_counts() && !header.names(Variant::Toguz) {
            return Err(tokens.fault(diagram::refusal()));
        }
        let token = match token {
            // A bad tag may be the one that would have made sense of the position.
            Err(error) if error.cause == RecordFault::BadTag => return Err(error),
            Err(_) => return Ok(()),
            Ok(token) => token,
        };
        let (line, text, is_apart) = (token.line, token.text, tokens.lines_before() > 1);
        let is_whole = header.has("start") || header.has("result");
        match &token.kind {
            Kind::Position if has_position => return Ok(()),
            Kind::Position => {
                header.add("Start", text, line, text)?;
                has_position = true;
            }
            Kind::Tag { name, .. } if is_apart && is_whole && header.has(name) => return Ok(()),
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
    scope: Scope,
    moves: &mut Moves<'a>,
    comments: &mut Vec<(usize, String)>,
) -> Result<(), RecordError> {
    let length = tokens.rest().len();
    // A game past the limit is refused by the caller. Decoding makes a byte three at most.
    while length - tokens.rest().len() <= 3 * MAX_RECORD_BYTES
        && let Some((token, mut after)) = tokens.ahead()
    {
        if let Some((closing, length)) = tokens.closing() {
            let closes = moves.close(closing, tokens.has_met_dash());
            if closes.map_err(|fault| tokens.fault(fault))? {
                tokens.pass(length);
                continue;
            }
        }
        let is_final_position = token.as_ref().is_ok_and(|token| {
            let read = || moves.game().variant().parse(&tidy_position(token.text));
            matches!(token.kind, Kind::Position) && read().as_ref() == Ok(moves.game().position())
        });
        let goes_on = match token.as_ref().map(|token| &token.kind) {
            // A comment goes with the game that it is nearer to.
            Ok(Kind::Comment(text)) => {
                after.peek();
                text.eq_ignore_ascii_case(ATSYRAU) || after.lines_before() > tokens.lines_before()
            }
            kind => is_final_position || kind.is_ok_and(Kind::is_move),
        };
        if !goes_on && begins_game(tokens, scope, moves) {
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
        *tokens = after;
    }
    Ok(())
}

/// Whether another game begins here: with tags or a position or, set apart from the moves so
/// far, with a title or with turn 1.
fn begins_game(tokens: &Tokens, scope: Scope, moves: &Moves) -> bool {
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
            let title = title_lines(tokens.rest(), scope.dialect());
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
