//! One invitation as the player sees it: the server's word, and then their own steps that it has
//! yet to confirm. Those are stored too, so a restart sends them again.

use mancala_protocol::{
    GameEnding, Invitation, InviteAction, InviteSeat, Moment, PlayerCard, PlayerId, Presence,
};
use mancala_rules::{IllegalMove, Motion, Outcome, Pit, Side, VariantGame};
use serde::{Deserialize, Serialize};

use super::FriendProblem;
use crate::{game_choice::GameChoice, modes::BoardChange, online::Address};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Series {
    /// Names it to the page, since two servers may give the same code.
    pub id: u32,
    pub server: Address,
    /// The server's last word.
    pub heard: Invitation,
    /// The account that was signed in there at the time.
    pub account: Option<PlayerId>,
    /// Oldest first.
    pub steps: Vec<Step>,
    /// The number of the last game whose result has been on screen.
    pub seen: u32,
    /// The number of the last game put in the history, so that one deleted there stays deleted.
    pub filed: u32,
    /// Why the server no longer has it for the player.
    pub closed: Option<FriendProblem>,
    /// Its news comes on the present connection.
    #[serde(skip)]
    pub is_followed: bool,
    /// The moves that were heard, and then those among the steps.
    shown: VariantGame,
}

/// Something that the player has done, and when. It is safe to send any number of times.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub at: Moment,
    pub action: InviteAction,
}

/// The present game of `heard`, unless the server has broken the rules.
pub(super) fn replay(heard: &Invitation) -> Option<VariantGame> {
    let game = heard.replay().ok()?;
    let position = game.position();
    let is_sound = match heard.result.map(|result| (result.ending, result.outcome)) {
        Some((GameEnding::Played, outcome)) => {
            outcome.is_some() && outcome == position.outcome(Side::South)
        }
        None
        | Some((GameEnding::Aborted, None))
        | Some((GameEnding::Resigned, Some(Outcome::Win | Outcome::Loss))) => {
            position.turn().is_some()
        }
        Some(_) => false,
    };
    is_sound.then_some(game)
}

impl Series {
    pub fn new(id: u32, server: Address, heard: Invitation, shown: VariantGame) -> Series {
        Series {
            id,
            server,
            heard,
            account: None,
            steps: Vec::new(),
            seen: 0,
            filed: 0,
            closed: None,
            is_followed: true,
            shown,
        }
    }

    pub fn shown(&self) -> &VariantGame {
        &self.shown
    }

    pub fn choice(&self) -> Option<GameChoice> {
        GameChoice::of(&self.heard.setup)
    }

    pub fn rival_account(&self) -> Option<&PlayerCard> {
        self.heard.north.as_ref()?.player.as_ref()
    }

    /// Whether the player can do anything here.
    pub fn is_seated(&self) -> bool {
        self.heard.seated && self.closed.is_none()
    }

    pub fn is_running(&self) -> bool {
        self.heard.result.is_none() && self.closed.is_none()
    }

    /// Whether the player's game goes on from the position shown, as far as the app can tell.
    pub fn is_in_play(&self) -> bool {
        let upsets = |step: &Step| match step.action {
            InviteAction::Resign | InviteAction::AcceptTakeBack => true,
            InviteAction::AskTakeBack => self.heard.north.is_none(),
            _ => false,
        };
        let has_moves = self.shown.position().turn().is_some();
        self.is_seated() && self.is_running() && has_moves && !self.steps.iter().any(upsets)
    }

    pub fn has_rival(&self) -> bool {
        self.heard.north.as_ref().is_some_and(|seat| seat.presence != Presence::Left)
    }

    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut InviteSeat> {
        self.heard.south.iter_mut().chain(&mut self.heard.north)
    }

    pub fn act(&mut self, action: InviteAction) {
        self.steps.push(Step { at: self.moment(), action });
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Vec<Motion>, IllegalMove> {
        let (at, action) = (self.moment(), InviteAction::Move { pit: pit.number() });
        let (_, motions) = self.shown.play_motions(pit)?;
        self.steps.push(Step { at, action });
        Ok(motions)
    }

    /// Takes the server's latest word, whose present game is `game`.
    pub fn follow(&mut self, latest: Invitation, game: VariantGame) -> Option<BoardChange> {
        let is_same_game = (latest.game, latest.seated) == (self.heard.game, self.heard.seated);
        let has_ended = latest.result != self.heard.result;
        self.steps = still_to_send(&self.steps, &latest);
        (self.heard, self.closed) = (latest, None);
        match self.show(game) {
            _ if !is_same_game => Some(BoardChange::Jumped),
            // With no step the revision still rises, so that a tap made as the game ended is dropped.
            None if has_ended => Some(BoardChange::Sown(Vec::new())),
            change => change,
        }
    }

    /// Gives up the steps that the server has not confirmed.
    pub fn drop_steps(&mut self) -> Option<BoardChange> {
        self.steps.clear();
        self.redraw()
    }

    /// Makes the board agree with the server's word and the steps.
    pub fn redraw(&mut self) -> Option<BoardChange> {
        self.show(replay(&self.heard)?)
    }

    fn moment(&self) -> Moment {
        Moment { ply: self.shown.moves().len() as u32, ..self.heard.moment() }
    }

    fn show(&mut self, mut game: VariantGame) -> Option<BoardChange> {
        let fits = |step: &&Step| {
            let InviteAction::Move { pit } = step.action else { return true };
            let is_next = step.at.ply as usize == game.moves().len()
                && game.position().turn() == Some(Side::South);
            is_next && game.variant().pit(pit.into()).is_ok_and(|pit| game.play(pit).is_ok())
        };
        self.steps = self.steps.iter().take_while(fits).copied().collect();

        let is_same_start = game.setup() == self.shown.setup();
        let Some(new) = game.moves().strip_prefix(self.shown.moves()).filter(|_| is_same_start)
        else {
            self.shown = game;
            return Some(BoardChange::Jumped);
        };
        let sown = new.iter().filter_map(|made| self.shown.play_motions(made.pit).ok());
        let motions: Vec<Motion> = sown.flat_map(|(_, motions)| motions).collect();
        (!motions.is_empty()).then_some(BoardChange::Sown(motions))
    }
}

/// The `steps` that `latest` has neither carried out nor overtaken.
fn still_to_send(steps: &[Step], latest: &Invitation) -> Vec<Step> {
    let now = latest.moment();
    let has_parted = steps.iter().any(|Step { at, action }| match *action {
        InviteAction::Move { pit } => latest.pits.get(at.ply as usize).is_some_and(|&it| it != pit),
        _ => false,
    });
    let stands = |Step { at, action }: &&Step| {
        let is_to_come = !has_parted && at.epoch == now.epoch && at.ply >= now.ply;
        match action {
            InviteAction::Resign => latest.result.is_none(),
            InviteAction::Rematch | InviteAction::DeclineRematch => is_to_come,
            _ => is_to_come && latest.result.is_none(),
        }
    };
    steps.iter().filter(|step| step.at.game == now.game).filter(stands).copied().collect()
}
