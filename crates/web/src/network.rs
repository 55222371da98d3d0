use std::{cell::RefCell, collections::BTreeMap, io, rc::Rc};

use mancala_app::{Clock, Dial, Hangup, Network, Socket, SocketListener};
use wasm_bindgen::prelude::*;

use crate::{device::Device, jobs, outside::outside};

thread_local! {
    static LISTENERS: RefCell<BTreeMap<u32, Rc<SocketListener>>> = RefCell::default();
}

/// The browser's WebSockets. Which certificates to trust is the browser's affair.
pub struct Sockets {
    pub page: String,
}

impl Network for Sockets {
    fn connect(&self, dial: Dial, listener: SocketListener) -> io::Result<Box<dyn Socket>> {
        let id = outside().dial(&dial.url, dial.delay.as_secs_f64() * 1000.0);
        LISTENERS.with_borrow_mut(|listeners| listeners.insert(id, Rc::new(listener)));
        Ok(Box::new(Line(id)))
    }

    fn now(&self) -> i64 {
        Device.now()
    }

    fn page(&self) -> Option<String> {
        Some(self.page.clone())
    }
}

struct Line(u32);

impl Socket for Line {
    fn send(&self, text: String) {
        outside().say(self.0, &text);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        LISTENERS.with_borrow_mut(|listeners| listeners.remove(&self.0));
        outside().close(self.0);
    }
}

#[wasm_bindgen]
pub fn hear(socket: u32, text: &str) {
    if let Some(listener) = LISTENERS.with_borrow(|listeners| listeners.get(&socket).cloned()) {
        listener.hear(text);
        jobs::stop_unwanted();
    }
}

/// `why` is `dropped`, `insecure`, or else the cause for which the socket never opened.
#[wasm_bindgen(js_name = hangUp)]
pub fn hang_up(socket: u32, why: String) {
    let listener = LISTENERS.with_borrow_mut(|listeners| listeners.remove(&socket));
    let Some(listener) = listener.and_then(Rc::into_inner) else { return };
    listener.hang_up(match why.as_str() {
        "dropped" => Hangup::Dropped,
        "insecure" => Hangup::Insecure,
        _ => Hangup::Unreachable { cause: why },
    });
    jobs::stop_unwanted();
}
