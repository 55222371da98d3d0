//! A request, from when it is made until it is answered. One whose reply is lost is sent again on
//! the next connection, so that the player learns how it ended.

use mancala_protocol::{AddedRequest, AnyRequest, ClientFrame, Feature, Features, Request};

use super::{Online, consent};

/// How many connections are tried for a lost reply: about six seconds' worth.
const REPEATS: u8 = 5;

/// What to do with a request's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Hello,
    Resume,
    Move,
    /// Nothing beyond what its reply and the events say.
    Unheeded,
    /// Hand it to the page.
    Page {
        ticket: u32,
    },
}

pub(super) struct Asked {
    pub request: AnyRequest,
    pub purpose: Purpose,
    /// The tickets of the same request, made again before this was answered.
    twins: Vec<u32>,
    /// `None` until a connection has broken with this on it.
    repeats_left: Option<u8>,
}

impl Asked {
    pub fn new(request: impl Into<AnyRequest>, purpose: Purpose) -> Asked {
        Asked { request: request.into(), purpose, twins: Vec::new(), repeats_left: None }
    }

    /// The request, if it is one that every server knows.
    pub fn base(&self) -> Option<&Request> {
        if let AnyRequest::Base(request) = &self.request { Some(request) } else { None }
    }

    /// Those that the page waits for.
    pub fn tickets(&self) -> Vec<u32> {
        let Purpose::Page { ticket } = self.purpose else { return Vec::new() };
        [&[ticket], &self.twins[..]].concat()
    }

    /// Has this one's answer serve for `later` too, if that asks the same.
    pub fn take_twin(&mut self, later: &Asked) -> bool {
        let is_twin = self.request == later.request;
        if is_twin {
            self.twins.extend(later.tickets());
        }
        is_twin
    }

    /// Its connection, to a server with these `features`, broke before the answer came.
    pub fn cut_off(mut self, features: &Features) -> Asked {
        let repeats = matches!(self.purpose, Purpose::Page { .. }) && self.can_repeat(features);
        self.repeats_left.get_or_insert(if repeats { REPEATS } else { 0 });
        self
    }

    pub fn may_have_worked(&self) -> bool {
        self.repeats_left.is_some()
    }

    /// Whether to wait for another connection, which uses up one of its repeats.
    pub fn try_again(&mut self) -> bool {
        let Some(left @ 1..) = &mut self.repeats_left else { return false };
        *left -= 1;
        true
    }

    fn can_repeat(&self, features: &Features) -> bool {
        use Request::*;
        match self.base() {
            // These belong to their moment, or to their connection.
            Some(Search { .. } | Challenge { .. } | Rematch { .. } | React { .. }) => false,
            Some(SignOut { everywhere }) => *everywhere,
            Some(
                SignUp { .. }
                | Recover { .. }
                | ChangePassword { .. }
                | DeleteAccount { .. }
                | ClaimDailyBonus
                | AcceptChallenge { .. }
                | Resign { .. }
                | Abort { .. },
            ) => features.has(Feature::Repeats),
            // Sent again, a consent could overtake its own withdrawal.
            _ => !matches!(
                self.request,
                AnyRequest::Added(
                    AddedRequest::ChangeConsent { on: true, .. }
                        | AddedRequest::ChallengeTo { .. }
                        | AddedRequest::SearchFor { .. }
                )
            ),
        }
    }

    /// The request in the words that the server knows, with its key if it makes a recovery code.
    pub fn frame(&self, online: &mut Online) -> ClientFrame {
        let request = match &self.request {
            AnyRequest::Added(added) if !online.link.features.has(added.feature()) => {
                match *added {
                    AddedRequest::ChangeConsent { switch, on } => {
                        consent::whole_request(online, switch, on).into()
                    }
                    AddedRequest::CancelRematch { game } => Request::Leave { game }.into(),
                    _ => self.request.clone(),
                }
            }
            request => request.clone(),
        };
        let mut frame = ClientFrame::new(0, request);
        if self.makes_a_code() {
            frame.key = online.address.as_ref().map(|address| online.file.key_for(address));
        }
        frame
    }

    pub fn makes_a_code(&self) -> bool {
        use Request::{NewRecoveryCode, Recover, SignUp};
        matches!(self.base(), Some(SignUp { .. } | Recover { .. } | NewRecoveryCode { .. }))
    }
}
