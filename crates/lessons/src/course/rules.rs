//! Lesson 1: separate the rules from the I/O.

use anyhow::Result;

use super::facts::{NO_STD, prints_as_the_starter_does, program_relies_on, with_broken};
use crate::lesson::{Lesson, Step, starter};
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "1-rules",
    page: include_str!("../../course/1-rules/README.md"),
    package: "trick",
    uses_serde: false,
    starter: || starter!("1-rules": "src/main.rs"),
    steps: &[
        NO_STD,
        Step {
            fact: "A second program can deal and gather with the library",
            check: |work| work.probe(include_str!("../../course/1-rules/probes/rounds.rs")),
            hint: "`deal` and `gather` must be public at the top of the library, and fit the two \
                   calls on the page. Heaps count from 0.",
        },
        Step {
            fact: "The program prints what it did before",
            check: prints_the_same,
            hint: "Keep every word, the complaint at a bad answer, and the quiet end when the input \
                   runs out.",
        },
        Step {
            fact: "The program has no rules of its own",
            check: uses_the_library,
            hint: "Delete the dealing and gathering from the program, and call `trick::deal` and \
                   `trick::gather`.",
        },
    ],
    remark: None,
};

fn prints_the_same(work: &Work) -> Result<()> {
    let starter = work.with_files((LESSON.starter)())?;
    starter.build_alone("src/main.rs")?;
    prints_as_the_starter_does(work, &starter)
}

/// Bugs whose answers look sensible, so that a program has to use them to be misled.
const BUGS: [(&str, &str); 2] = [
    ("gather", "let mut PARAMETER = if PARAMETER == 0 { 1 } else { PARAMETER };"),
    ("deal", "let cut = [&PARAMETER[1..], &PARAMETER[..1]].concat(); let PARAMETER = &cut[..];"),
];

fn uses_the_library(work: &Work) -> Result<()> {
    for (function, bug) in BUGS {
        program_relies_on(work, &with_broken(work, function, &[bug])?, function, &[])?;
    }
    Ok(())
}
