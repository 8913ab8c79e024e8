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
            hint: "Delete the dealing and gathering from the program. Print the heaps that \
                   `trick::deal` returns, and go on with the deck that `trick::gather` returns.",
        },
    ],
    remark: None,
};

fn prints_the_same(work: &Work) -> Result<()> {
    let starter = work.with_files((LESSON.starter)())?;
    starter.build_alone("src/main.rs")?;
    prints_as_the_starter_does(work, &starter)
}

/// Each function, a bug whose answers look sensible, and some input at which it should show.
const BUGS: [(&str, &str, &str); 2] = [
    ("gather", "let mut $1 = if $1 == 0 { 1 } else { $1 };", "1\n"),
    // With no input, only the first deal is shown, so the heaps that are printed must be these.
    ("deal", "let $0: &[_] = $0.as_ref(); let $0 = &*[&$0[1..], &$0[..1]].concat().leak();", ""),
];

fn uses_the_library(work: &Work) -> Result<()> {
    for (function, bug, input) in BUGS {
        program_relies_on(work, &with_broken(work, function, bug)?, function, &[], input)?;
    }
    Ok(())
}
