//! `bindgen FOLDER MODULE...` writes each module to the folder, with the JavaScript that loads it.
//! The lock file keeps this at the version of wasm-bindgen that the modules were built with, as it
//! must be. It is apart from xtask, which has to build in seconds.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, modules @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen FOLDER MODULE...".into());
    };
    for module in modules {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    }
    Ok(())
}
