//! The file of a [`LongSolve`]. `docs/solver.md` gives its layout.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    time::Duration,
};

use crc32fast::Hasher;

use super::LongSolve;

const KIND: &str = "mancala checkpoint ";
/// The ranks and the layout of the transposition table's entries are part of the format.
const VERSION: &str = "1";
/// No line of a sound file is longer.
const LONGEST_LINE: u64 = 200;
/// The words that are read or written at once.
const BATCH: usize = 1 << 13;

/// Why a [`LongSolve`] cannot go on from a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It is some other kind of file.
    #[error("it is not a checkpoint")]
    NotACheckpoint,
    /// It has this version.
    #[error("it is of version {0}, and this program reads only version {VERSION}")]
    Version(String),
    /// It is of these rules.
    #[error("it was made under other rules: {0}")]
    OtherRules(String),
    /// It is of this position.
    #[error("it was made for another position: {0}")]
    OtherPosition(String),
    /// Its proofs take so many megabytes, and the solver has room for less than half of them.
    #[error(
        "its proofs take {0} MB, and this memory would lose most of them: give it as much as before"
    )]
    TooLarge(u64),
    /// It ends too soon.
    #[error("it is cut short")]
    CutShort,
    /// It is not as it was written.
    #[error("it is damaged")]
    Damaged,
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(io::Error),
}

impl From<io::Error> for CheckpointError {
    fn from(error: io::Error) -> CheckpointError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => CheckpointError::CutShort,
            _ => CheckpointError::Unreadable(error),
        }
    }
}

/// A file, and the checksum of the words that have passed.
struct Summed<F>(F, Hasher);

impl<F: Write> Summed<F> {
    fn write(&mut self, words: impl IntoIterator<Item = u64>) -> io::Result<()> {
        let mut words = words.into_iter().peekable();
        while words.peek().is_some() {
            let batch = Vec::from_iter(words.by_ref().take(BATCH).map(u64::to_le_bytes));
            self.1.update(batch.as_flattened());
            self.0.write_all(batch.as_flattened())?;
        }
        Ok(())
    }

    fn write_checksum(&mut self) -> io::Result<()> {
        self.write([self.1.clone().finalize().into()])
    }
}

impl<F: BufRead> Summed<F> {
    fn line(&mut self) -> Result<String, CheckpointError> {
        let mut line = Vec::new();
        self.0.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        self.1.update(&line);
        match line.pop() {
            Some(b'\n') => Ok(String::from_utf8_lossy(&line).escape_debug().to_string()),
            _ if self.0.fill_buf()?.is_empty() => Err(CheckpointError::CutShort),
            _ => Err(CheckpointError::Damaged),
        }
    }

    fn read(&mut self, count: usize) -> io::Result<Vec<u64>> {
        let mut words = vec![[0; 8]; count];
        self.0.read_exact(words.as_flattened_mut())?;
        self.1.update(words.as_flattened());
        Ok(words.into_iter().map(u64::from_le_bytes).collect())
    }

    fn check(&mut self) -> Result<(), CheckpointError> {
        let sum = u64::from(self.1.clone().finalize());
        if self.read(1)? == [sum] { Ok(()) } else { Err(CheckpointError::Damaged) }
    }
}

impl LongSolve {
    /// Writes all that has been proved, except the endgame table, which is soon built again.
    pub fn save(&self, file: impl Write) -> io::Result<()> {
        let heading = format!("{KIND}{VERSION}\n{}\n{}\n", self.rules, self.position);
        let mut file = Summed(file, Hasher::new());
        file.1.update(heading.as_bytes());
        file.0.write_all(heading.as_bytes())?;
        let entries = || self.solver.tables.iter().flat_map(|tables| tables.table.entries());
        file.write([self.shares.least as u64, self.shares.most as u64])?;
        file.write(self.spent)?;
        file.write([self.progress().nodes(), self.time.as_millis() as u64])?;
        file.write([entries().count() as u64])?;
        file.write_checksum()?;
        file.write(entries())?;
        file.write_checksum()?;
        file.0.flush()
    }

    /// This solve as it was when it was [saved](LongSolve::save) to `file`, with any threads, and
    /// any memory that has room for the costlier half of its proofs.
    pub fn resumed(self, file: impl Read) -> Result<LongSolve, CheckpointError> {
        let mut file = Summed(BufReader::new(file), Hasher::new());
        let version = match file.line() {
            Err(error @ CheckpointError::Unreadable(_)) => return Err(error),
            line => line.ok().and_then(|line| Some(line.strip_prefix(KIND)?.to_owned())),
        };
        match version {
            None => return Err(CheckpointError::NotACheckpoint),
            Some(other) if other != VERSION => return Err(CheckpointError::Version(other)),
            Some(_) => {}
        }
        let (rules, position, numbers) = (file.line()?, file.line()?, file.read(7)?);
        file.check()?;
        if rules != self.rules.to_string() {
            return Err(CheckpointError::OtherRules(rules));
        } else if position != self.position.to_string() {
            return Err(CheckpointError::OtherPosition(position));
        }
        let [least, most, raising, lowering, nodes, millis, mut entries] =
            numbers.try_into().expect("the length is right");
        if least > most || most > self.position.seeds_in_play().into() || nodes > u64::MAX / 4 {
            return Err(CheckpointError::Damaged);
        }

        let mut solve = LongSolve::new(self.solver, self.rules, &self.position)
            .expect("the game was not over before");
        (solve.shares.least, solve.shares.most) = (least as i32, most as i32);
        solve.spent = [raising, lowering].map(|spent| spent.min(nodes));
        solve.time = Duration::from_millis(millis);
        solve.show_margins();
        let tables = solve.solver.tables(solve.rules, solve.position.pits());
        // Other threads or more memory can admit a layer that leaves less for the proofs.
        tables.make_room_for(entries / 2);
        if entries / 2 > tables.table.most_entries() {
            return Err(CheckpointError::TooLarge(entries.div_ceil(1 << 17)));
        }
        tables.count_earlier_nodes(nodes);
        while entries > 0 {
            let batch = file.read(entries.min(BATCH as u64) as usize)?;
            entries -= batch.len() as u64;
            batch.into_iter().for_each(|entry| tables.table.restore(entry));
        }
        file.check()?;
        if file.0.fill_buf()?.is_empty() { Ok(solve) } else { Err(CheckpointError::Damaged) }
    }
}
