//! `bindgen FOLDER MODULE...` writes each module to the folder, with the JavaScript that loads it
//! and a copy packed with xz.
//!
//! The lock file keeps this at the version of wasm-bindgen that the modules were built with, as it
//! must be. It is apart from xtask, which has to build in seconds.

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    path::Path,
};

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, modules @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen FOLDER MODULE...".into());
    };
    for module in modules {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
        let written = Path::new(folder).join(format!("{}_bg", bindgen.stem()?));
        fs::write(written.with_extension("xz"), pack(&fs::read(written.with_extension("wasm"))?)?)?;
    }
    Ok(())
}

fn pack(module: &[u8]) -> io::Result<Vec<u8>> {
    // The browser sets this much memory aside to unpack it.
    const WINDOW: u32 = 4 << 20;
    // Only an unoptimised module is larger, and that is built for the speed of the build.
    let mut options = XzOptions::with_preset(if module.len() <= WINDOW as usize { 9 } else { 0 });
    options.lzma_options.dict_size = WINDOW;
    options.lzma_options.nice_len = 273;
    // Instructions are not aligned, and each byte depends much on the one before.
    (options.lzma_options.lc, options.lzma_options.pb) = (4, 0);
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(module)?;
    writer.finish()
}
