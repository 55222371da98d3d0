//! Rows of the Kalah family as the solver and the search want them: in registers, seen from the
//! mover's seat, sown by table.

mod rows;
mod sower;

pub(crate) use rows::{Row, Rows};
pub(crate) use sower::{Sower, Sown};
