//! The steps of players who meet at an invitation.

use std::sync::atomic::{AtomicU32, Ordering};

use super::*;

pub fn classic() -> Setup {
    Setup::usual(Rules::Kalah, Side::South)
}

pub fn key_of(device: &str) -> Secret {
    Secret::new(format!("the secret key of {device}"))
}

pub fn wish(setup: Setup, seated: bool) -> AddedRequest {
    static NONCES: AtomicU32 = AtomicU32::new(0);
    AddedRequest::Invite { nonce: NONCES.fetch_add(1, Ordering::Relaxed), setup, seated }
}

impl World {
    /// A connection for invitations, from the device of that name.
    pub async fn device(&self, node: usize, name: &str) -> Client {
        self.guest(node).await.introduced(name, None).await
    }

    /// The same, from a device on which `account` is signed in.
    pub async fn device_of(&self, node: usize, name: &str, account: &Client) -> Client {
        self.guest(node).await.introduced(name, account.token.clone()).await
    }

    pub async fn device_at(&self, node: usize, name: &str, address: &str) -> Client {
        self.guest_from(node, address).await.introduced(name, None).await
    }

    /// The devices "ana" and "ben" at the start of Classic. Ana has invited, and moves first.
    pub async fn invited(&self) -> (InviteCode, Client, Client) {
        let (mut ana, mut ben) = (self.device(0, "ana").await, self.device(1, "ben").await);
        (meet(&mut ana, &mut ben).await, ana, ben)
    }
}

impl Client {
    pub async fn introduced(self, device: &str, token: Option<Token>) -> Client {
        let mut client = self.saying(ClientFrame::hello_for_invitations(0, Variant::ALL)).await;
        client.ok(AddedRequest::Introduce { key: key_of(device), token }).await;
        client
    }

    /// The last answer's codes, and whether it took the token.
    pub fn introduction(&self) -> (Vec<InviteCode>, bool) {
        let Some(AddedReply::Introduced { codes, signed_in }) = &self.reply else { panic!() };
        (codes.clone(), *signed_in)
    }

    pub async fn invite(&mut self, wish: AddedRequest) -> InviteCode {
        self.ok(wish).await;
        let Some(AddedReply::Invited { code }) = self.reply else { panic!() };
        code
    }

    pub async fn join(&mut self, code: InviteCode) -> &Invitation {
        self.ok(AddedRequest::Join { code }).await;
        self.at(code)
    }

    pub async fn cause(&mut self, request: AddedRequest) -> RefusalCause {
        let refusal = self.refused(request).await;
        self.extras.cause.unwrap_or_else(|| panic!("{refusal:?} has no cause"))
    }

    /// The latest news of `code`.
    pub fn news_of(&self, code: InviteCode) -> Option<Result<&Invitation, InviteEnding>> {
        self.added.iter().rev().find_map(|event| match event {
            AddedEvent::Invitation { invitation } if invitation.code == code => {
                Some(Ok(&**invitation))
            }
            AddedEvent::InvitationEnded { code: it, ending } if *it == code => Some(Err(*ending)),
            _ => None,
        })
    }

    pub fn at(&self, code: InviteCode) -> &Invitation {
        self.news_of(code).unwrap().unwrap()
    }

    pub fn rival_at(&self, code: InviteCode) -> &InviteSeat {
        self.at(code).north.as_ref().unwrap()
    }

    pub async fn sees(&mut self, code: InviteCode, holds: impl Fn(&Invitation) -> bool) {
        self.until(|it| it.news_of(code).is_some_and(|news| news.is_ok_and(&holds))).await;
    }

    pub async fn sees_rival(&mut self, code: InviteCode, holds: impl Fn(&InviteSeat) -> bool) {
        self.sees(code, |it| it.north.as_ref().is_some_and(&holds)).await;
    }

    pub async fn sees_end(&mut self, code: InviteCode, ending: InviteEnding) {
        self.until(|it| it.news_of(code) == Some(Err(ending))).await;
    }

    pub fn action(&self, code: InviteCode, action: InviteAction) -> AddedRequest {
        AddedRequest::Act { code, at: self.at(code).moment(), action }
    }

    pub async fn act(&mut self, code: InviteCode, action: InviteAction) -> &Invitation {
        self.ok(self.action(code, action)).await;
        self.at(code)
    }

    pub fn has_the_move_at(&self, code: InviteCode) -> bool {
        self.at(code).replay().unwrap().position().turn() == Some(Side::South)
    }

    /// The leftmost legal pit.
    pub fn next_move_at(&self, code: InviteCode) -> InviteAction {
        let first = self.at(code).replay().unwrap().legal_moves().next().unwrap();
        InviteAction::Move { pit: first.pit.index() as u8 + 1 }
    }
}

/// Has `one` invite `other` to Classic.
pub async fn meet(one: &mut Client, other: &mut Client) -> InviteCode {
    let code = one.invite(wish(classic(), true)).await;
    other.join(code).await;
    one.sees_rival(code, |_| true).await;
    code
}

/// Has `one` act, and waits until `other` has seen it. Gives the request, to send again.
pub async fn act_before(
    other: &mut Client,
    one: &mut Client,
    code: InviteCode,
    action: InviteAction,
) -> AddedRequest {
    let gist = |it: &Invitation| {
        let asked = [it.take_back, it.rematch].map(|ask| ask.map(|ask| ask.declined));
        (it.moment(), it.result.is_some(), asked)
    };
    let request = one.action(code, action);
    one.ok(request.clone()).await;
    other.sees(code, |it| gist(it) == gist(one.at(code))).await;
    request
}

/// Has the mover sow their leftmost pit.
pub async fn sow_at(code: InviteCode, one: &mut Client, other: &mut Client) {
    let (mover, other) = if one.has_the_move_at(code) { (one, other) } else { (other, one) };
    let action = mover.next_move_at(code);
    act_before(other, mover, code, action).await;
}

pub async fn play_out_at(code: InviteCode, one: &mut Client, other: &mut Client) {
    while one.at(code).result.is_none() {
        sow_at(code, one, other).await;
    }
}
