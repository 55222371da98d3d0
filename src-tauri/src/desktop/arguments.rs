use std::{ffi::OsString, path::PathBuf};

pub const USAGE: &str = "\
Usage: mancala [RECORD]

Opens the game, or the file RECORD: .mancala, OGN or Toguz notation.

Options:
  -h, --help     Print this text
  -V, --version  Print the version

Environment:
  MANCALA_DATA_DIR  The folder for everything that the app stores
  MANCALA_SERVER    The address of the server for online play";

#[derive(Debug, PartialEq)]
pub enum Request {
    /// The path is absolute, since it may be handed to a copy with another working folder.
    Play(Option<PathBuf>),
    Print(&'static str),
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let Some(first) = arguments.next() else { return Ok(Request::Play(None)) };
    match first.to_string_lossy().as_ref() {
        "-h" | "--help" => Ok(Request::Print(USAGE)),
        "-V" | "--version" => Ok(Request::Print(concat!("mancala ", env!("CARGO_PKG_VERSION")))),
        // macOS adds a process number at the first launch of a downloaded app.
        option if option.starts_with("-psn_") => parse(arguments),
        option if option.starts_with('-') => Err(format!("unknown option {option}")),
        _ if arguments.next().is_some() => Err("one record can be opened at a time".into()),
        _ => match std::path::absolute(&first) {
            Ok(path) => Ok(Request::Play(Some(path))),
            Err(error) => Err(format!("{first:?} is not a path: {error}")),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(arguments: &[&str]) -> Result<Request, String> {
        parse(arguments.iter().map(OsString::from))
    }

    #[test]
    fn a_record_is_found_from_the_launchers_folder() {
        let path = std::env::current_dir().unwrap().join("game.mancala");
        assert_eq!(parsed(&["game.mancala"]), Ok(Request::Play(Some(path))));
        assert_eq!(parsed(&["-psn_0_1"]), Ok(Request::Play(None)));
    }

    #[test]
    fn a_mistyped_command_line_is_refused_with_its_cause() {
        assert_eq!(parsed(&["--onlin"]), Err("unknown option --onlin".into()));
        assert_eq!(parsed(&["a", "b"]), Err("one record can be opened at a time".into()));
    }
}
