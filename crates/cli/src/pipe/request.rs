use std::{error::Error, ops::RangeInclusive, str::FromStr};

use anyhow::{Context, Result, anyhow, bail};
use mancala_rules::{Move, Setup, Variant, VariantGame};
use serde_json::{Map, Value};

/// A JSON object whose fields are read one by one, so that each error names its field.
pub struct Request(Map<String, Value>);

impl Request {
    pub fn parse(line: &[u8]) -> Result<Request> {
        if line.trim_ascii().is_empty() {
            bail!("the line is empty, but must hold a JSON object");
        }
        match serde_json::from_slice(line).context("the line is not valid JSON")? {
            Value::Object(fields) => Ok(Request(fields)),
            _ => bail!("a request must be a JSON object"),
        }
    }

    /// Whether the field is there and not `null`.
    pub fn has(&self, field: &str) -> bool {
        self.value(field).is_ok()
    }

    fn value(&self, field: &str) -> Result<&Value> {
        let value = self.0.get(field).filter(|value| !value.is_null());
        value.ok_or_else(|| anyhow!("the field `{field}` is missing"))
    }

    pub fn text(&self, field: &str) -> Result<&str> {
        self.value(field)?.as_str().ok_or_else(|| anyhow!("`{field}` must be a string"))
    }

    /// A field that holds a name, such as that of a rule set or a level.
    pub fn named<T>(&self, field: &str) -> Result<T>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        Ok(self.text(field)?.parse()?)
    }

    pub fn number(&self, field: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.value(field)?.as_u64().filter(|number| range.contains(number)).ok_or_else(|| {
            anyhow!("`{field}` must be a whole number from {} to {}", range.start(), range.end())
        })
    }

    /// The game that `rules`, `position` and any `moves` describe.
    pub fn game(&self) -> Result<VariantGame> {
        let variant: Variant = self.named("rules")?;
        let start = variant.parse(self.text("position")?).context("invalid position")?;
        let mut game = VariantGame::new(Setup::new(variant, start)?);
        let Ok(moves) = self.value("moves") else { return Ok(game) };
        for (count, pit) in (1..).zip(moves.as_array().context("`moves` must be a list of pits")?) {
            play(&mut game, pit).with_context(|| format!("move {count} of `moves` is illegal"))?;
        }
        Ok(game)
    }
}

fn play(game: &mut VariantGame, pit: &Value) -> Result<Move> {
    let number = pit.as_i64().context("a pit must be a whole number")?;
    Ok(game.play(game.variant().pit(number)?)?)
}
