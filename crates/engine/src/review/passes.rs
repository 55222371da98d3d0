use mancala_rules::{Ending, Game, Pit, Variant, VariantGame};

use super::{Certainty, Judge, MoveReview, Rated, Review, Verdict, scale::Scale};
use crate::Stop;

const MEGABYTES: usize = 64;
/// The positions that a review's proofs may visit. A budget of work, not of time, gives the
/// same verdicts on every machine.
const WORK: u64 = 6_000_000;
/// What outcomes may take besides in Mangala, whose openings are close and ten times as costly.
const MORE_IN_MANGALA: u64 = 60_000_000;
/// What may go, last of all, into the pits that were not played.
const WORK_ON_OTHER_PITS: u64 = 1_500_000;

/// Reviews `game`, and shows `progress` the whole review each time that it improves.
/// `None` if `stop` was raised.
///
/// Every move is first estimated. Proofs then run from the last move backward, so that each
/// finds most of its positions in the table.
pub fn review(game: &Game, stop: &Stop, progress: impl FnMut(&Review)) -> Option<Review> {
    review_by_solver(&game.clone().into(), stop, progress)
}

pub(super) fn review_by_solver(
    game: &VariantGame,
    stop: &Stop,
    mut progress: impl FnMut(&Review),
) -> Option<Review> {
    let (judge, scale) = (Judge::new(game.variant(), MEGABYTES, stop), Scale::of(game.variant()));
    let positions = (0..game.moves().len()).map(|index| game.position_after(index));
    let ranked: Vec<_> = positions.map(|position| judge.rank(position)).collect::<Option<_>>()?;
    let mut reviewer = Reviewer { game, judge, scale, ranked };
    let indices = 0..game.moves().len();
    let estimates = indices.clone().map(|index| reviewer.compare(index, Certainty::Estimate));
    let moves = estimates.map(|pair| pair.map(|(played, best)| verdict(played, best, scale)));
    let mut review = Review { moves: moves.collect::<Option<_>>()?, pending: 0 };
    progress(&review);

    // Margins are cheap late in the game. Outcomes, which decide the verdicts that matter, then
    // get all they can use, and margins have what is left.
    let utmost = reviewer.judge.utmost();
    let mut left = WORK;
    let more = if game.variant() == Variant::Mangala { MORE_IN_MANGALA } else { 0 };
    for (certainty, share, more) in [(utmost, 4, 0), (Certainty::Outcome, 1, more), (utmost, 1, 0)]
    {
        let reserved = left - left / share;
        reviewer.judge.work = left - reserved + more;
        for index in indices.clone().rev() {
            if review.moves[index].after.certainty < certainty {
                let Some(judged) = reviewer.conclude(index, certainty) else { break };
                review.moves[index] = judged;
                progress(&review);
            }
        }
        left = left.min(reserved + reviewer.judge.work);
    }
    for index in indices.clone() {
        if !review.moves[index].proved {
            review.moves[index] = reviewer.conclude(index, Certainty::Estimate)?;
        }
    }
    reviewer.judge.work = WORK_ON_OTHER_PITS;
    for index in indices.rev() {
        reviewer.weigh_other_pits(index, &mut review.moves[index]);
    }
    (!stop.is_stopped()).then_some(review)
}

struct Reviewer<'a> {
    game: &'a VariantGame,
    judge: Judge<'a>,
    scale: Scale,
    /// The estimates of each position of the game.
    ranked: Vec<Vec<Rated>>,
}

impl Reviewer<'_> {
    /// The move made and the best move.
    fn compare(&mut self, index: usize, certainty: Certainty) -> Option<(Rated, Rated)> {
        let ranked = &self.ranked[index];
        let played = ranked.iter().find(|rated| rated.sowing == self.game.moves()[index])?;
        let played = self.judge.prove(*played, certainty)?;
        let best = self.judge.best(ranked, played)?;
        // Nothing betters winning a race on the spot, whatever lead another move promises.
        let wins = matches!(played.sowing.end, Some(Ending::TargetReached { .. }));
        let is_bettered = best.standing.lead > played.standing.lead && !wins;
        Some((played, if is_bettered { best } else { played }))
    }

    /// A verdict, with its explanation.
    fn conclude(&mut self, index: usize, certainty: Certainty) -> Option<MoveReview> {
        let (played, best) = self.compare(index, certainty)?;
        let mut judged = verdict(played, best, self.scale);
        if judged.verdict.changes_outcome() {
            judged.sound = self.sound(index, best)?;
        }
        if judged.verdict >= Verdict::Inaccuracy {
            let position = self.game.position_after(index);
            judged.fault = Some(self.judge.explain(position, played, best)?);
        }
        Some(judged)
    }

    /// Finds what would have mended an inaccuracy, or that no other move held. What the work that is
    /// left cannot prove is not claimed.
    fn weigh_other_pits(&mut self, index: usize, judged: &mut MoveReview) {
        let (ranked, before) = (&self.ranked[index], judged.before);
        if judged.verdict == Verdict::Inaccuracy {
            let least = before.lead - self.scale.good_loss;
            let is_good = |Rated { sowing, standing }: &&Rated| {
                let keeps =
                    before.outcome().is_none_or(|it| self.judge.keeps(sowing, it) == Some(true));
                keeps
                    && match before.certainty {
                        Certainty::Margin => self.judge.reaches(sowing, least) == Some(true),
                        _ => standing.lead >= least && sowing.pit != judged.pit,
                    }
            };
            let mut good = Vec::from_iter(ranked.iter().filter(is_good).map(|it| it.sowing.pit));
            good.push(judged.best);
            good.sort();
            good.dedup();
            judged.good = good;
        } else if let (Some(outcome), false) = (before.outcome(), judged.verdict.changes_outcome())
        {
            let mut others = ranked.iter().filter(|rated| rated.sowing.pit != judged.pit);
            judged.only = ranked.len() > 1
                && others.all(|other| self.judge.keeps(&other.sowing, outcome) == Some(false));
        }
    }

    fn sound(&mut self, index: usize, best: Rated) -> Option<Vec<Pit>> {
        let mut sound = Vec::new();
        for rated in &self.ranked[index] {
            let keeps = match best.standing.outcome() {
                Some(outcome) => self.judge.keeps(&rated.sowing, outcome)?,
                None => !Verdict::of(best.standing, rated.standing, self.scale).changes_outcome(),
            };
            sound.extend(keeps.then_some(rated.sowing.pit));
        }
        sound.sort();
        Some(sound)
    }
}

fn verdict(played: Rated, best: Rated, scale: Scale) -> MoveReview {
    MoveReview {
        side: played.sowing.side,
        pit: played.sowing.pit,
        best: best.sowing.pit,
        verdict: Verdict::of(best.standing, played.standing, scale),
        proved: played.standing.outcome().is_some(),
        before: best.standing,
        after: played.standing,
        fault: None,
        sound: Vec::new(),
        good: Vec::new(),
        only: false,
    }
}
