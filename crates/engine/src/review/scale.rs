use mancala_rules::{Outcome, Variant};

use super::{Certainty, Standing};

/// How much a lead means in one game.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The most lead that a good move gives up.
    pub good_loss: i32,
    /// An estimated lead smaller than this says nothing about who wins.
    clear_lead: i32,
}

impl Scale {
    /// `Variant` may grow, so the compiler cannot ask for a new game's line here. The tests
    /// review every game.
    pub fn of(variant: Variant) -> Scale {
        let (good_loss, clear_lead) = match variant {
            // A good move lets two seeds change hands.
            Variant::Kalah(_) => (4, 3),
            Variant::Oware => (2, 4),
            Variant::Toguz => (6, 10),
            Variant::Mangala => (4, 4),
            Variant::Avalanche => (6, 5),
            Variant::Congkak => (10, 10),
            _ => unimplemented!("{variant} must state the scale of its leads"),
        };
        Scale { good_loss, clear_lead }
    }

    /// The outcome that an estimate points to.
    pub fn likely(self, standing: Standing) -> Outcome {
        Outcome::from_margin(standing.lead / self.clear_lead)
    }

    /// `standing`, to be compared with an estimate. A proved result counts as more than a good
    /// move away from any lead that is not clear.
    pub fn as_estimate(self, standing: Standing) -> Standing {
        let least = if standing.outcome().is_some() { self.good_loss + self.clear_lead } else { 0 };
        Standing::estimated(standing.lead.signum() * standing.lead.abs().max(least))
    }

    /// The lead lost that a cause must account for. Where only the outcome is proved, the size of
    /// a lead is a guess, and often a wild one.
    pub fn loss_to_explain(self, before: Standing, after: Standing) -> i32 {
        let loss = before.lead - after.lead;
        if after.certainty == Certainty::Outcome { loss.min(2 * self.good_loss) } else { loss }
    }
}
