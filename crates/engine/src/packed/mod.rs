//! Rows of the solvable games as the solver and the search want them: in registers, seen from the
//! mover's seat, sown by table.

mod rows;
mod solvable;
mod sower;
#[cfg(test)]
mod tests;

pub(crate) use rows::{Row, Rows};
pub use solvable::{Solvable, Unsolvable};
pub(crate) use sower::{Sower, Sown};
