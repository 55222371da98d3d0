use std::{collections::BTreeMap, env, fs};

use mancala_app::{AppError, Command, Reply, Update};
use mancala_rules::MAX_HANDICAP;
use ts_rs::{TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/bindings.ts");
const REMEDY: &str = "UPDATE_BINDINGS=1 cargo test -p mancala-app bindings";

/// Every named type that can be reached from those visited.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl());
        match self.0.insert(T::ident(), text.clone()) {
            None => T::visit_dependencies(self),
            Some(other) => assert_eq!(other, text, "two types share a name"),
        }
    }
}

#[test]
fn the_pages_bindings_are_fresh() {
    let mut types = Declarations::default();
    types.visit::<AppError>();
    types.visit::<Command>();
    types.visit::<Reply>();
    types.visit::<Update>();
    let body = types.0.into_values().collect::<Vec<_>>().join("\n").replace(" } | {", " }\n  | {");
    let body = body.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let limits = format!("export const MAX_HANDICAP = {MAX_HANDICAP};");
    let fresh = format!("// Made from the Rust types by `{REMEDY}`.\n\n{limits}\n\n{body}\n");
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(PATH, &fresh).unwrap();
    }
    let stored = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(stored == fresh, "ui/src/bindings.ts is stale: run `{REMEDY}`");
}
