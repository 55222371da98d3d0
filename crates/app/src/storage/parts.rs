//! Reads a JSON document in parts, so that one value that is not understood costs no other.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::json::value_of;

/// What could be read of a document, and the JSON pointers of what could not.
pub(crate) struct Sifted<T> {
    pub value: T,
    /// Values that were refused, each with as little round it as makes sense alone.
    pub refused: Vec<String>,
    /// There were fields that `T` does not have. Leaving them out cost nothing else.
    pub has_strangers: bool,
}

/// `T`'s default gives the grain: where it has a list or an object, the document's is read entry by
/// entry, and anything else is taken or left whole. Half a game, or half a tally, would mislead.
pub(crate) fn sift<T>(document: &Value) -> serde_json::Result<Sifted<T>>
where
    T: Default + Serialize + DeserializeOwned,
{
    let mut refused = Vec::new();
    let (value, kept) = match T::deserialize(document) {
        Ok(value) => (value, document.clone()),
        Err(_) => {
            let blank = value_of(&T::default());
            let kept = salvage::<T>(&blank, "", document, &mut refused);
            (T::deserialize(&kept)?, kept)
        }
    };
    let has_strangers = has_strangers(&kept, &value_of(&value));
    Ok(Sifted { value, refused, has_strangers })
}

/// What `blank` has at `at`, with each entry of `stored` that `T` accepts there.
fn salvage<T: DeserializeOwned>(
    blank: &Value,
    at: &str,
    stored: &Value,
    refused: &mut Vec<String>,
) -> Value {
    let accepts = |whole: Value| {
        let mut trial = blank.clone();
        trial.pointer_mut(at).map(|place| *place = whole).and(T::deserialize(&trial).ok()).is_some()
    };
    match (blank.pointer(at), stored) {
        (Some(Value::Array(_)), Value::Array(entries)) => {
            let is_good = |entry: &&Value| accepts(vec![(*entry).clone()].into());
            let kept: Vec<Value> = entries.iter().filter(is_good).cloned().collect();
            refused.extend((kept.len() < entries.len()).then(|| at.to_owned()));
            kept.into()
        }
        (Some(Value::Object(defaults)), Value::Object(fields)) => {
            let mut kept = defaults.clone();
            let refused_before = refused.len();
            for (name, field) in fields {
                let within = format!("{at}/{name}");
                let accepts_field = |field: Value| {
                    let mut trial = defaults.clone();
                    trial.insert(name.clone(), field);
                    accepts(trial.into())
                };
                if accepts_field(field.clone()) {
                    kept.insert(name.clone(), field.clone());
                } else if defaults.contains_key(name) {
                    kept.insert(name.clone(), salvage::<T>(blank, &within, field, refused));
                } else {
                    // A list that is not written while it is empty.
                    let entries = field.as_array().into_iter().flatten().cloned();
                    let good = entries.filter(|entry| accepts_field(vec![entry.clone()].into()));
                    let good: Vec<Value> = good.collect();
                    kept.extend((!good.is_empty()).then(|| (name.clone(), good.into())));
                    refused.push(within);
                }
            }
            // Nothing there was wrong, so something was missing.
            refused.extend((refused.len() == refused_before).then(|| at.to_owned()));
            kept.into()
        }
        (default, _) => {
            refused.push(at.to_owned());
            default.cloned().unwrap_or_default()
        }
    }
}

/// Whether `stored` says something in a field that was lost on the way to `written`.
fn has_strangers(stored: &Value, written: &Value) -> bool {
    match (stored, written) {
        (Value::Object(stored), Value::Object(written)) => stored.iter().any(|(name, field)| {
            written.get(name).map_or(!is_blank(field), |again| has_strangers(field, again))
        }),
        (Value::Array(stored), Value::Array(written)) => {
            stored.iter().zip(written).any(|(entry, again)| has_strangers(entry, again))
        }
        _ => false,
    }
}

/// Known fields are left unwritten when they hold no more than this.
fn is_blank(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Bool(false)) || value.as_array().is_some_and(Vec::is_empty)
}
