use super::{RecordError, RecordFault, encoding::plain, one_line, tag};

/// One part of a record, with the line that it starts on and its text as written.
pub(super) struct Token<'a> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Comment(String),
    /// A line that is a position, without a tag.
    Position,
    /// Digits before a full stop or a bracket. `resumed` is PGN's `1...`.
    Number {
        digits: String,
        resumed: bool,
    },
    /// Digits: the pits of one run.
    Run(String),
}

/// What may follow the last move, as in PGN.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// Cuts text, whose lines end in `\n`, into tokens. It ends after the first error.
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    /// No token has been found on this line yet.
    fresh_line: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, line: usize) -> Tokens<'a> {
        Tokens { rest: text, line, fresh_line: true }
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.split('\n').next().unwrap_or_default()
    }

    fn take(&mut self, until: &'a str, kind: Kind<'a>) -> Token<'a> {
        let text = &self.rest[..self.rest.len() - until.len()];
        let token = Token { line: self.line, text, kind };
        self.line += text.matches('\n').count();
        self.rest = until;
        token
    }

    fn digits(&mut self) -> Token<'a> {
        let after = self.rest.trim_start_matches(|c| plain(c).is_ascii_digit());
        let digits = self.rest[..self.rest.len() - after.len()].chars().map(plain).collect();
        let past_marks = after.trim_start_matches(|c| matches!(plain(c), '.' | '…' | ')' | ':'));
        let marks = &after[..after.len() - past_marks.len()];
        if marks.is_empty() {
            return self.take(after, Kind::Run(digits));
        }
        let ellipsis = |text: &str| text.starts_with("..") || text.starts_with('…');
        let resumed = ellipsis(marks) || ellipsis(past_marks.trim_start_matches(' '));
        self.take(past_marks, Kind::Number { digits, resumed })
    }

    fn at_result(&self) -> bool {
        let start: String = self.rest.chars().take(8).map(plain).collect();
        RESULTS.iter().any(|result| {
            start.starts_with(result)
                && self.rest.chars().skip(result.chars().count()).all(|c| is_separator(plain(c)))
        })
    }

    fn token(&mut self, first: char) -> Result<Token<'a>, RecordError> {
        let inside = &self.rest[first.len_utf8()..];
        let fault =
            |fault: RecordFault, tokens: &Self| fault.at(tokens.line, tokens.rest_of_line());
        match plain(first) {
            '[' => {
                let (name, value, after) =
                    tag::read(inside).ok_or_else(|| fault(RecordFault::BadTag, self))?;
                Ok(self.take(after, Kind::Tag { name, value }))
            }
            '{' => {
                let (comment, after) =
                    inside.split_once('}').ok_or_else(|| fault(RecordFault::OpenComment, self))?;
                Ok(self.take(after, Kind::Comment(one_line(comment))))
            }
            _ if self.fresh_line && is_position(self.rest_of_line()) => {
                let length = self.rest_of_line().split('{').next().unwrap_or_default().len();
                Ok(self.take(&self.rest[length..], Kind::Position))
            }
            '0'..='9' => Ok(self.digits()),
            _ => {
                let word = self.rest.split(char::is_whitespace).next().unwrap_or_default();
                Err(RecordFault::NotAMove.at(self.line, word))
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let first = self.rest.chars().next()?;
            if is_separator(plain(first)) {
                self.line += usize::from(first == '\n');
                self.fresh_line |= first == '\n';
                self.rest = &self.rest[first.len_utf8()..];
            } else if self.at_result() {
                return None;
            } else {
                let token = self.token(first);
                self.fresh_line = false;
                if token.is_err() {
                    self.rest = "";
                }
                return Some(token);
            }
        }
    }
}

/// What people put between turns, after a move (`!`, `?`) and around quoted text.
fn is_separator(character: char) -> bool {
    " \n,;-|.…*!?>`\"".contains(character)
}

/// Whether `line` has two rows of counts around one slash, right or wrong as a position.
pub(super) fn is_position(line: &str) -> bool {
    let line: String = line.split('{').next().unwrap_or_default().chars().map(plain).collect();
    let Some((south, rest)) = line.split_once('/') else { return false };
    let counts = |c: char| c.is_ascii_digit() || " ,\"`".contains(c);
    let whole = rest.split_whitespace().count() == 4;
    south.chars().all(counts) && !rest.contains('/') && (whole || south.contains(','))
}
