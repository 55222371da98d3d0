use super::{
    RecordError, RecordFault, aside,
    closing::{self, Closing},
    diagram::{is_list_of_counts, is_position},
    dialect::{self, Dialect, Marks},
    encoding::plain,
    one_line,
    tag::{self, Role},
};

/// One part of a record, with the line that it starts on and its text as written.
#[derive(Clone)]
pub(super) struct Token<'a> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind<'a>,
}

#[derive(Clone)]
pub(super) enum Kind<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// A line such as `Rules: rivals`, which sets up the game without brackets.
    Label {
        name: String,
        value: String,
    },
    Comment(String),
    /// Parentheses, with all that they hold.
    Variation,
    /// A line that is a position, without a tag.
    Position,
    /// Digits before a full stop or a bracket. `resumed` is PGN's `1...`.
    Number {
        digits: String,
        resumed: bool,
    },
    /// Digits: the pits of one run.
    Run(String),
    /// Digits with Toguz Kumalak's marks.
    Marked {
        digits: String,
        marks: Marks,
    },
    /// Oware's pits, and what the last of them gained.
    Letters {
        letters: String,
        gain: Option<u32>,
    },
}

impl Kind<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self, Kind::Run(_) | Kind::Marked { .. } | Kind::Letters { .. })
    }
}

/// Cuts text, whose lines end in `\n`, into tokens. It ends after the first error.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    /// The line ends since the last token. The top of the text counts as one.
    lines_before: usize,
    has_met_dash: bool,
    dialect: Dialect,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Tokens<'a> {
        Tokens { rest: text, line: 1, lines_before: 1, has_met_dash: false, dialect }
    }

    #[must_use]
    pub fn in_dialect(self, dialect: Dialect) -> Tokens<'a> {
        Tokens { dialect, ..self }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn lines_before(&self) -> usize {
        self.lines_before
    }

    /// Whether a dash has stood between two tokens of a line.
    pub fn has_met_dash(&self) -> bool {
        self.has_met_dash
    }

    /// Goes up to the next token, and gives it without passing it.
    pub fn peek(&mut self) -> Option<Result<Token<'a>, RecordError>> {
        self.pass_separators();
        self.clone().next()
    }

    /// The same, with the tokens as they are once it is passed.
    pub fn ahead(&mut self) -> Option<(Result<Token<'a>, RecordError>, Tokens<'a>)> {
        self.pass_separators();
        let mut after = self.clone();
        Some((after.next()?, after))
    }

    /// Goes up to the next token, and gives the result that may begin there, with its length.
    pub fn closing(&mut self) -> Option<(Closing, usize)> {
        self.pass_separators();
        closing::read(self.rest)
    }

    /// Passes some characters of one line.
    pub fn pass(&mut self, characters: usize) {
        let mut rest = self.rest.chars();
        rest.by_ref().take(characters).for_each(drop);
        (self.rest, self.lines_before) = (rest.as_str(), 0);
    }

    pub fn take_line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        (self.rest, self.line, self.lines_before) = (rest, self.line + 1, 1);
        line
    }

    pub fn is_at_list_of_counts(&self) -> bool {
        let is_list = |line| !is_position(line) && is_list_of_counts(line);
        self.lines_before > 0 && is_list(self.rest_of_line())
    }

    /// `fault`, placed here.
    pub fn fault(&self, fault: RecordFault) -> RecordError {
        fault.at(self.line, self.rest_of_line())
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

    fn pass_separators(&mut self) {
        while let Some(first) = self.rest.chars().next()
            && self.line_comment().is_none()
            && let Some(length) =
                aside::glyph(self.rest).or(is_separator(plain(first)).then_some(first.len_utf8()))
        {
            self.line += usize::from(first == '\n');
            self.lines_before += usize::from(first == '\n');
            self.has_met_dash |= plain(first) == '-' && self.lines_before == 0;
            self.rest = &self.rest[length..];
        }
    }

    fn line_comment(&self) -> Option<&'a str> {
        aside::line_comment(self.rest, self.lines_before > 0, self.dialect)
    }

    fn digits(&mut self) -> Token<'a> {
        let (digits, after) = dialect::digits(self.rest);
        let past_marks = after.trim_start_matches(|c| matches!(plain(c), '.' | '…' | ')' | ':'));
        let marks = &after[..after.len() - past_marks.len()];
        if marks.is_empty() {
            return match self.dialect.has_marks().then(|| dialect::marks(after)) {
                Some((marks, after)) if marks != Marks::default() => {
                    self.take(after, Kind::Marked { digits, marks })
                }
                _ => self.take(after, Kind::Run(digits)),
            };
        }
        let ellipsis = |text: &str| text.starts_with("..") || text.starts_with('…');
        let resumed = ellipsis(marks) || ellipsis(past_marks.trim_start_matches(' '));
        self.take(past_marks, Kind::Number { digits, resumed })
    }

    fn token(&mut self, first: char) -> Result<Token<'a>, RecordError> {
        let inside = &self.rest[first.len_utf8()..];
        if let Some(comment) = self.line_comment() {
            let words = aside::as_comment(comment.trim_start_matches([';', '%', '#', '/']));
            return Ok(self.take(&self.rest[comment.len()..], Kind::Comment(words)));
        }
        match plain(first) {
            '[' => {
                let (name, value, after) =
                    tag::read(inside).ok_or_else(|| self.fault(RecordFault::BadTag))?;
                Ok(self.take(after, Kind::Tag { name, value }))
            }
            '{' => {
                let (comment, after) =
                    inside.split_once('}').ok_or_else(|| self.fault(RecordFault::OpenComment))?;
                Ok(self.take(after, Kind::Comment(one_line(comment))))
            }
            '(' => {
                let length = aside::variation(self.rest);
                let length = length.ok_or_else(|| self.fault(RecordFault::OpenVariation))?;
                Ok(self.take(&self.rest[length..], Kind::Variation))
            }
            _ if self.lines_before > 0 && is_position(self.rest_of_line()) => {
                let length = self.rest_of_line().split('{').next().unwrap_or_default().len();
                Ok(self.take(&self.rest[length..], Kind::Position))
            }
            '0'..='9' => Ok(self.digits()),
            _ => self.letters().or_else(|| self.label()).ok_or_else(|| {
                let word = self.rest.split(char::is_whitespace).next().unwrap_or_default();
                RecordFault::NotAMove.at(self.line, word)
            }),
        }
    }

    fn letters(&mut self) -> Option<Token<'a>> {
        let may_be_title = self.lines_before > 1 && !dialect::begins_with_letter_move(self.rest);
        let is_possible = self.dialect.has_letters() && !may_be_title;
        let (letters, after) = is_possible.then(|| dialect::letters(self.rest))??;
        let (gain, after) = dialect::gain(after).map_or((None, after), |(n, rest)| (Some(n), rest));
        Some(self.take(after, Kind::Letters { letters, gain }))
    }

    fn label(&mut self) -> Option<Token<'a>> {
        let line = (self.lines_before > 0).then(|| self.rest_of_line())?;
        let (name, value) =
            tag::labelled(line).filter(|(n, value)| Role::of(n, value).sets_up())?;
        Some(self.take(&self.rest[line.len()..], Kind::Label { name, value }))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.pass_separators();
        let token = self.token(self.rest.chars().next()?);
        self.lines_before = 0;
        if token.is_err() {
            self.rest = "";
        }
        Some(token)
    }
}

/// What people put between turns, after a move (`!`, `±`) and around quoted text.
fn is_separator(character: char) -> bool {
    " \n,;-|.…*_!?>`\"‼⁇⁉⁈±∓⩲⩱∞□⨀→↑⇆★✓".contains(character)
}
