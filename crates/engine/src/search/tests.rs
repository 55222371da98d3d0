use mancala_rules::{Board, Position, Rules, Setup, Side, Variant, VariantGame};

use super::*;
use crate::Player;

/// Every moment of random games of each variant, from its usual start and from each Rivals board.
fn games() -> Vec<VariantGame> {
    let mut games = Vec::new();
    for &variant in Variant::ALL {
        let starts = Board::ALL.map(|board| board.start(Side::South));
        for start in starts.into_iter().chain([variant.start(Side::North)]) {
            let Ok(mut game) = Setup::new(variant, start).map(VariantGame::new) else { continue };
            while let Some(choice) = Player::Random.choose(&game, 1, &Stop::default()) {
                games.push(game.clone());
                game.play(choice.pit).unwrap();
            }
        }
    }
    games
}

fn packed(game: &VariantGame) -> Option<Root<impl MoveMaker + use<>>> {
    Root::packed(game.variant().kalah()?, game.position())
}

/// Gives a game's root by one move maker, if that maker plays it.
type RootOf<M> = fn(&VariantGame) -> Option<Root<M>>;

/// The score of each legal pit by minimax over the rules crate, with no pruning and no table. The
/// move maker only judges the positions at the horizon.
fn minimax<M: MoveMaker>(game: &mut VariantGame, depth: u32, root_of: RootOf<M>) -> Vec<Score> {
    let (moves, pits) = (game.moves().len(), game.variant().legal_pits(game.position()));
    let score = |pit| {
        let made = game.play(pit).unwrap();
        let score = match made.position.turn() {
            None => score::of_ending(made.position.margin(made.side)),
            Some(mover) => {
                let score = match depth {
                    1 => root_of(game).map(|root| root.maker.estimate(&root.node)).unwrap(),
                    _ => minimax(game, depth - 1, root_of).into_iter().max().unwrap().0,
                };
                if mover == made.side { score } else { -score }
            }
        };
        game.truncate(moves);
        Score(score)
    };
    pits.map(score).collect()
}

fn scores(found: &[Found]) -> Vec<Score> {
    found.iter().map(|found| found.score).collect()
}

fn pruning_changes_no_score<M: MoveMaker>(root_of: RootOf<M>) {
    let stop = Stop::default();
    // In endings the table can lend a deeper score, so these have a test of their own.
    let crowded = games().into_iter().filter(|game| game.position().seeds_in_play() > 30);
    // The other games are long and wide, so a sample of their positions has to do.
    let is_sampled =
        |game: &VariantGame| game.variant().kalah().is_some() || game.moves().len() % 8 == 1;
    for mut game in crowded.filter(is_sampled) {
        let Some(root) = root_of(&game) else { continue };
        let expected = minimax(&mut game, 4, root_of);
        let name = format!("{} {}", game.variant(), game.position());
        let pits = root.pits.clone();
        let found = Search::new(root, Budget::Depth(4), &stop).every_pit().unwrap();
        assert_eq!(scores(&found), expected, "{name}");

        let best =
            Search::new(root_of(&game).unwrap(), Budget::Depth(4), &stop).best(pits).unwrap();
        if best.depth == 4 {
            assert_eq!(Some(&best.score), expected.iter().max(), "{name}");
        }
    }
}

#[test]
fn the_plain_search_of_every_variant_equals_minimax() {
    pruning_changes_no_score(Root::plain);
}

#[test]
fn the_packed_search_equals_minimax() {
    pruning_changes_no_score(packed);
}

#[test]
fn an_ending_of_every_variant_is_searched_to_its_end_and_no_further() {
    let (stop, budget) = (Stop::default(), Budget::Work(1_000_000));
    // A few seeds can circle for a long time before a position comes back.
    let most = |game: &VariantGame| if game.variant().ends_on_repetition() { 1 } else { 5 };
    for mut game in games().into_iter().filter(|game| game.position().seeds_in_play() <= most(game))
    {
        let expected = minimax(&mut game, 99, Root::plain);
        let plain = Search::new(Root::plain(&game).unwrap(), budget, &stop).every_pit();
        let packed = packed(&game).map(|root| Search::new(root, budget, &stop).every_pit());
        for found in [plain].into_iter().chain(packed).map(Option::unwrap) {
            assert_eq!(scores(&found), expected, "{} {}", game.variant(), game.position());
            assert!(found[0].depth < 60);
        }
    }
}

#[test]
fn a_decided_score_still_tells_the_lead() {
    let position = Position::parse("0,1/1,1 2 9 s", Rules::Kalah).unwrap();
    let (root, stop) = (Root::packed(Rules::Kalah, &position).unwrap(), Stop::default());
    let score = Search::new(root, Budget::Depth(1), &stop).every_pit().unwrap()[0].score;
    assert_eq!((score.outcome(), score.lead()), (Some(Outcome::Loss), -8 * SEED));
}
