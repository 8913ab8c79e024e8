//! Lesson 3: make a bad value impossible.

use anyhow::Result;

use super::facts::has_no_public_field;
use crate::lesson::{Lesson, Step, starter};
use crate::work::Work;
use crate::{files, source};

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
            fact: "Programs that forge or change a Tops do not compile",
            check: cannot_be_forged,
            hint: "Make the fields private. No public method may take `&mut self`, and every public \
                   function that makes a `Tops` from a list must be able to refuse.",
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

/// Ways to misuse a function, in which each of the student's functions is tried as `NAME`. The first
/// three compile if it takes `&mut self`, and the rest if it cannot refuse a bad list.
const FORGERIES: [&str; 7] = [
    "let changes: fn(&'static mut tops::Tops) -> _ = tops::Tops::NAME;",
    "let changes: fn(&'static mut tops::Tops, _) -> _ = tops::Tops::NAME;",
    "let changes: fn(&'static mut tops::Tops, _, _) -> _ = tops::Tops::NAME;",
    "let forged: tops::Tops = tops::Tops::NAME(vec![4, 4]);",
    "let forged: tops::Tops = tops::Tops::NAME(&[4, 4]);",
    "let forged: tops::Tops = tops::Tops::NAME(vec![4, 4], vec![9, 9]);",
    "let forged: tops::Tops = tops::NAME(vec![4, 4]);",
];

fn cannot_be_forged(work: &Work) -> Result<()> {
    has_no_public_field(work, "Tops")?;
    let mut statements = vec!["tops[0] = 4;".into(), "&mut **tops;".into()];
    for (_, text) in files::rust_in(&work.files, "src") {
        for function in source::functions(&text) {
            statements.extend(FORGERIES.map(|forgery| forgery.replace("NAME", function.name)));
        }
    }
    work.must_not_compile("tops: &mut tops::Tops", &statements)
}
