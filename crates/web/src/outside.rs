use std::{cell::OnceCell, rc::Rc};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What the worker does for the app; `ui/web/app/module.d.ts` has the same list. None of it may
    /// call back into the app before it returns.
    pub type Outside;

    #[wasm_bindgen(method)]
    pub fn now(this: &Outside) -> f64;
    #[wasm_bindgen(method)]
    pub fn publish(this: &Outside, update: &str);
    #[wasm_bindgen(method)]
    pub fn panicked(this: &Outside, message: &str);

    #[wasm_bindgen(method)]
    pub fn read(this: &Outside, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub fn write(this: &Outside, name: &str, bytes: Vec<u8>);
    /// False if there is no such file.
    #[wasm_bindgen(method)]
    pub fn rename(this: &Outside, from: &str, to: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn erase(this: &Outside, start: &str);
    /// What is keeping writes from the store: `none`, `unread`, or the name of the browser's error.
    #[wasm_bindgen(method, js_name = storeFailure)]
    pub fn store_failure(this: &Outside) -> Option<String>;

    /// Takes the job's `Order`, and gives its id.
    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(this: &Outside, job: &str) -> u32;
    #[wasm_bindgen(method, js_name = stopJob)]
    pub fn stop_job(this: &Outside, id: u32);

    /// Gives the socket's id.
    #[wasm_bindgen(method)]
    pub fn dial(this: &Outside, url: &str, delay_millis: f64) -> u32;
    #[wasm_bindgen(method)]
    pub fn say(this: &Outside, socket: u32, text: &str);
    #[wasm_bindgen(method)]
    pub fn close(this: &Outside, socket: u32);
}

thread_local! {
    /// The app's traits ask for `Send`, so what implements them cannot hold a JavaScript value.
    static OUTSIDE: OnceCell<Rc<Outside>> = const { OnceCell::new() };
}

pub fn provide(outside: Outside) {
    assert!(OUTSIDE.with(|cell| cell.set(Rc::new(outside)).is_ok()), "a module holds one app");
}

pub fn outside() -> Rc<Outside> {
    OUTSIDE.with(|cell| cell.get().cloned()).expect("the app has been opened")
}
