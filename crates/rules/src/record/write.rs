use std::fmt;

use super::{Record, VERSION, moves::opens_turn, tag};

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "[Version \"{VERSION}\"]")?;
        writeln!(f, "[Rules \"{}\"]", self.game.rules())?;
        writeln!(f, "[Start \"{}\"]", self.game.start())?;
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", tag::escape(value))?;
        }
        let mut width = None;
        for turn in self.turns() {
            let length = turn.chars().count();
            width = match width {
                Some(width) if width + 1 + length <= LINE_WIDTH => {
                    write!(f, " {turn}")?;
                    Some(width + 1 + length)
                }
                _ => {
                    write!(f, "\n{turn}")?;
                    Some(length)
                }
            };
        }
        if width.is_some() { writeln!(f) } else { Ok(()) }
    }
}

impl Record {
    /// Each numbered turn, with its comments.
    fn turns(&self) -> Vec<String> {
        let comments = |moves| self.comments_after(moves).map(|text| format!("{{{text}}}"));
        let mut turns: Vec<String> = comments(0).collect();
        let (mut number, mut turn, mut run) = (1, String::new(), None);
        for (index, sowing) in self.game.sowings().iter().enumerate() {
            if turn.is_empty() {
                turn = format!("{number}.");
            }
            if run.replace(sowing.side) != Some(sowing.side) {
                turn.push(' ');
            }
            turn += &sowing.pit.to_string();
            for comment in comments(index + 1) {
                turn += &format!(" {comment}");
                run = None;
            }
            if opens_turn(&self.game, sowing) {
                turns.push(std::mem::take(&mut turn));
                number += 1;
            }
        }
        turns.extend((!turn.is_empty()).then_some(turn));
        turns
    }
}
