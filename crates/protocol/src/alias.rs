use serde::{Deserialize, Serialize};

/// The made-up name of a seat at an invitation: an animal, which the page puts into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its name")]
pub enum Alias {
    Badger,
    Dolphin,
    Falcon,
    Gazelle,
    Gecko,
    Hedgehog,
    Heron,
    Koala,
    Lynx,
    Otter,
    Panda,
    Penguin,
    Puffin,
    Robin,
    Tiger,
    Zebra,
    /// A name that this crate does not know. Say "your friend".
    #[serde(other)]
    Unknown,
}

impl Alias {
    /// Every name that a server gives.
    pub const ALL: &[Alias] = {
        use Alias::*;
        &[
            Badger, Dolphin, Falcon, Gazelle, Gecko, Hedgehog, Heron, Koala, Lynx, Otter, Panda,
            Penguin, Puffin, Robin, Tiger, Zebra,
        ]
    };
}
