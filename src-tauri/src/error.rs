use std::io;

use serde::Serialize;

/// Why the system refused the page something. The page puts it into words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HostError {
    TooLarge { limit_bytes: u64 },
    NotAFile,
    NotMail,
    System { cause: String },
}

impl HostError {
    pub fn system(cause: impl ToString) -> Self {
        Self::System { cause: cause.to_string() }
    }
}

impl From<io::Error> for HostError {
    fn from(error: io::Error) -> Self {
        Self::system(error)
    }
}

impl From<tauri::Error> for HostError {
    fn from(error: tauri::Error) -> Self {
        Self::system(error)
    }
}
