mod play;

use super::{
    Forfeit, RecordError, RecordFault, aside,
    closing::{self, Closing},
    result::Stated,
    tokens::{Kind, Token},
};
use crate::{Move, Side, VariantGame};

/// Plays a record's moves as they are read. The rules say who moves, so a run may be split by
/// spaces; but digits written together must be one player's, and turn numbers must count up.
pub(super) struct Moves<'a> {
    game: VariantGame,
    /// A game taken up from a position may start at any turn number.
    any_first_number: bool,
    /// Turn numbers have no full stop.
    bare_numbers: bool,
    /// The turn of the next sowing, counting one run of each player as a turn.
    turn: usize,
    last_number: Option<usize>,
    /// A number is held until something follows it: at the very end it may be a pit with a
    /// full stop.
    held: Option<Token<'a>>,
    /// Who lost and the words that say so, once a result has been read.
    result: Option<(Option<Side>, String)>,
    score: Option<[u8; 2]>,
    /// How many digits each move of Toguz Kumalak has, once one is read.
    digits: Option<usize>,
    has_marks: bool,
    has_letters: bool,
}

impl<'a> Moves<'a> {
    pub fn new(game: VariantGame, any_first_number: bool, bare_numbers: bool) -> Moves<'a> {
        Moves {
            game,
            any_first_number,
            bare_numbers,
            turn: 1,
            last_number: None,
            held: None,
            result: None,
            score: None,
            digits: None,
            has_marks: false,
            has_letters: false,
        }
    }

    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some() || self.game.position().turn().is_none()
    }

    pub fn made(&self) -> usize {
        self.game.moves().len()
    }

    /// `error`, placed at the next sowing.
    pub fn here(&self, error: RecordError) -> RecordError {
        RecordError { sowing: Some(self.made() + 1), ..error }
    }

    fn fault(&self, fault: RecordFault, token: &Token) -> RecordError {
        self.here(fault.at(token.line, token.text))
    }

    pub fn add(&mut self, token: Token<'a>) -> Result<(), RecordError> {
        self.take_turn_number()?;
        match &token.kind {
            kind if kind.is_move() && self.result.is_some() => {
                return Err(self.fault(RecordFault::GameOver, &token));
            }
            Kind::Run(digits) if self.is_bare_number(digits) => self.last_number = Some(self.turn),
            Kind::Run(digits) => self.play(digits, &token)?,
            Kind::Marked { digits, marks } => self.play_toguz(digits, *marks, &token)?,
            Kind::Letters { letters, gain } => self.play_letters(letters, *gain, &token)?,
            Kind::Number { .. } => self.held = Some(token),
            _ => return Err(RecordFault::AfterMoves.at(token.line, token.text)),
        }
        Ok(())
    }

    fn is_bare_number(&self, digits: &str) -> bool {
        self.bare_numbers && self.last_number != Some(self.turn) && digits.parse() == Ok(self.turn)
    }

    /// Some write a free turn's pits in parentheses. Taken for a variation, they would be lost.
    pub fn allow_variation(&self, token: &Token) -> Result<(), RecordError> {
        let may_be_played = self.game.moves().last().is_none_or(|last| {
            (last.free_turn || self.held.is_some()) && aside::holds_only_pits(token.text)
        });
        if may_be_played { Err(self.fault(RecordFault::VariationOrMoves, token)) } else { Ok(()) }
    }

    /// Takes `closing` as the game's end, or gives false if it is moves. `dashed` says that
    /// this record puts dashes between its runs.
    pub fn close(&mut self, closing: Closing, dashed: bool) -> Result<bool, RecordFault> {
        let position = *self.game.position();
        let [south, north] = Side::BOTH.map(|side| position.store(side));
        let is_kalah = self.game.variant().kalah().is_some();
        let (loser, words) = match closing {
            Closing::Result { loser, words } => (loser, words),
            // Among letters, digits can only be a score.
            Closing::Score { stores, .. } if self.has_letters => {
                Stated::Score(stores).check(&position)?;
                self.score = Some(stores);
                (None, String::new())
            }
            Closing::Score { stores, last } => {
                let agrees = stores == [south, north] || stores == [north, south];
                if !self.is_over() {
                    let is_final = stores[0].checked_add(stores[1]) == Some(position.total_seeds());
                    let follows_run = self.made() > 0 && self.held.is_none();
                    if dashed || !last || !follows_run || !(agrees || is_final) {
                        return Ok(false);
                    } else if self.could_play(stores) {
                        return Err(RecordFault::ScoreOrMoves);
                    }
                }
                if !agrees && (is_kalah || !self.is_over()) {
                    return Err(RecordFault::Score { south, north });
                } else if !agrees {
                    Stated::Score(stores).check(&position)?;
                    self.score = Some(stores);
                }
                (None, String::new())
            }
        };
        let result = self.result.get_or_insert_default();
        if result.0.zip(loser).is_some_and(|(earlier, now)| earlier != now) {
            return Err(RecordFault::Contradiction);
        }
        *result = (
            result.0.or(loser),
            format!("{} {words}", result.1.chars().take(80).collect::<String>()),
        );
        self.stated().filter(|_| !is_kalah).map_or(Ok(()), |stated| stated.check(&position))?;
        Ok(true)
    }

    /// The result that follows the moves.
    pub fn stated(&self) -> Option<Stated> {
        let (loser, words) = self.result.as_ref()?;
        let draw = || closing::is_draw(words).then_some(Stated::Draw);
        loser.map(Stated::Lost).or_else(draw).or(self.score.map(Stated::Score))
    }

    /// What the result after the moves says, if the seeds have not ended the game.
    pub fn forfeit(&self) -> Option<Forfeit> {
        let ((loser, words), mover) = self.result.as_ref().zip(self.game.position().turn())?;
        let loser = loser.or(words.contains("resign").then_some(mover))?;
        Some(Forfeit::explained(loser, words))
    }

    fn could_play(&self, runs: [u8; 2]) -> bool {
        let mut trial = Moves::new(self.game.clone(), false, false);
        let token = Token { line: 0, text: "", kind: Kind::Position };
        runs.iter().all(|run| trial.play(&run.to_string(), &token).is_ok())
    }

    /// Takes the held number as a turn number.
    pub fn take_turn_number(&mut self) -> Result<(), RecordError> {
        let Some(token) = self.held.take() else { return Ok(()) };
        let Kind::Number { digits, resumed } = &token.kind else { return Ok(()) };
        let number = digits.parse::<u16>().map(usize::from).ok();
        if self.any_first_number && self.made() == 0 {
            self.turn = number.unwrap_or(self.turn);
        }
        let repeated = *resumed && number.is_some() && number == self.last_number;
        if !repeated && !number.is_some_and(|number| self.is_next(number)) {
            return Err(self.fault(RecordFault::TurnNumber { expected: self.turn }, &token));
        }
        self.last_number = number;
        Ok(())
    }

    /// Some number every run, or every sowing, in place of every pair of runs.
    fn is_next(&self, number: usize) -> bool {
        number == self.turn || self.last_number.is_some_and(|last| number == last + 1)
    }

    pub fn finish(mut self) -> Result<VariantGame, RecordError> {
        let Some(token) = self.held.take() else { return Ok(self.game) };
        let Kind::Number { digits, .. } = &token.kind else { return Ok(self.game) };
        let is_next = digits.parse().is_ok_and(|number| self.is_next(number));
        let numbered = self.last_number.is_some() || self.made() == 0;
        let opens_turn = self.game.moves().last().is_none_or(|last| opens_turn(&self.game, last));
        if !is_next {
            self.play(digits, &token)?;
        } else if !(numbered && opens_turn) && self.game.position().turn().is_some() {
            return Err(self.fault(RecordFault::NumberOrPit, &token));
        }
        Ok(self.game)
    }
}

/// Whether `made` hands the move back to the player who began the game.
pub(super) fn opens_turn(game: &VariantGame, made: &Move) -> bool {
    let first = game.start().turn();
    Some(made.side) != first && made.position.turn() == first
}
