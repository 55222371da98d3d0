//! `bindgen MODULE FOLDER` writes the JavaScript that loads a module in Node.js. The lock file
//! keeps this at the version of wasm-bindgen that the module was built with, as it must be.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    Ok(Bindgen::new().input_path(module).out_name("app").nodejs(true)?.generate(folder)?)
}
