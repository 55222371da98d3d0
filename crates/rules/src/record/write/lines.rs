use crate::record::tag;

const LINE_WIDTH: usize = 79;

/// Tags, a blank line, and then pieces that fill lines and are never split.
pub(super) struct Lines {
    text: String,
    /// `None` before the first piece.
    width: Option<usize>,
}

impl Lines {
    pub fn below(tags: &[(&str, String)]) -> Lines {
        let line = |(name, value): &(_, String)| format!("[{name} \"{}\"]\n", tag::escape(value));
        Lines { text: tags.iter().map(line).collect(), width: None }
    }

    pub fn extend(&mut self, pieces: impl IntoIterator<Item = String>) {
        for piece in pieces {
            let length = piece.chars().count();
            let joined = self.width.map(|width| width + 1 + length).filter(|&it| it <= LINE_WIDTH);
            self.text.push(if joined.is_some() { ' ' } else { '\n' });
            self.text += &piece;
            self.width = joined.or(Some(length));
        }
    }

    pub fn finish(self) -> String {
        if self.width.is_some() { self.text + "\n" } else { self.text }
    }
}
