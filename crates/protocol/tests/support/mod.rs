#![allow(dead_code, reason = "each test program uses a part")]

use std::{collections::BTreeSet, fmt::Debug};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Deserializer, Value, json};

/// What the first release wrote, a message a line. These files never change.
pub const REQUESTS: &str = include_str!("../fixtures/version-1/requests.jsonl");
pub const MESSAGES: &str = include_str!("../fixtures/version-1/messages.jsonl");

pub const PROTOCOL: &str = include_str!("../../../../docs/protocol.md");
pub const FEATURES: &str = concat!(
    include_str!("../../../../docs/protocol-features.md"),
    include_str!("../../../../docs/protocol-invitations.md"),
);

pub fn values(text: &str) -> Vec<Value> {
    Deserializer::from_str(text).into_iter().map(Result::unwrap).collect()
}

/// The messages in a page's blocks of JSON.
pub fn examples(page: &str) -> Vec<Value> {
    let blocks = page.split("```json").skip(1);
    blocks.flat_map(|block| values(block.split("```").next().unwrap())).collect()
}

pub fn assert_round_trip<T: Serialize + DeserializeOwned>(example: &Value) {
    let read = T::deserialize(example).unwrap_or_else(|error| panic!("{example}: {error}"));
    assert_eq!(&json!(read), example);
}

/// The names of an enum's variants, which serde lists when it is given a wrong one.
fn variants<T: DeserializeOwned + Debug>(wrong: Value) -> BTreeSet<String> {
    let error = T::deserialize(wrong).unwrap_err().to_string();
    let (_, expected) = error.split_once("expected").unwrap();
    let names: BTreeSet<_> = expected.split('`').skip(1).step_by(2).map(String::from).collect();
    assert!(!names.is_empty(), "{error}");
    names
}

/// The variants of an enum that is written as a word.
pub fn words<T: DeserializeOwned + Debug>() -> BTreeSet<String> {
    variants::<T>(json!("?"))
}

/// The variants of an enum that is written as an object, and named by its field `tag`.
pub fn tags<T: DeserializeOwned + Debug>(tag: &str) -> BTreeSet<String> {
    variants::<T>(json!({ tag: "?" }))
}

/// Every string in `value`, after its JSON pointer.
pub fn strings(value: &Value) -> Vec<(String, String)> {
    let parts: Vec<(String, &Value)> = match value {
        Value::String(text) => return vec![(String::new(), text.clone())],
        Value::Array(all) => all.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect(),
        Value::Object(all) => all.iter().map(|(name, it)| (name.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let within = |(step, part): (String, &Value)| {
        strings(part).into_iter().map(move |(rest, text)| (format!("/{step}{rest}"), text))
    };
    parts.into_iter().flat_map(within).collect()
}
