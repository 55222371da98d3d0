use mancala_protocol::{ChallengeId, GameId, InviteCode, PlayerId};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    Any, FromRow,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::Link;
use crate::error::Result;

/// A [`Statement`] from constant text and the values of its `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::database::Statement::new($text)$(.with($value))*
    };
}
pub(crate) use sql;

/// Its text is `'static`, so what a user typed can only ever be a bound value.
pub struct Statement(Query<'static, Any, AnyArguments>);

impl Statement {
    pub fn new(text: &'static str) -> Statement {
        Statement(sqlx::query(text))
    }

    pub fn with(self, value: impl Parameter) -> Statement {
        value.bind(self)
    }

    /// Counts the rows changed.
    pub async fn run(self, link: &mut Link) -> Result<u64> {
        Ok(self.0.execute(link).await?.rows_affected())
    }

    pub async fn rows<T: for<'r> FromRow<'r, AnyRow>>(self, link: &mut Link) -> Result<Vec<T>> {
        let rows = self.0.fetch_all(link).await?;
        Ok(rows.iter().map(T::from_row).collect::<sqlx::Result<_>>()?)
    }

    /// For a statement that gives at most one row.
    pub async fn row<T: for<'r> FromRow<'r, AnyRow>>(self, link: &mut Link) -> Result<Option<T>> {
        Ok(self.rows(link).await?.pop())
    }

    /// For a statement that always gives one integer.
    pub async fn number(self, link: &mut Link) -> Result<i64> {
        let (number,) = self.row(link).await?.ok_or(sqlx::Error::RowNotFound)?;
        Ok(number)
    }

    /// For a statement that gives a column of players' ids.
    pub async fn players(self, link: &mut Link) -> Result<Vec<PlayerId>> {
        Ok(self.rows(link).await?.into_iter().map(|(id,)| PlayerId(id)).collect())
    }
}

/// A value that can be bound as BIGINT, DOUBLE PRECISION or TEXT, which both databases share.
pub trait Parameter {
    fn bind(self, statement: Statement) -> Statement;
}

macro_rules! parameters {
    ($($kind:ty => |$value:ident| $stored:expr;)*) => {$(
        impl Parameter for $kind {
            fn bind(self, statement: Statement) -> Statement {
                let $value = self;
                Statement(statement.0.bind($stored))
            }
        }
    )*};
}

parameters! {
    i64 => |number| number;
    u32 => |number| i64::from(number);
    bool => |flag| i64::from(flag);
    f64 => |number| number;
    String => |text| text;
    Option<String> => |text| text;
    &str => |text| text.to_owned();
    PlayerId => |id| id.0;
    GameId => |id| id.0;
    ChallengeId => |id| id.0;
    InviteCode => |code| code.number() as i64;
    Option<i64> => |number| number;
    Option<PlayerId> => |id| id.map(|id| id.0);
    Option<GameId> => |id| id.map(|id| id.0);
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored and sent types have only text keys")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|cause| sqlx::Error::Decode(cause.into()))
}

/// A variant without fields, as the protocol spells it.
pub fn word(value: &impl Serialize) -> String {
    json(value).trim_matches('"').to_owned()
}

pub fn from_word<T: DeserializeOwned>(word: String) -> sqlx::Result<T> {
    serde_json::from_value(word.into()).map_err(|cause| sqlx::Error::Decode(cause.into()))
}
