//! Why one move is worse than another. A cause is true of the move's line, false or smaller in the
//! better line, and large enough to account for half of the lead that is lost.

mod comparison;
mod habits;
mod later;
mod of_a_game;
mod released;
mod special;
#[cfg(test)]
mod tests;

pub(super) use comparison::Comparison;
pub use released::Cause;
pub use special::SpecialCause;

impl Comparison<'_> {
    /// The plainest cause, in the released terms and in more particular ones.
    pub fn causes(&self) -> (Option<Cause>, Option<SpecialCause>) {
        let cause = Cause::find(self);
        let special = self.of_the_game().or_else(|| match &cause {
            Some(cause) => self.habit_behind(cause),
            None => self.careless_turn().or_else(|| self.later_cause()),
        });
        (cause, special)
    }
}
