//! What it takes for today's JSON to keep the release's.

use serde_json::Value;

/// A released value that today's app gives otherwise, or not at all.
pub struct Difference {
    /// A JSON pointer.
    pub place: String,
    pub released: Value,
    pub today: Option<Value>,
}

/// Objects may have gained fields. Everything else must be equal, the length of a list too.
pub fn differences(released: &Value, today: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    gather(String::new(), released, Some(today), &mut found);
    found
}

fn gather(place: String, released: &Value, today: Option<&Value>, found: &mut Vec<Difference>) {
    match (released, today) {
        (Value::Object(released), Some(Value::Object(today))) => {
            for (name, value) in released {
                gather(format!("{place}/{name}"), value, today.get(name), found);
            }
        }
        (Value::Array(released), Some(Value::Array(today))) if released.len() == today.len() => {
            for (index, value) in released.iter().enumerate() {
                gather(format!("{place}/{index}"), value, today.get(index), found);
            }
        }
        _ if Some(released) == today => {}
        _ => found.push(Difference { place, released: released.clone(), today: today.cloned() }),
    }
}

/// A line for each.
pub fn describe(differences: &[Difference]) -> String {
    let lines = differences.iter().map(|Difference { place, released, today }| {
        let today = today.as_ref().map_or("missing".into(), Value::to_string);
        format!("{place} was {released} and is {today}\n")
    });
    lines.collect()
}

#[test]
fn only_an_added_field_is_no_difference() {
    use serde_json::json;

    let released = json!({ "pits": [{ "pit": 1 }], "turn": null });
    let said = |today| describe(&differences(&released, &today));
    assert_eq!(said(json!({ "pits": [{ "pit": 1, "takes": [] }], "turn": null, "new": 0 })), "");
    assert_eq!(
        said(json!({ "pits": [{ "pit": 2 }], "turn": null })),
        "/pits/0/pit was 1 and is 2\n"
    );
    assert_eq!(said(json!({ "pits": [{ "pit": 1 }] })), "/turn was null and is missing\n");
    assert!(said(json!({ "pits": [{ "pit": 1 }, {}], "turn": null })).starts_with("/pits was"));
}
