//! Lesson 3: make a bad value impossible.

use anyhow::Result;

use super::facts::has_no_public_field;
use crate::files;
use crate::lesson::{Lesson, Step, starter};
use crate::source::{self, Function};
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "3-invariant",
    page: include_str!("../../course/3-invariant/README.md"),
    package: "tops",
    uses_serde: true,
    starter: || starter!("3-invariant": "src/lib.rs", "src/main.rs"),
    steps: &[
        Step {
            fact: "Tops::new makes every valid hand, and refuses every other",
            check: new_is_right,
            hint: "`new` returns a `Result`. With n cards, each number is from 1 to 2n, and none is \
                   repeated. Add the methods `visible` and `hidden`.",
        },
        Step {
            fact: "No other crate can forge a Tops, or change one",
            check: cannot_be_forged,
            hint: "Make the fields private. No public function may take a `Tops` by `&mut`, and any \
                   that returns one should get it from `new`.",
        },
        Step {
            fact: "serde loads every valid file, and refuses every other",
            check: |work| work.probe(include_str!("../../course/3-invariant/probes/files.rs")),
            hint: "A derived `Deserialize` fills in private fields without calling `new`. Load a \
                   plain struct, and convert it with `#[serde(try_from = \"...\")]`.",
        },
    ],
    remark: None,
};

fn new_is_right(work: &Work) -> Result<()> {
    work.build_library(&[])?;
    work.probe(include_str!("../../course/3-invariant/probes/new.rs"))
}

/// The arguments to try on a function with no parameter, one or two. The probe gives them values.
const ARGUMENTS: [&[&str]; 3] =
    [&[""], &["a", "&a", "m as _"], &["a, b", "&a, &b", "m as _, n as _"]];

/// The check cannot know what the student's functions are for, so it tries each in many ways.
fn cannot_be_forged(work: &Work) -> Result<()> {
    has_no_public_field(work, "Tops")?;
    let mut changes = vec!["hand[0] = 4;".into(), "&mut **hand;".into()];
    let mut calls = Vec::new();
    for (_, text) in files::rust_in(&work.files, "src") {
        for Function { name, parameters, is_method, .. } in source::functions(&text) {
            for path in ["tops::Tops", "tops"] {
                changes.extend(["", ", _", ", _, _"].map(|rest| {
                    format!("let _: fn(&'static mut tops::Tops{rest}) -> _ = {path}::{name};")
                }));
            }
            for owner in if is_method { &["hand."][..] } else { &["tops::Tops::", "tops::"] } {
                for arguments in ARGUMENTS.get(parameters.len()).copied().unwrap_or_default() {
                    let call = format!("{owner}{name}({arguments})");
                    calls.extend([format!("{call}.ok()"), format!("{call}.into()")]);
                }
            }
        }
    }
    work.must_not_compile("hand: &mut tops::Tops", changes)?;
    no_call_makes_a_bad_one(work, calls)
}

/// Runs the calls that yield a `Tops`, whether plainly, in an `Option` or in a `Result`.
fn no_call_makes_a_bad_one(work: &Work, calls: Vec<String>) -> Result<()> {
    let parameters = "hand: tops::Tops, a: Vec<u32>, b: Vec<u32>, m: u32, n: u32";
    let calls = work.those_that_compile(&format!("({parameters}) -> Option<tops::Tops>"), calls)?;
    let entry = |call: &String| format!("({call:?}, |hand, a, b, m, n| {call}),");
    let probe = include_str!("../../course/3-invariant/probes/ways_in.rs");
    work.probe(&probe.replace("/* WAYS IN */", &calls.iter().map(entry).collect::<String>()))
}
