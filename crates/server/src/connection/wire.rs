//! Frames in and out, and the time limits on both.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use mancala_protocol::{ClientMessage, Refusal, ServerMessage, limits};
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::database::json;

const FAREWELL: Duration = Duration::from_secs(1);
const DETAIL_CHARACTERS: usize = 200;

/// Why a connection ends.
pub enum End {
    /// The client has gone, and can be told nothing.
    Gone,
    Closing(Refusal),
}

impl From<Refusal> for End {
    fn from(reason: Refusal) -> End {
        End::Closing(reason)
    }
}

pub enum Frame {
    Message(ClientMessage),
    Broken {
        id: Option<u32>,
        detail: String,
    },
    /// Nothing to answer, though a ping may be waiting to be flushed.
    Control,
}

pub struct Wire {
    socket: WebSocket,
    silence: Duration,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    /// Emptied before anything more is read or looked up, so it holds one answer at most.
    outgoing: Vec<Message>,
}

impl Wire {
    pub fn new(socket: WebSocket, silence: Duration) -> Wire {
        Wire { socket, silence, heard_at: Instant::now(), pinged_at: None, outgoing: Vec::new() }
    }

    /// Safe to cancel.
    pub async fn receive(&mut self) -> Result<Frame, End> {
        let share = limits::PING_AFTER.div_duration_f64(limits::SILENCE);
        let ping_after = self.silence.mul_f64(share);
        // Counted from the ping, so that time this end spent busy is not held against the client.
        let until = match self.pinged_at {
            Some(pinged_at) => pinged_at + (self.silence - ping_after),
            None => self.heard_at + ping_after,
        };
        let Ok(received) = timeout_at(until, self.socket.recv()).await else {
            if self.pinged_at.replace(Instant::now()).is_some() {
                return Err(Refusal::Idle.into());
            }
            self.outgoing.push(Message::Ping(Default::default()));
            return Ok(Frame::Control);
        };
        (self.heard_at, self.pinged_at) = (Instant::now(), None);
        match received.ok_or(End::Gone)?.map_err(unreadable)? {
            Message::Text(text) => Ok(parse(&text)),
            Message::Binary(_) => {
                Ok(Frame::Broken { id: None, detail: "messages are text, not binary".to_owned() })
            }
            // The library answers a close on the next read, which then ends the stream.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(Frame::Control),
        }
    }

    pub fn queue(&mut self, message: &ServerMessage) {
        self.outgoing.push(Message::text(json(message)));
    }

    pub async fn flush(&mut self) -> Result<(), End> {
        if self.outgoing.is_empty() {
            return Ok(());
        }
        let sent = timeout(self.silence, self.send_all()).await.map_err(|_| Refusal::Idle)?;
        sent.map_err(|_| End::Gone)
    }

    async fn send_all(&mut self) -> Result<(), axum::Error> {
        for message in std::mem::take(&mut self.outgoing) {
            self.socket.feed(message).await?;
        }
        self.socket.flush().await
    }

    pub async fn close(mut self, reason: Refusal) {
        let code = match reason {
            Refusal::Restarting => close_code::RESTART,
            Refusal::TooLarge { .. } => close_code::SIZE,
            Refusal::ServerFull | Refusal::Unavailable => close_code::AGAIN,
            _ => close_code::POLICY,
        };
        self.queue(&ServerMessage::Closing { reason });
        self.outgoing.push(Message::Close(Some(CloseFrame { code, reason: "".into() })));
        // Closing a socket with unread input resets it, and the client may lose the reason.
        let farewell = async {
            if self.send_all().await.is_ok() {
                while let Some(Ok(message)) = self.socket.recv().await {
                    if matches!(message, Message::Close(_)) {
                        return;
                    }
                }
                sleep(FAREWELL).await;
            }
        };
        let _ = timeout(FAREWELL, farewell).await;
    }
}

fn parse(text: &str) -> Frame {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str(text).map(Frame::Message).unwrap_or_else(|cause| Frame::Broken {
        id: serde_json::from_str(text).ok().map(|Numbered { id }| id),
        detail: cause.to_string().chars().take(DETAIL_CHARACTERS).collect(),
    })
}

fn unreadable(error: axum::Error) -> End {
    use tungstenite::{Error, error::ProtocolError::ResetWithoutClosingHandshake};
    match error.into_inner().downcast_ref() {
        Some(Error::Capacity(_)) => {
            Refusal::TooLarge { limit: limits::MESSAGE_BYTES as u32 }.into()
        }
        Some(Error::Protocol(ResetWithoutClosingHandshake)) => End::Gone,
        Some(cause @ (Error::Protocol(_) | Error::Utf8(_))) => {
            Refusal::Malformed { detail: cause.to_string() }.into()
        }
        _ => End::Gone,
    }
}
