//! `mancala-cli pipe`: one JSON request a line in, one JSON reply a line out.

mod reply;
mod request;

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, anyhow};

use crate::output;
use reply::Reply;
use request::Request;

/// The longest request, in bytes. It has room for thousands of `moves`.
const LONGEST_LINE: usize = 65_536;

pub fn run() -> Result<()> {
    let mut input = io::stdin().lock();
    while let Some(line) = next_line(&mut input).context("cannot read standard input")? {
        let reply = line.and_then(|line| reply::answer(&Request::parse(&line)?));
        output::json(&reply.unwrap_or_else(|error| Reply::Error { error: format!("{error:#}") }))?;
    }
    Ok(())
}

/// The next line, or `None` at the end. A line over the limit is skipped without being held.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>>>> {
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow!("a request may be at most {LONGEST_LINE} bytes long"))));
    }
    Ok(Some(Ok(line)))
}
