use super::*;
use crate::packed::Sown;

/// Every position with `seeds` in play, in the order in which they should be ranked.
fn layer(ranking: &Ranking, seeds: u8) -> impl Iterator<Item = Rows> {
    (0..=seeds).flat_map(move |own_seeds| {
        let rivals = ranking.rows_of(seeds - own_seeds);
        let with_rivals =
            move |own| rivals.clone().into_iter().map(move |rival| Rows { own, rival });
        ranking.rows_of(own_seeds).into_iter().flat_map(with_rivals)
    })
}

#[test]
fn ranks_count_the_positions_without_gaps_or_repeats() {
    for (pits, seeds) in (1..).zip([127, 30, 14, 10, 8, 7, 6, 5]) {
        let ranking = Ranking::new(pits);
        let positions = (0..=seeds).flat_map(|seeds| layer(&ranking, seeds));
        assert!(positions.map(|rows| ranking.rank(rows, pits)).eq(0..ranking.count_up_to(seeds)));
    }
}

/// The game has no cycles, so a table in which each share is the best of its moves' is exact.
#[test]
fn every_share_is_the_best_that_its_moves_lead_to() {
    for (pits, seeds) in (1..).zip([127, 40, 18, 13, 11, 10, 7, 6]) {
        for &rules in Solvable::ALL {
            let (sower, ranking) = (Sower::new(rules, pits), Ranking::new(pits));
            let mut endgame = Endgame::new(&ranking, 4 << 20, 2);
            (0..seeds).for_each(|_| endgame.grow(sower, &ranking, &Limit::default()));
            let share = |rows| endgame.shares()[ranking.rank(rows, pits) as usize];
            let in_play =
                |rows: &Rows| !rows.own.is_empty() && (rules.is_race() || !rows.rival.is_empty());
            for rows in (1..=seeds).flat_map(|seeds| layer(&ranking, seeds)).filter(in_play) {
                let shares = rows.own.legal().map(|pit| {
                    let Sown { rows, banked, ends_in_store, .. } = sower.sow(rows, pit);
                    let (dry, rival_dry) = (rows.own.is_empty(), rows.rival.is_empty());
                    banked
                        + if (dry || rival_dry) && !rules.is_race() {
                            sower.swept(rows)
                        } else if rival_dry || (ends_in_store && !dry) {
                            share(rows)
                        } else {
                            rows.seeds() - share(rows.turned())
                        }
                });
                assert_eq!(Some(share(rows)), shares.max(), "{rules} {rows:x?}");
            }
        }
    }
}
