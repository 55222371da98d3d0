//! The open form of a message. Version 1's own types are closed, since its first clients give up
//! at a word that they do not know. A frame holds one of those or an addition, and can grow.

use mancala_rules::Variant;
use serde::{Deserialize, Serialize};
use serde_json::{Error, Map, Value};
use strum::VariantNames;

use crate::{
    AddedEvent, AddedMessage, AddedReply, AddedRequest, Event, Extras, Feature, Features, Reply,
    Request, Secret, ServerMessage, VERSION, released,
    words::{self, Form},
};

/// Which of the two has the type `name`, if either. A missing name is left for `Base` to refuse.
fn form_of<Base: VariantNames, Added: VariantNames>(name: Option<&str>) -> Option<Form> {
    match name {
        Some(name) if Added::VARIANTS.contains(&name) => Some(Form::Added),
        Some(name) if !Base::VARIANTS.contains(&name) => None,
        _ => Some(Form::Base),
    }
}

/// A [`ClientMessage`](crate::ClientMessage), with room for additions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClientFrame {
    /// Any number; the answer repeats it.
    pub id: u32,
    /// What is asked.
    pub request: AnyRequest,
    /// With `Hello`: what the client understands. The server sends it nothing else.
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub features: Features,
    /// With `SignUp`, `Recover` and `NewRecoveryCode`: random text of
    /// [`KEY_BYTES`](crate::limits::KEY_BYTES). The same request with the same key gives the same
    /// account and recovery code, so keep the key until there is an answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Secret>,
}

impl ClientFrame {
    /// A request and nothing more.
    pub fn new(id: u32, request: impl Into<AnyRequest>) -> ClientFrame {
        ClientFrame { id, request: request.into(), features: Features::default(), key: None }
    }

    /// The first request of a client that plays only Rivals, knows nothing of invitations, and
    /// understands every other feature.
    pub fn hello(id: u32) -> ClientFrame {
        let apart = [Feature::Invitations, Feature::Rankings, Feature::Seats, Feature::Variants];
        let features = Feature::ALL.iter().copied().filter(|it| !apart.contains(it)).collect();
        ClientFrame { features, ..ClientFrame::new(id, Request::Hello { version: VERSION }) }
    }

    /// The first request of a connection for invitations to `variants`, and for nothing else.
    pub fn hello_for_invitations(id: u32, variants: &[Variant]) -> ClientFrame {
        let features = Features::from_iter([Feature::Invitations]).playing(variants);
        ClientFrame { features, ..ClientFrame::hello(id) }
    }

    /// The same hello, from a client that understands `feature` too.
    pub fn with(self, feature: Feature) -> ClientFrame {
        ClientFrame { features: self.features.with(feature), ..self }
    }

    /// The same hello, from a client that can show `variants` too. See [`Feature::Variants`].
    pub fn playing(self, variants: &[Variant]) -> ClientFrame {
        ClientFrame { features: self.features.playing(variants), ..self }
    }
}

/// All that a client can ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Map<String, Value>")]
#[non_exhaustive]
pub enum AnyRequest {
    /// Every server knows it.
    Base(Request),
    /// Only a server that lists its feature knows it.
    Added(AddedRequest),
    /// Any other type of request: refuse it, and go on.
    Unknown {
        /// Its type, as the client wrote it.
        #[serde(rename = "type")]
        name: String,
    },
}

/// The type chooses the reader, so that an error says what is wrong with the fields.
impl TryFrom<Map<String, Value>> for AnyRequest {
    type Error = Error;

    fn try_from(request: Map<String, Value>) -> Result<AnyRequest, Error> {
        let name = request.get("type").and_then(Value::as_str);
        match form_of::<Request, AddedRequest>(name) {
            Some(Form::Base) => Request::deserialize(&request).map(AnyRequest::Base),
            Some(Form::Added) => AddedRequest::deserialize(&request).map(AnyRequest::Added),
            None => Ok(AnyRequest::Unknown { name: name.unwrap_or_default().to_owned() }),
        }
    }
}

impl From<Request> for AnyRequest {
    fn from(request: Request) -> AnyRequest {
        AnyRequest::Base(request)
    }
}

impl From<AddedRequest> for AnyRequest {
    fn from(request: AddedRequest) -> AnyRequest {
        AnyRequest::Added(request)
    }
}

/// A [`ServerMessage`], with room for additions.
///
/// It is read without the words that this crate does not know. A list loses the entries that need
/// one, a look or a tier takes a neutral value, an unknown refusal becomes `Malformed`, and a game
/// whose terms or result have one is no game. Any other fault in a known message is an error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
#[non_exhaustive]
pub struct ServerFrame {
    /// What is said.
    #[serde(flatten)]
    pub message: AnyMessage,
    /// The fields beside it.
    #[serde(flatten)]
    pub extras: Extras,
}

impl ServerFrame {
    /// A message and its extras.
    pub fn new(message: impl Into<AnyMessage>, extras: Extras) -> ServerFrame {
        ServerFrame { message: message.into(), extras }
    }

    /// The text to send to a client that listed `reader`, with nothing that it did not list. It is
    /// `None` for news of which nothing is left.
    pub fn text_for(self, reader: &Features) -> Option<String> {
        let ServerFrame { message, extras } = match self.message {
            AnyMessage::Base(_) => self,
            AnyMessage::Added(added) if reader.has(added.feature()) => {
                ServerFrame::new(added.for_reader(reader)?, self.extras)
            }
            AnyMessage::Added(added) => released::restate(added)?,
            AnyMessage::Unknown { .. } => return None,
        };
        let frame = ServerFrame { message, extras: extras.for_reader(reader) };
        Some(serde_json::to_string(&frame).expect("it is plain data"))
    }
}

/// The type chooses the reader, so that a known message is never mistaken for an unknown one.
impl TryFrom<Map<String, Value>> for ServerFrame {
    type Error = Error;

    fn try_from(fields: Map<String, Value>) -> Result<ServerFrame, Error> {
        let mut fields = Value::Object(fields);
        let form = match fields["type"].as_str() {
            Some("reply") => form_of::<Reply, AddedReply>(fields["reply"]["type"].as_str()),
            Some("event") => form_of::<Event, AddedEvent>(fields["event"]["type"].as_str()),
            Some(name) if !ServerMessage::VARIANTS.contains(&name) => None,
            _ => Some(Form::Base),
        };
        let message = match form.filter(|&form| words::sift(&mut fields, form)) {
            Some(Form::Base) => AnyMessage::Base(ServerMessage::deserialize(&fields)?),
            Some(Form::Added) => AnyMessage::Added(AddedMessage::deserialize(&fields)?),
            None => {
                let id = u32::deserialize(&fields["id"]).ok();
                return Ok(ServerFrame::new(AnyMessage::Unknown { id }, Extras::default()));
            }
        };
        Ok(ServerFrame::new(message, Extras::deserialize(&fields)?))
    }
}

impl From<Event> for ServerFrame {
    fn from(event: Event) -> ServerFrame {
        ServerFrame::new(ServerMessage::Event { event }, Extras::default())
    }
}

impl From<AddedEvent> for ServerFrame {
    fn from(event: AddedEvent) -> ServerFrame {
        ServerFrame::new(AddedMessage::Event { event }, Extras::default())
    }
}

/// All that a server can say. Read it in a [`ServerFrame`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum AnyMessage {
    /// Every client knows it.
    Base(ServerMessage),
    /// Sent only to a client that listed its feature.
    Added(AddedMessage),
    /// One of an unknown type, or that means nothing without an unknown word: pass over it.
    Unknown {
        /// The request that it answers, if any.
        id: Option<u32>,
    },
}

impl From<ServerMessage> for AnyMessage {
    fn from(message: ServerMessage) -> AnyMessage {
        AnyMessage::Base(message)
    }
}

impl From<AddedMessage> for AnyMessage {
    fn from(message: AddedMessage) -> AnyMessage {
        AnyMessage::Added(message)
    }
}
