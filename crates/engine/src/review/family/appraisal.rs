use std::{cmp::Reverse, iter::zip};

use mancala_rules::{Move, Outcome, Pit, VariantGame};

use super::standings::standings;
use crate::{
    Certainty, Fault, MoveReview, PitStanding, Standing, Stop, Verdict,
    learned::Analyst,
    review::{
        line::{LINE_RUNS, LINE_SOWINGS, runs},
        scale::Scale,
    },
    search::{Budget, Found, Root, Score, Search, maker::PlainMaker},
};

/// What one search makes of every pit in the position now in a game.
pub(in crate::review) struct Appraisal<'a> {
    /// Lines are tried out in it, and taken back.
    game: &'a mut VariantGame,
    search: Search<'a, PlainMaker>,
    /// In a game that has a network, it estimates every pit that the search does not prove.
    analyst: Option<Analyst<'a>>,
    scale: Scale,
    /// Never empty, and the best first.
    ranked: Vec<Valued>,
}

#[derive(Clone)]
struct Valued {
    found: Found,
    standing: Standing,
    /// The move and best play after it, if its proof came from a later position.
    line: Option<Vec<Pit>>,
}

/// The mover's proved standing in a position, and the play that gets it.
pub(in crate::review) struct Proof {
    standing: Standing,
    line: Vec<Pit>,
}

impl<'a> Appraisal<'a> {
    /// `None` if the game is over or `stop` was raised.
    pub fn new(game: &'a mut VariantGame, work: u64, stop: &'a Stop) -> Option<Appraisal<'a>> {
        // The network's positions are the cheaper, and say more.
        let mut analyst = Analyst::new(game, work * 3 / 2, stop);
        let work = if analyst.is_some() { work / 3 } else { work };
        let mut search = Search::new(Root::plain(game)?, Budget::Work(work), stop);
        let mut found = search.every_pit()?;
        if let Some(analyst) = analyst.as_mut().filter(|_| found.iter().any(Found::is_estimate)) {
            for (found, lead) in zip(&mut found, analyst.leads(game)?) {
                // The plain search's swing from depth to depth says nothing of these leads.
                found.shallower = None;
                if found.is_estimate() {
                    found.score = Score::estimated(lead);
                }
            }
        }
        let standings = standings(game, &found);
        let ranked =
            zip(found, standings).map(|(found, standing)| Valued { found, standing, line: None });
        let (ranked, scale) = (ranked.collect(), Scale::of(game.variant()));
        let mut appraisal = Appraisal { game, search, analyst, scale, ranked };
        appraisal.rank();
        Some(appraisal)
    }

    /// A proved win comes before any estimate, and a proved loss after.
    fn rank(&mut self) {
        self.ranked.sort_by_key(|Valued { found, standing, .. }| {
            let outcome = standing.outcome().unwrap_or(Outcome::Tie);
            Reverse((outcome, standing.lead, found.score, found.pit))
        });
    }

    /// Takes over the proof of the position after `played`, which may see further than this search.
    pub fn learn(&mut self, played: &Move, Proof { standing, mut line }: Proof) {
        let index = self.index(played.pit);
        let valued = &mut self.ranked[index];
        if valued.standing.certainty < standing.certainty {
            let moves_again = played.position.turn() == Some(played.side);
            valued.standing = if moves_again { standing } else { -standing };
            line.insert(0, played.pit);
            line.truncate(LINE_SOWINGS);
            valued.line = Some(line);
            self.rank();
        }
    }

    fn index(&self, pit: Pit) -> usize {
        self.ranked.iter().position(|valued| valued.found.pit == pit).expect("the pit is legal")
    }

    /// How much is certain of the position itself. One winning pit proves that it is won.
    fn certainty(&self) -> Certainty {
        let is_won = self.ranked[0].standing.outcome() == Some(Outcome::Win);
        let least = self.ranked.iter().map(|valued| valued.standing.certainty).min();
        least.max(is_won.then_some(Certainty::Outcome)).unwrap_or(Certainty::Estimate)
    }

    pub fn proof(&mut self) -> Option<Proof> {
        let standing = Standing { certainty: self.certainty(), ..self.ranked[0].standing };
        standing.outcome().map(|_| Proof { standing, line: self.pits_after(0) })
    }

    pub fn standings(&self) -> Vec<PitStanding> {
        let of = |valued: &Valued| PitStanding { pit: valued.found.pit, standing: valued.standing };
        self.ranked.iter().map(of).collect()
    }

    /// The verdict on `pit`, without its explanation. Both of its standings are given only as
    /// certain as the less certain is.
    pub fn verdict(&self, pit: Pit) -> MoveReview {
        let (best, played) = (&self.ranked[0], &self.ranked[self.index(pit)]);
        let certainty = self.certainty().min(played.standing.certainty);
        let [mut before, after] = [best, played].map(|valued| match certainty {
            Certainty::Estimate => self.scale.as_estimate(valued.standing),
            _ => Standing { certainty, ..valued.standing },
        });
        // A win in sight is better than a lead, however large, and any hope better than a loss.
        let decided = |valued: &Valued| valued.standing.outcome().unwrap_or(Outcome::Tie);
        if decided(best) > decided(played) {
            before.lead = before.lead.max(after.lead + 1);
        }
        // Nothing betters winning a race on the spot, whatever lead another move promises.
        let made = self.game.legal_moves().find(|made| made.pit == pit).expect("the pit is legal");
        let wins = made.position.outcome(made.side) == Some(Outcome::Win)
            && self.game.variant().target(&made.position).is_some();
        let is_bettered = before.lead > after.lead && !wins;
        let (best, before) = if is_bettered { (best.found.pit, before) } else { (pit, after) };
        MoveReview {
            side: made.side,
            pit,
            best,
            verdict: Verdict::of(before, after, self.scale),
            proved: certainty > Certainty::Estimate,
            before,
            after,
            fault: None,
            sound: Vec::new(),
            good: Vec::new(),
            only: false,
        }
    }

    /// The verdict on `pit`, with its explanation.
    pub fn explained(&mut self, pit: Pit) -> MoveReview {
        let mut judged = self.verdict(pit);
        let pits = Vec::from_iter(self.game.variant().legal_pits(self.game.position()));
        let up_to = |worst| {
            Vec::from_iter(pits.iter().copied().filter(|&it| self.verdict(it).verdict <= worst))
        };
        match judged.verdict {
            Verdict::Best | Verdict::Good => {
                judged.only = pits.len() > 1 && up_to(Verdict::Inaccuracy) == [pit]
            }
            Verdict::Inaccuracy => judged.good = up_to(Verdict::Good),
            Verdict::Mistake | Verdict::Blunder => judged.sound = up_to(Verdict::Inaccuracy),
        }
        if judged.verdict >= Verdict::Inaccuracy {
            let (line, better) = (self.line(self.index(pit)), self.line(0));
            let (variant, start) = (self.game.variant(), self.game.position());
            let loss = self.scale.loss_to_explain(judged.before, judged.after);
            judged.fault = Some(Fault::of(variant, start, &line, &better, loss));
        }
        judged
    }

    /// The lead and the line of each pit whose outcome is not proved.
    #[cfg(test)]
    pub fn estimated_lines(&mut self) -> Vec<(i32, Vec<Move>)> {
        let pits = self.ranked.len();
        let estimated = |index| {
            let Valued { standing, .. } = self.ranked[index];
            standing.outcome().is_none().then(|| (standing.lead, self.line(index)))
        };
        (0..pits).filter_map(estimated).collect()
    }

    /// The pit at `index` of the ranking, and the pits of best play after it.
    fn pits_after(&mut self, index: usize) -> Vec<Pit> {
        let (Valued { found, line, .. }, variant) =
            (self.ranked[index].clone(), self.game.variant());
        line.unwrap_or_else(|| {
            if let Some(analyst) = self.analyst.as_mut().filter(|_| found.is_estimate()) {
                return analyst.line(self.game, found.pit, LINE_RUNS);
            }
            let indices = self.search.line(found, LINE_SOWINGS).into_iter();
            indices.filter_map(|index| variant.pit(index as i64 + 1).ok()).collect()
        })
    }

    /// The same as moves, as far as a line is shown.
    fn line(&mut self, index: usize) -> Vec<Move> {
        let (pits, moves) = (self.pits_after(index), self.game.moves().len());
        let line: Vec<Move> = pits.into_iter().map_while(|pit| self.game.play(pit).ok()).collect();
        self.game.truncate(moves);
        runs(&line).take(LINE_RUNS).flatten().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Setup, Side, Variant};

    use super::*;
    use crate::{dice::Dice, search::SEED};

    #[test]
    fn a_proved_pit_does_not_shift_the_networks_leads_for_the_others() {
        let (stop, mut mixed) = (&Stop::default(), 0);
        for seed in 0..10 {
            let mut game = VariantGame::new(Setup::usual(Variant::Oware, Side::South));
            let mut dice = Dice::seeded(seed);
            while let Some(made) = dice.pick(game.legal_moves()) {
                let leads = Analyst::new(&game, 1500, stop).unwrap().leads(&game).unwrap();
                let mut standings = Appraisal::new(&mut game, 1000, stop).unwrap().standings();
                standings.sort_by_key(|pit| pit.pit);
                let (estimated, proved): (Vec<_>, Vec<_>) =
                    zip(standings, leads).partition(|(pit, _)| pit.standing.outcome().is_none());
                for (pit, lead) in estimated.iter().filter(|_| !proved.is_empty()) {
                    assert!((SEED * pit.standing.lead - lead).abs() <= SEED, "{}", game.position());
                    mixed += 1;
                }
                game.play(made.pit).unwrap();
            }
        }
        assert!(mixed > 20, "{mixed}");
    }
}
