//! The way from any variant to what only the Kalah family has.

use anyhow::{Context, Result};
use mancala_rules::{Rules, Variant};

/// The rules of `variant` for the solver, or an error that names it.
pub fn rules(variant: Variant) -> Result<Rules> {
    variant.kalah().with_context(|| {
        format!(
            "the solver cannot take {variant} rules, only {}",
            Rules::ALL.map(Rules::name).join(", ")
        )
    })
}
