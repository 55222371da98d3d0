//! The middle of the app. It hands each command to a mode, applies what the mode says has changed,
//! and then saves, publishes and starts searches. No other module sees all of the parts.

mod commands;
mod endings;
mod household;
mod links;
mod player;
mod searches;

use mancala_protocol::Activity;

use player::Player;

use crate::{
    Clock, Host, JobRunner, Network, Reply, friend,
    household::{Access, Household},
    inbox::{Arrival, Caller, Inbox},
    modes::{BoardChange, Change, Given, Mode, Modes},
    online::{Client, Dialer},
    publisher::{Listener, Publisher},
    settings::Settings,
    storage::{Saved, Saver},
    tasks::{Scope, Tasks},
    view::{HintState, View},
};

pub(crate) struct State {
    household: Household,
    /// The present player's, as are the settings and the saver.
    saved: Saved,
    settings: Settings,
    hint: HintState,
    /// The app is in the background, where no search runs.
    paused: bool,
    master_has_tables: bool,
    saver: Saver,
    publisher: Publisher,
    tasks: Tasks,
    clock: Box<dyn Clock>,
    dialer: Dialer,
}

impl State {
    pub fn open(
        host: Host,
        runner: Box<dyn JobRunner>,
        network: Box<dyn Network>,
        inbox: Inbox,
    ) -> State {
        let mut household = Household::open(host.storage, host.preferences);
        let (dialer, now) = (Dialer::new(network, inbox.clone()), host.clock.now());
        let Player { mut saver, saved, settings } =
            Player::open(&household, household.present(), Access::Write, &dialer, now);
        household.tell(&mut saver);
        State {
            household,
            saved,
            settings,
            hint: HintState::None,
            paused: false,
            master_has_tables: false,
            saver,
            publisher: Publisher::default(),
            tasks: Tasks::new(runner, inbox),
            clock: host.clock,
            dialer,
        }
    }

    pub fn connect(&mut self, listener: Listener) {
        self.publisher.connect(listener);
        self.paused = false;
        // A failure is met again by whatever next changes the players.
        let _ = self.household.tidy();
    }

    pub fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Finding(finding) => self.take_finding(finding),
            Arrival::Failed(failed) => self.take_failure(*failed),
            Arrival::FromServer(Caller::Invitations(server), heard) => {
                self.as_friend(|client| client.hear(&server, heard));
            }
            Arrival::FromServer(Caller::Account, heard) => {
                self.as_client(|client| client.hear(heard))
            }
        }
    }

    /// Ends a change: what is shown has been saved, and what is searched has been shown.
    pub fn commit(&mut self) {
        self.count_unwatched_ending();
        self.as_client(|client| client.catch_up());
        self.join_account_and_invitations();
        self.as_friend(|client| client.catch_up());
        let modes = &mut self.saved.modes;
        modes.online.exchange_stars(|stars| modes.bosses.merge_stars(stars));
        if let Err(part) = modes.referee_on_board().read_files(self.saver.storage()) {
            self.saver.note_set_aside(part);
        }
        self.saver.save(&mut self.saved, &self.settings);

        let Saved { common, modes } = &self.saved;
        let (storage, site) = (self.saver.storage(), &self.dialer.site);
        let given = Given::new(common, &self.settings, storage, site, self.clock.now(), modes);
        let (notices, household) = (self.notices(), self.household.view());
        self.publisher.publish(View::of(&self.saved, &given, self.hint, &notices, household));
        self.saved.modes.online.published();

        if !self.paused {
            self.start_searches();
        }
    }

    /// The modes, and what they may know of the rest.
    fn lend(&mut self) -> (&mut Modes, Given<'_>) {
        let Saved { common, modes } = &mut self.saved;
        let (storage, site) = (self.saver.storage(), &self.dialer.site);
        let given = Given::new(common, &self.settings, storage, site, self.clock.now(), modes);
        (modes, given)
    }

    /// Lets the online client act, and applies what that does to the board.
    fn as_client(&mut self, act: impl FnOnce(&mut Client)) {
        let Saved { common, modes } = &mut self.saved;
        let mut client = Client {
            mode: modes.chosen(),
            online: &mut modes.online,
            history: &mut common.history,
            may_write: !self.saver.is_frozen(),
            storage: self.saver.storage(),
            settings: &self.settings,
            dialer: &self.dialer,
            now: self.dialer.now(),
            changes: Vec::new(),
        };
        act(&mut client);
        client.changes.into_iter().for_each(|change| self.change_board(change));
    }

    /// The same for the client of invitations.
    fn as_friend<R>(&mut self, act: impl FnOnce(&mut friend::Client) -> R) -> R {
        let Saved { common, modes } = &mut self.saved;
        let mut client = friend::Client {
            mode: modes.on_board(),
            friend: &mut modes.friend,
            sign_in: modes.online.sign_in(),
            history: &mut common.history,
            storage: self.saver.storage(),
            settings: &self.settings,
            dialer: &self.dialer,
            now: self.dialer.now(),
            paused: self.paused,
            changes: Vec::new(),
        };
        let result = act(&mut client);
        client.changes.into_iter().for_each(|change| self.change_board(change));
        result
    }

    /// An account hears of its invitations, and an invitation's rival may challenge the account.
    fn join_account_and_invitations(&mut self) {
        if let Some((address, code)) = self.saved.modes.online.take_invitation() {
            self.as_friend(|client| client.join(code, Some(address)));
        }
        if let Some(codes) = self.saved.modes.online.take_seats() {
            self.as_friend(|client| client.hear_of_seats(&codes));
        }
        let modes = &self.saved.modes;
        let expects = modes.on_board() == Mode::Friend && modes.friend.rival_has_account();
        self.as_client(|client| client.expect_challenge(expects));
    }

    fn apply(&mut self, Change { board, activity, reply, reviewed }: Change) -> Reply {
        if let Some((game, review)) = reviewed {
            self.saved.modes.practice.learn_from(&game, &review, self.clock.now());
        }
        if let Some(board) = board {
            self.change_board(board);
        }
        self.track(activity);
        reply
    }

    fn change_board(&mut self, change: BoardChange) {
        self.hint = HintState::None;
        self.tasks.stop(Scope::Position);
        match change {
            BoardChange::Sown(steps) => {
                self.publisher.show(steps);
                self.track(self.saved.modes.activities_of_last_move());
            }
            BoardChange::Jumped => self.publisher.jump(),
            BoardChange::Opened(mode) => {
                let modes = &mut self.saved.modes;
                modes.put_on_board(if modes.can_open(mode).is_ok() { mode } else { Mode::Classic });
                self.tasks.stop(Scope::Game);
                self.publisher.jump();
            }
        }
    }

    fn track(&mut self, activities: impl IntoIterator<Item = Activity>) {
        activities.into_iter().for_each(|activity| self.saved.modes.online.track(activity));
    }
}
