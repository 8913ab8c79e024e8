//! Generates the page's TypeScript types from the Rust ones, and checks the saved copy.
//!
//! After changing a question or an answer, run `UPDATE_TYPES=1 cargo test -p cards-web`.

use std::collections::BTreeSet;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::questions::{Answer, Question};
use crate::refusal::Refusal;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page/engine/types.ts");
const HEADING: &str = "\
// Generated from the Rust types in ../../src by `UPDATE_TYPES=1 cargo test -p cards-web`.

import type * as reports from \"./reports\";

export type Whole = reports.Whole;
";

/// The declarations of some types, and of all the types inside them.
struct Declarations {
    config: Config,
    /// Each type's name, to sort by, and its declaration.
    found: BTreeSet<(String, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a path. TypeScript knows the others, such as `Vec`, already.
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("{docs}export {}\n", T::decl(&self.config));
            self.found.insert((T::ident(&self.config), declaration));
        }
        T::visit_dependencies(self);
    }
}

fn generated() -> String {
    // `json::write` turns `u64` and `u128` into strings. Use no `usize`, which ts-rs calls a number.
    let config = Config::new().with_large_int("Whole");
    let mut declarations = Declarations { config, found: BTreeSet::new() };
    declarations.visit::<Question>();
    declarations.visit::<Answer>();
    declarations.visit::<Refusal>();

    let mut text = HEADING.to_owned();
    for (_name, declaration) in declarations.found {
        text.push('\n');
        for line in declaration.lines() {
            text.push_str(line.trim_end());
            text.push('\n');
        }
    }
    text
}

#[test]
fn the_page_has_the_same_types_as_the_rust() {
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, generated()).unwrap();
    }
    let saved = fs::read_to_string(PATH).unwrap();
    assert!(
        saved.lines().eq(generated().lines()),
        "{PATH} is out of date; run `UPDATE_TYPES=1 cargo test -p cards-web`"
    );
}
