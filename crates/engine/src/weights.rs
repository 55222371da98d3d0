//! The networks' weights, which `mancala-cli fit` and `train` make. They are built in, except in
//! WebAssembly with the feature `supplied-weights`.

use mancala_rules::{Rules, Variant};

use crate::Solvable;

/// The file of one network's weights: the one that orders the solver's moves on a kind of board,
/// or the one that judges Oware or Toguz Kumalak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(usize);

macro_rules! files {
    ($($folder:literal: $($name:literal),*;)*) => {
        const NAMES: [&str; FILES] = [$($($name),*),*];

        #[cfg(not(all(target_family = "wasm", feature = "supplied-weights")))]
        impl Weights {
            pub(crate) fn bytes(self) -> &'static [u8] {
                static BYTES: [&[u8]; FILES] = [$($(include_bytes!(concat!($folder, $name))),*),*];
                BYTES[self.0]
            }
        }
    };
}

const FILES: usize = 15;
files! {
    "solver/ordering/weights/":
        "kalah-4.bin", "kalah-5.bin", "kalah-6.bin", "kalah-7.bin", "kalah-8.bin",
        "rivals-4.bin", "rivals-5.bin", "rivals-6.bin", "rivals-7.bin", "rivals-8.bin",
        "kalah-empty-6.bin", "mangala-6.bin", "avalanche-6.bin";
    "learned/weights/": "oware.bin", "toguz.bin";
}

impl Weights {
    pub(crate) const OWARE: Weights = Weights::named("oware.bin");
    pub(crate) const TOGUZ: Weights = Weights::named("toguz.bin");

    const fn named(name: &str) -> Weights {
        let mut file = 0;
        while !NAMES[file].eq_ignore_ascii_case(name) {
            file += 1;
        }
        Weights(file)
    }

    /// What Master, a hint and a review read in any game, with `pits` a side, if they read any.
    pub fn of_variant(variant: Variant, pits: usize) -> Option<Weights> {
        match variant {
            Variant::Oware => Some(Weights::OWARE),
            Variant::Toguz => Some(Weights::TOGUZ),
            _ => Solvable::of(variant).map(|rules| Weights::of_solvable(rules, pits)),
        }
    }

    /// The same for a game that the solver takes.
    pub(crate) fn of_solvable(rules: Solvable, pits: usize) -> Weights {
        let width = pits.clamp(4, 8);
        // Off six pits, where they are not played, the other games borrow those of `kalah`.
        Weights::named(&match (rules, pits) {
            (Solvable::Kalah(Rules::Rivals), _) | (_, 6) => format!("{rules}-{width}.bin"),
            _ => format!("kalah-{width}.bin"),
        })
    }

    /// The file's name in one of this crate's folders called `weights`.
    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }
}

#[cfg(all(target_family = "wasm", feature = "supplied-weights"))]
mod supplied {
    use std::sync::OnceLock;

    use super::{FILES, NAMES, Weights};

    static BYTES: [OnceLock<Vec<u8>>; FILES] = [const { OnceLock::new() }; FILES];

    impl Weights {
        /// Keeps `bytes` as the file of this [name](Weights::name), unless that is held already.
        ///
        /// # Panics
        /// If no file has the name.
        pub fn supply(name: &str, bytes: Vec<u8>) {
            let file = NAMES.iter().position(|&known| known == name);
            BYTES[file.expect("a file of weights has this name")].get_or_init(|| bytes);
        }

        pub(crate) fn bytes(self) -> &'static [u8] {
            BYTES[self.0].get().expect("the weights are supplied before they are needed")
        }
    }
}
