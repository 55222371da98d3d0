//! The requests of a client that is signed out, each of which signs it in.

use mancala_protocol::{Refusal, Reply, Request, Secret};

use crate::{
    accounts::{self, Caller, Entry},
    connection::{Connection, answer::Answer, visit::Visit},
    consent,
    error::Result,
    presence,
};

impl Connection {
    pub(super) async fn enter(&mut self, request: Request, key: Option<&Secret>) -> Result<Answer> {
        let node = self.node.clone();
        let (database, caller) = (&node.database, Caller { address: self.address, key });
        let Entry { mut transaction, session, recovery_code } = match request {
            Request::SignUp { name, password, age } => {
                accounts::sign_up(database, caller, name.as_deref(), &password, age).await?
            }
            Request::Recover { name, recovery_code, new_password } => {
                accounts::recover(database, caller, &name, &recovery_code, &new_password).await?
            }
            Request::SignIn { name, password } => {
                accounts::sign_in(database, self.address, &name, &password).await?
            }
            Request::Resume { token } => {
                self.token = Some(token.clone());
                accounts::resume(database, token).await?
            }
            _ => return Err(Refusal::SignInFirst.into()),
        };
        let (player, token) = (session.player, session.token.clone());
        let missed = consent::Missed::read(&mut transaction, &session).await?;
        let id = self.visit.insert(Visit::new(&node, session, missed)).id;
        presence::arrive(&mut transaction, node.id, id, player, &self.filter.features).await?;
        transaction.commit().await?;
        self.token = Some(token.clone());
        self.unconfirmed = recovery_code.is_some() && key.is_none();
        Ok(Reply::SignedIn { token, recovery_code }.into())
    }

    /// A request after a sign-up or a recovery shows that its answer arrived.
    pub(super) async fn confirm(&mut self) -> Result {
        if let Some(visit) = &self.visit {
            let mut transaction = self.node.database.begin().await?;
            accounts::confirm(&mut transaction, visit.session.player).await?;
            transaction.commit().await?;
        }
        self.unconfirmed = false;
        Ok(())
    }
}
