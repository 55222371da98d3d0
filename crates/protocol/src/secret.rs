use std::fmt;

use serde::{Deserialize, Serialize};

/// A password or recovery code: a player types or reads it, but `Debug` never shows it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Secret(String);

/// Proof of a sign-in, for [`Request::Resume`](crate::Request::Resume). `Debug` never shows it,
/// and it has no TypeScript declaration, so no type that reaches the page can hold one.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(String);

macro_rules! hidden {
    ($name:ident) => {
        impl $name {
            /// Wraps `text`.
            pub fn new(text: impl Into<String>) -> $name {
                $name(text.into())
            }

            /// The text itself.
            pub fn expose(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(concat!(stringify!($name), "(..)"))
            }
        }
    };
}

hidden!(Secret);
hidden!(Token);
