//! A player's end of the WebSocket, which keeps the latest of each state as the app does.
//! Unless it has listed features, it fails at any word beyond version 1, as the first app does.

use std::{net::SocketAddr, time::Duration};

use futures_util::{SinkExt, StreamExt};
use mancala_protocol::*;
use mancala_rules::{Pit, Position, Side, Variant};
use tokio::{
    net::TcpStream,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

pub const PASSWORD: &str = "seven pits of seven";
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn password() -> Secret {
    Secret::new(PASSWORD)
}

pub type Answer = Result<Reply, Refusal>;

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    last_id: u32,
    account: Option<Account>,
    pub token: Option<Token>,
    pub recovery_code: Option<Secret>,
    pub game: Option<OnlineGame>,
    pub search: Option<MatchSearch>,
    pub friends: Friends,
    pub reactions: Vec<Reaction>,
    /// In place of `game`, `friends` and a history's reply, once it has listed variants.
    pub state: Option<GameState>,
    pub contacts: Contacts,
    pub games: Vec<GameState>,
    /// In place of `search`, and beside the account, once it has listed rankings.
    pub search_state: Option<GameSearch>,
    pub ratings: Vec<GameRating>,
    /// Every message as it came, while this is `Some`.
    pub transcript: Option<String>,
    /// Its last, if that listed features.
    hello: Option<ClientFrame>,
    pub added: Vec<AddedEvent>,
    /// The last about invitations, which is answered as `Done`.
    pub reply: Option<AddedReply>,
    /// Those of the last `game`, the last `friends` and the last answer or closing.
    pub game_extras: Extras,
    pub friends_extras: Extras,
    pub extras: Extras,
}

impl Client {
    /// Connects, as if through a proxy if `forwarded_for` is given, and says nothing.
    pub async fn open(address: SocketAddr, forwarded_for: Option<&str>) -> Client {
        let mut request = format!("ws://{address}{PATH}").into_client_request().unwrap();
        if let Some(client) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", client.parse().unwrap());
        }
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        // The default buffer is too large for the benchmark's thousands of clients.
        let config = WebSocketConfig::default().read_buffer_size(2048);
        Client {
            socket: client_async_with_config(request, stream, Some(config)).await.unwrap().0,
            last_id: 0,
            account: None,
            token: None,
            recovery_code: None,
            game: None,
            search: None,
            friends: Friends::default(),
            reactions: Vec::new(),
            state: None,
            contacts: Contacts::default(),
            games: Vec::new(),
            search_state: None,
            ratings: Vec::new(),
            transcript: None,
            hello: None,
            added: Vec::new(),
            reply: None,
            game_extras: Extras::default(),
            friends_extras: Extras::default(),
            extras: Extras::default(),
        }
    }

    pub async fn greet(address: SocketAddr) -> Client {
        let mut client = Client::open(address, None).await;
        client.ok(Request::Hello { version: VERSION }).await;
        client
    }

    /// Says hello again, with every feature but variants.
    pub async fn with_features(self) -> Client {
        self.saying(ClientFrame::hello(0)).await
    }

    /// Says hello again, with every feature and these variants.
    pub async fn playing(self, variants: &[Variant]) -> Client {
        self.saying(ClientFrame::hello(0).playing(variants)).await
    }

    pub async fn saying(mut self, hello: ClientFrame) -> Client {
        self.hello = Some(hello.clone());
        self.send_frame(hello).await;
        self.answer().await.unwrap();
        assert_eq!(self.extras.features, Features::all());
        self
    }

    /// The same player, on a new connection.
    pub async fn again(&self, address: SocketAddr) -> Client {
        let mut client = Client::greet(address).await;
        if let Some(hello) = &self.hello {
            client = client.saying(hello.clone()).await;
        }
        client.ok(Request::Resume { token: self.token.clone().unwrap() }).await;
        client
    }

    pub async fn send(&mut self, request: impl Into<AnyRequest>) {
        self.send_frame(ClientFrame::new(0, request)).await;
    }

    pub async fn send_frame(&mut self, mut frame: ClientFrame) {
        self.last_id += 1;
        frame.id = self.last_id;
        self.socket.send(Message::text(serde_json::to_string(&frame).unwrap())).await.unwrap();
    }

    /// `None` at the end of the connection. Added events are kept, and not given.
    pub async fn receive(&mut self) -> Option<ServerMessage> {
        loop {
            if let AnyMessage::Base(message) = self.receive_any().await? {
                return Some(message);
            }
        }
    }

    async fn receive_any(&mut self) -> Option<AnyMessage> {
        let text = loop {
            if let Message::Text(text) = self.socket.next().await?.ok()? {
                break text;
            }
        };
        self.transcript.iter_mut().for_each(|all| *all += &format!("{text}\n"));
        let message = match self.hello.is_some() {
            true => self.keep_additions(serde_json::from_str(&text).unwrap()),
            false => AnyMessage::Base(serde_json::from_str(&text).unwrap()),
        };
        if let AnyMessage::Base(message) = &message {
            self.keep(message);
        }
        Some(message)
    }

    fn keep_additions(&mut self, ServerFrame { message, extras, .. }: ServerFrame) -> AnyMessage {
        match &message {
            AnyMessage::Added(AddedMessage::Event { event }) => match event.clone() {
                AddedEvent::GameState { game } => self.state = game.map(|game| *game),
                AddedEvent::Contacts { contacts } => self.contacts = contacts,
                AddedEvent::SearchState { search } => self.search_state = search,
                event => self.added.push(event),
            },
            AnyMessage::Added(AddedMessage::Reply { id, reply: AddedReply::Games { games } }) => {
                self.games = games.clone();
                return ServerMessage::Reply { id: *id, reply: Reply::Done }.into();
            }
            AnyMessage::Added(AddedMessage::Reply { id, reply }) => {
                self.reply = Some(reply.clone());
                return ServerMessage::Reply { id: *id, reply: Reply::Done }.into();
            }
            AnyMessage::Base(ServerMessage::Event { event }) => match event {
                Event::Account { .. } => self.ratings = extras.ratings,
                Event::Game { .. } => self.game_extras = extras,
                Event::Friends { .. } => self.friends_extras = extras,
                _ => {}
            },
            AnyMessage::Base(_) => self.extras = extras,
            unknown => panic!("{unknown:?}"),
        }
        message
    }

    fn keep(&mut self, message: &ServerMessage) {
        match message.clone() {
            ServerMessage::Event { event } => match event {
                Event::Account { account } => self.account = Some(*account),
                Event::Game { game } => self.game = game.map(|game| *game),
                Event::Search { search } => self.search = search,
                Event::Friends { friends } => self.friends = friends,
                Event::Reaction { reaction, .. } => self.reactions.push(reaction),
            },
            ServerMessage::Reply { reply: Reply::SignedIn { token, recovery_code }, .. } => {
                (self.token, self.recovery_code) = (Some(token), recovery_code);
            }
            _ => {}
        }
    }

    async fn first<T>(&mut self, mut pick: impl FnMut(&Client, AnyMessage) -> Option<T>) -> T {
        let found = timeout(PATIENCE, async {
            let mut last = None;
            while let Some(message) = self.receive_any().await {
                if let AnyMessage::Base(ServerMessage::Closing { reason }) = &message {
                    last = Some(reason.clone());
                }
                if let Some(found) = pick(self, message) {
                    return found;
                }
            }
            panic!("the connection ended after {last:?}");
        });
        found.await.unwrap_or_else(|_| panic!("waited in vain, at {:#?}", self.game))
    }

    pub async fn answer(&mut self) -> Answer {
        self.first(|_, message| match message {
            AnyMessage::Base(ServerMessage::Reply { reply, .. }) => Some(Ok(reply)),
            AnyMessage::Base(ServerMessage::Refused { refusal, .. }) => Some(Err(refusal)),
            _ => None,
        })
        .await
    }

    /// Reads to the end, and gives the server's reason for it.
    pub async fn closing(&mut self) -> Refusal {
        let reason = self.first(|_, message| match message {
            AnyMessage::Base(ServerMessage::Closing { reason }) => Some(reason),
            _ => None,
        });
        let reason = reason.await;
        assert_eq!(self.receive().await, None);
        reason
    }

    pub async fn until(&mut self, holds: impl Fn(&Client) -> bool) {
        if !holds(self) {
            self.first(|client, _| holds(client).then_some(())).await;
        }
    }

    pub async fn ask(&mut self, request: impl Into<AnyRequest>) -> Answer {
        self.send(request).await;
        self.answer().await
    }

    /// A test can ask faster than the server allows, so this waits as the app does.
    pub async fn ok(&mut self, request: impl Into<AnyRequest>) -> Reply {
        let request = request.into();
        loop {
            match self.ask(request.clone()).await {
                Ok(reply) => return reply,
                Err(Refusal::TooFast { seconds: 1 }) => sleep(Duration::from_secs(1)).await,
                Err(refusal) => panic!("{request:?}: {refusal:?}"),
            }
        }
    }

    pub async fn refused(&mut self, request: impl Into<AnyRequest>) -> Refusal {
        let request = request.into();
        self.ask(request.clone()).await.expect_err(&format!("{request:?}"))
    }

    /// Waits to hear that an offer has ended, and forgets it.
    pub async fn ending(&mut self) -> (Offer, OfferEnding) {
        let is_ending = |event: &AddedEvent| matches!(event, AddedEvent::OfferEnded { .. });
        self.until(|client| client.added.iter().any(is_ending)).await;
        let first = self.added.iter().position(is_ending).unwrap();
        let AddedEvent::OfferEnded { offer, ending } = self.added.remove(first) else {
            unreachable!()
        };
        (offer, ending)
    }

    pub fn account(&self) -> &Account {
        self.account.as_ref().unwrap()
    }

    pub fn card(&self) -> &PlayerCard {
        &self.account().profile.player
    }

    pub fn id(&self) -> PlayerId {
        self.card().id
    }

    pub fn game(&self) -> &OnlineGame {
        self.game.as_ref().unwrap()
    }

    pub fn state(&self) -> &GameState {
        self.state.as_ref().unwrap()
    }

    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.result.is_none())
    }

    pub fn position(&self) -> Position {
        *self.game().replay().unwrap().position()
    }

    pub fn is_to_move(&self) -> bool {
        self.position().turn() == Some(Side::South)
    }

    pub fn sowing(&self, pit: Pit) -> Request {
        Request::Move { game: self.game().id, ply: self.game().pits.len() as u32, pit }
    }

    /// The leftmost legal pit.
    pub fn next_move(&self) -> Request {
        self.sowing(self.position().legal_pits().next().unwrap())
    }

    pub async fn result(&mut self) -> GameResult {
        self.until(|client| client.game().result.is_some()).await;
        self.game().result.clone().unwrap()
    }
}
