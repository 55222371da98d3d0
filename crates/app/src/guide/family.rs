//! The examples in the chapters of the games outside the Kalah family.

use mancala_rules::Variant;

/// An example's name, its start, and the pits sown by whoever is to move.
type Script = (&'static str, &'static str, &'static [i64]);

pub(super) fn scripts(variant: Variant) -> &'static [Script] {
    match variant {
        Variant::Oware => OWARE,
        Variant::Toguz => TOGUZ,
        Variant::Mangala => MANGALA,
        Variant::Avalanche => AVALANCHE,
        Variant::Congkak => CONGKAK,
        _ => &[],
    }
}

#[rustfmt::skip]
const OWARE: &[Script] = &[
    ("oware-sowing", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[5]),
    ("oware-lap", "1,0,12,2,0,1/4,3,4,0,5,4 6 6 s", &[3]),
    ("oware-capture", "2,5,1,4,4,1/4,3,1,5,0,4 7 7 s", &[5]),
    ("oware-chain", "3,1,5,0,2,4/4,1,2,1,5,3 9 8 s", &[6]),
    ("oware-slam", "1,0,3,0,2,2/1,2,0,0,0,0 23 14 s", &[6]),
    ("oware-feeding", "2,1,5,1,1,0/0,0,0,0,0,0 19 19 s", &[3]),
    ("oware-unfed", "0,0,0,0,0,1/0,2,1,0,0,0 23 21 s", &[6]),
    ("oware-majority", "1,0,3,0,2,2/1,2,0,0,0,0 23 14 s", &[5]),
    ("oware-repetition", "0,0,0,0,0,1/0,0,0,0,0,1 24 22 s", &[6, 6, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]),
    ("oware-guard", "4,2,0,5,4,3/3,1,0,4,1,0 11 10 s", &[4, 4]),
    ("oware-kroo", "1,0,2,0,1,15/3,0,1,0,4,0 11 10 s", &[6]),
];

#[rustfmt::skip]
const TOGUZ: &[Script] = &[
    ("toguz-sowing", "4,7,5,3,6,8,4,5,3/10,8,12,6,10,4,8,12,10 18 19 s", &[3]),
    ("toguz-single", "4,3,6,2,0,5,1,5,2/10,8,11,6,12,4,8,13,10 26 26 s", &[7]),
    ("toguz-even", "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 s", &[7]),
    ("toguz-tuzdyk", "5,1,4,3,0,2,6,3,10/10,8,2,6,12,4,8,12,2 32 32 s", &[7]),
    ("toguz-ninth", "5,1,4,3,0,2,6,3,10/10,8,2,6,12,4,8,12,2 32 32 s", &[9]),
    ("toguz-collect", "5,1,4,3,0,2,1,3,6/10,8,x,6,12,4,8,12,3 38 36 s", &[9]),
    ("toguz-gift", "3,4,x,2,5,1,0,2,6/4,2,0,6,1,3,8,2,5 27 81 s", &[2]),
    ("toguz-atsyrau", "3,0,4,1,2,0,2,1,2/3,0,0,0,0,0,0,0,0 70 74 s", &[9]),
    ("toguz-guard", "4,6,11,2,0,4,2,2,2/2,8,4,2,1,3,6,0,0 52 51 s", &[6, 7]),
];

#[rustfmt::skip]
const MANGALA: &[Script] = &[
    ("mangala-sowing", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[2]),
    ("mangala-free-turn", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[4]),
    ("mangala-even", "2,3,1,2,5,3/4,5,6,2,4,3 4 4 s", &[5]),
    ("mangala-empty", "2,3,3,0,2,3/4,4,6,2,4,4 6 5 s", &[2]),
    ("mangala-ending", "0,0,0,0,0,1/3,0,2,4,0,1 17 20 s", &[6]),
    ("mangala-run", "2,3,1,4,3,1/4,4,6,2,4,4 5 5 s", &[6, 5, 6, 4, 6]),
    ("mangala-greed", "3,0,2,1,0,3/1,0,0,0,0,0 19 19 s", &[6]),
];

#[rustfmt::skip]
const AVALANCHE: &[Script] = &[
    ("avalanche-relay", "1,0,2,0,3,0/0,4,0,5,3,4 13 13 s", &[3]),
    ("avalanche-store", "1,0,2,0,1,0/3,0,2,6,1,4 14 14 s", &[3]),
    ("avalanche-stop", "2,5,0,0,2,1/3,0,2,6,1,4 11 11 s", &[1]),
    ("avalanche-ending", "0,0,0,0,1,1/0,2,0,1,0,2 24 17 s", &[5]),
    ("avalanche-run", "1,0,2,0,1,1/3,0,2,6,1,4 14 13 s", &[6, 3, 6]),
    ("avalanche-first-turn", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[2, 1, 4, 6, 4, 5, 2, 4, 6]),
];

#[rustfmt::skip]
const CONGKAK: &[Script] = &[
    ("congkak-relay", "1,0,2,0,4,0,0/0,4,6,5,7,0,0 35 34 s", &[3]),
    ("congkak-store", "1,0,2,0,2,0,0/0,4,6,5,7,0,8 32 31 s", &[3]),
    ("congkak-capture", "2,0,1,0,0,0,3/5,0,9,0,7,4,8 30 29 s", &[1]),
    ("congkak-nothing-across", "2,0,1,0,0,0,3/5,0,9,0,7,4,8 30 29 s", &[3]),
    ("congkak-skip", "1,0,0,2,0,0,3/0,4,0,0,0,0,0 45 43 s", &[4]),
    ("congkak-ending", "0,0,0,0,0,0,1/0,0,0,0,0,0,0 52 45 s", &[7]),
    ("congkak-first-turn", "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s", &[1, 2, 7, 7, 1, 3, 5, 1, 2, 2, 5]),
];
