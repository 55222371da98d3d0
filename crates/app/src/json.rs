use serde::Serialize;
use serde_json::Value;

/// As `serde_json::to_value`, but by way of text. Every type is written as text somewhere, and to
/// compile it for a second serialiser would add to the browser's download.
pub(crate) fn value_of(data: &impl Serialize) -> Value {
    let text = serde_json::to_vec(data);
    text.and_then(|text| serde_json::from_slice(&text)).expect("it is plain data")
}
