use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::{
    AppError, Command, Host, JobRunner, Network, Reply, Update, inbox::Inbox, state::State,
};

/// The running app. Clones share it.
#[derive(Clone)]
pub struct App(Arc<Mutex<State>>);

impl App {
    /// Reads what `host` has stored. Nothing is written or searched until [`App::connect`].
    pub fn new(host: Host, runner: Box<dyn JobRunner>, network: Box<dyn Network>) -> App {
        App(Arc::new_cyclic(|this| {
            Mutex::new(State::open(host, runner, network, inbox_of(this.clone())))
        }))
    }

    /// Sends the current view to `listener`, and then every update in order. It replaces any
    /// earlier listener, and must not call back into the app.
    pub fn connect(&self, listener: impl Fn(Update) + Send + 'static) {
        self.change(|state| state.connect(Box::new(listener)));
    }

    /// Carries out a command. Its changes are saved and published before this returns.
    pub fn send(&self, command: Command) -> Result<Reply, AppError> {
        self.change(|state| state.run(command))
    }

    /// Publishes what [`Storage::late_failure`](crate::Storage::late_failure) now says.
    pub fn check_storage(&self) {
        self.change(|_| ());
    }

    /// The only way to the state, so that every change is committed.
    fn change<R>(&self, make: impl FnOnce(&mut State) -> R) -> R {
        // A panic in one command must not end the game for every later one.
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let result = make(&mut state);
        state.commit();
        result
    }
}

/// It does not keep the app alive.
fn inbox_of(state: Weak<Mutex<State>>) -> Inbox {
    Inbox::new(move |arrival, stop| {
        let Some(app) = state.upgrade().map(App) else { return };
        app.change(|state| {
            // The flag is raised only under the lock, so nothing unwanted can slip in.
            if !stop.is_stopped() {
                state.receive(arrival);
            }
        });
    })
}
