//! Frames in and out, and the time limits on both.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use mancala_protocol::{ClientFrame, Refusal, limits};
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        error::ProtocolError::ResetWithoutClosingHandshake,
        protocol::frame::{
            self, CloseFrame,
            coding::{CloseCode, Data, OpCode},
        },
    },
};

use super::filter::Filtered;

pub type Socket = WebSocketStream<TokioIo<Upgraded>>;

const FAREWELL: Duration = Duration::from_secs(1);
const DETAIL_CHARACTERS: usize = 200;
/// A quarter of a second at 0.5 Mbit/s.
const FRAGMENT_BYTES: usize = 16 * 1024;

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
    Message(ClientFrame),
    Broken {
        id: Option<u32>,
        detail: String,
    },
    /// Nothing to answer, though a ping may be waiting to be flushed.
    Control,
    /// The answer to a ping between fragments, which is not held against the client.
    Receipt,
}

pub struct Wire {
    socket: Socket,
    silence: Duration,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    /// Emptied before anything more is read or looked up, so it holds one answer at most.
    outgoing: Vec<Message>,
    /// The unsent end of a message that is being written in pieces.
    unsent: Vec<u8>,
    /// Its first fragment has gone, so no other message can until its last.
    mid_message: bool,
    receipts_due: u32,
}

impl Wire {
    pub fn new(socket: Socket, silence: Duration) -> Wire {
        Wire {
            socket,
            silence,
            heard_at: Instant::now(),
            pinged_at: None,
            outgoing: Vec::new(),
            unsent: Vec::new(),
            mid_message: false,
            receipts_due: 0,
        }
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
        let Ok(received) = timeout_at(until, self.socket.next()).await else {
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
            Message::Pong(_) if self.receipts_due > 0 => {
                self.receipts_due -= 1;
                Ok(Frame::Receipt)
            }
            // The library answers a close on the next read, which then ends the stream.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) | Message::Frame(_) => {
                Ok(Frame::Control)
            }
        }
    }

    pub fn queue(&mut self, messages: impl IntoIterator<Item = Filtered>) {
        self.outgoing.extend(messages.into_iter().map(String::from).map(Message::text));
    }

    /// Adds `text` to a message of any length, and sends all of its whole fragments. A ping follows
    /// each, which shows a client on a slow line that the server lives, and the server that it reads.
    pub async fn write_piece(&mut self, text: &str) -> Result<(), End> {
        let mut unsent = std::mem::take(&mut self.unsent);
        unsent.extend(text.as_bytes());
        let fragments = unsent.chunks_exact(FRAGMENT_BYTES);
        self.unsent = fragments.remainder().to_vec();
        for fragment in fragments {
            self.queue_fragment(fragment.to_vec(), false);
            self.outgoing.push(Message::Ping(Default::default()));
            self.receipts_due += 1;
            self.flush().await?;
        }
        Ok(())
    }

    /// Queues the end of the message that was written in pieces.
    pub fn end_pieces(&mut self) {
        let rest = std::mem::take(&mut self.unsent);
        self.queue_fragment(rest, true);
    }

    fn queue_fragment(&mut self, bytes: Vec<u8>, is_last: bool) {
        let continues = std::mem::replace(&mut self.mid_message, !is_last);
        let kind = OpCode::Data(if continues { Data::Continue } else { Data::Text });
        self.outgoing.push(Message::Frame(frame::Frame::message(bytes, kind, is_last)));
    }

    pub async fn flush(&mut self) -> Result<(), End> {
        if self.outgoing.is_empty() {
            return Ok(());
        }
        let sent = timeout(self.silence, self.send_all()).await.map_err(|_| Refusal::Idle)?;
        sent.map_err(|_| End::Gone)
    }

    async fn send_all(&mut self) -> Result<(), Error> {
        for message in std::mem::take(&mut self.outgoing) {
            self.socket.feed(message).await?;
        }
        self.socket.flush().await
    }

    pub async fn close(mut self, reason: &Refusal, last: Option<Filtered>) {
        let code = match reason {
            Refusal::Restarting => CloseCode::Restart,
            Refusal::TooLarge { .. } => CloseCode::Size,
            Refusal::ServerFull | Refusal::Unavailable => CloseCode::Again,
            _ => CloseCode::Policy,
        };
        if !self.mid_message {
            self.queue(last);
        }
        self.outgoing.push(Message::Close(Some(CloseFrame { code, reason: "".into() })));
        // Closing a socket with unread input resets it, and the client may lose the reason.
        let farewell = async {
            if self.send_all().await.is_ok() {
                while let Some(Ok(message)) = self.socket.next().await {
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

fn unreadable(error: Error) -> End {
    match error {
        Error::Capacity(_) => Refusal::TooLarge { limit: limits::MESSAGE_BYTES as u32 }.into(),
        Error::Protocol(ResetWithoutClosingHandshake) => End::Gone,
        Error::Protocol(_) | Error::Utf8(_) => {
            Refusal::Malformed { detail: error.to_string() }.into()
        }
        _ => End::Gone,
    }
}
