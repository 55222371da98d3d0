//! The words by which people name a game's rules and its board.

use super::encoding::plain;
use crate::{Board, Rules, Variant};

/// Games of the family that are played by other rules.
const OTHER_GAMES: &str = "oware awale awalé awele awélé awari abapa warri ayoayo toguz togyz \
    kumalak korgool mangala congkak congklak dakon sungka avalanche pallanguzhi omweso bohnenspiel";
/// The names that tags give to the games outside the Kalah family, word by word.
const NAMES: [(Variant, &str); 5] = [
    (Variant::Oware, "oware abapa awale awalé awele awélé"),
    (
        Variant::Toguz,
        "toguz togyz togiz kumalak qumalaq korgool toguzkumalak togyzkumalak togyzqumalaq \
         тоғыз құмалақ тоғызқұмалақ тогыз кумалак тогызкумалак тогуз коргоол",
    ),
    (Variant::Mangala, "mangala"),
    (Variant::Avalanche, "avalanche"),
    (Variant::Congkak, "congkak congklak"),
];
/// The same as `OTHER_GAMES`, where the name is also a person's or an everyday word.
const DOUBTFUL_GAMES: &str = "bao ayo hus wari ouri";
/// Words that may stand round a name and add nothing to it.
const FILLERS: &str = "a the of on with too set type game rules variant mode board captures \
    capture mancala standard normal default none seeds stones pearls pits holes houses per pit \
    side each";

/// What some words say of the rules and the start. Each part is `None` if they leave it open.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Named {
    pub rules: Option<Variant>,
    pub board: Option<Board>,
    pub pits: Option<u8>,
    pub seeds: Option<u8>,
}

/// Whether a title speaks of a game that is not played by `rules`.
pub(super) fn mentions_other_game(title: &str, rules: Variant) -> bool {
    names_other_game(&words_besides(title, rules), rules) || is_other_game(title, rules)
}

/// Whether `text` is nothing but the name of a game that is not played by `rules`.
pub(super) fn is_other_game(text: &str, rules: Variant) -> bool {
    let words = words_besides(text, rules);
    let is_of_name = |word: &String| {
        [OTHER_GAMES, DOUBTFUL_GAMES, FILLERS, "rivals kalah classic empty"]
            .iter()
            .any(|list| listed(list, word))
            || word.parse::<Board>().is_ok()
            || count(word).is_some()
    };
    words.iter().all(is_of_name)
        && (names_other_game(&words, rules) || words.iter().any(|it| listed(DOUBTFUL_GAMES, it)))
}

/// Whether `text` names a variant that is not of the Kalah family.
pub(super) fn names_other_variant(text: &str) -> bool {
    words(text).iter().any(|word| variant_named(word).is_some())
}

fn variant_named(word: &str) -> Option<Variant> {
    NAMES.iter().find(|(_, names)| listed(names, word)).map(|&(variant, _)| variant)
}

/// The words of `text` that do not name `variant`.
fn words_besides(text: &str, variant: Variant) -> Vec<String> {
    words(text).into_iter().filter(|word| variant_named(word) != Some(variant)).collect()
}

fn names_other_game(words: &[String], rules: Variant) -> bool {
    let has = |list| words.iter().any(|word| listed(list, word));
    let is_empty = |pair: &[String]| listed("kalah classic", &pair[0]) && pair[1] == "empty";
    let Some(rules) = rules.kalah() else { return has(OTHER_GAMES) };
    if has("rivals") {
        // One of its boards is named after another game.
        return rules != Rules::Rivals;
    }
    has(OTHER_GAMES) || (words.windows(2).any(is_empty) && rules != Rules::KalahEmpty)
}

/// Whether `text` is nothing but Kalah of a size that is not the usual one, as `Kalah(6,6)` is.
pub(super) fn is_other_size(text: &str) -> bool {
    in_value(text).is_some_and(|named| {
        named.rules.is_some() && (named.pits.unwrap_or(6), named.seeds.unwrap_or(4)) != (6, 4)
    })
}

/// The count that a value such as `four` or `4 per pit` gives.
pub(super) fn number(value: &str) -> Option<u8> {
    let mut words = words(value).into_iter().filter(|word| !listed(FILLERS, word));
    count(&words.next()?).filter(|_| words.next().is_none())
}

/// What the value of a tag such as `Rules` names. `None` unless every word is understood.
pub(super) fn in_value(value: &str) -> Option<Named> {
    let words = words(value);
    let mut named = Named::default();
    let (mut classic, mut empty, mut rivals) = (false, false, false);
    let other = words.iter().find_map(|word| variant_named(word));
    for (index, word) in words.iter().enumerate() {
        match (word.as_str(), words.get(index + 1).map_or("", String::as_str)) {
            ("kalah" | "classic", _) => classic = true,
            ("empty", _) => empty = true,
            ("rivals", _) => rivals = true,
            (_, "seeds" | "stones" | "pearls") if !listed(FILLERS, word) => {
                named.seeds = Some(count(word)?);
            }
            (_, "pits" | "holes" | "houses") if !listed(FILLERS, word) => {
                named.pits = Some(count(word)?);
            }
            _ if listed(FILLERS, word) || (other.is_some() && variant_named(word) == other) => {}
            _ => named.board = Some(word.parse().ok()?),
        }
    }
    if other.is_some() {
        let is_alone = !(classic || empty || rivals) && named.board.is_none();
        return is_alone.then_some(Named { rules: other, ..named });
    }
    let rules = match (classic, empty, rivals, named.board) {
        (true, _, true, _) => return None,
        (_, _, true, _) => Some(Rules::Rivals),
        (_, true, _, _) => Some(Rules::KalahEmpty),
        (true, _, _, None | Some(Board::Kalaha)) => Some(Rules::Kalah),
        // Only Rivals has boards, and without its name Sungka is better known as a game.
        (true, ..) | (.., Some(Board::Sungka)) => return None,
        _ => None,
    };
    Some(Named { rules: rules.map(Variant::from), ..named })
}

/// The words of `text` in lower case. The literature's `Kalah(6,4)` is spelled out.
fn words(text: &str) -> Vec<String> {
    let text = text.chars().map(plain).collect::<String>().to_lowercase();
    let sized = text.split_once('(').and_then(|(name, size)| {
        let (pits, seeds) = size.split_once(',')?;
        let (seeds, rest) = seeds.split_once(')')?;
        name.trim_end()
            .ends_with("kalah")
            .then(|| format!("{name} {pits} pits {seeds} seeds {rest}"))
    });
    let words = sized.as_ref().unwrap_or(&text).split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn count(word: &str) -> Option<u8> {
    let spelled = ["three", "four", "five", "six", "seven", "eight"].into_iter().zip(3..);
    spelled.into_iter().find(|(name, _)| *name == word).map(|(_, n)| n).or(word.parse().ok())
}

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}
