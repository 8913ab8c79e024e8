//! Lesson 6: turn a dependency round.

use anyhow::Result;

use super::facts::{
    NO_STD, prints_as_the_starter_does, program_relies_on, tests_notice, tests_pass, with_broken,
};
use crate::lesson::{Lesson, Step, starter};
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "6-inversion",
    page: include_str!("../../course/6-inversion/README.md"),
    package: "magician",
    uses_serde: false,
    starter: || starter!("6-inversion": "src/lib.rs", "src/terminal.rs", "src/main.rs"),
    steps: &[
        NO_STD,
        Step {
            fact: "A second front end needs no change in the library",
            check: |work| work.probe(include_str!("../../course/6-inversion/probes/front_end.rs")),
            hint: "`perform` takes any `Audience`. It shows each deal once, and after a refusal it \
                   only asks again. It refuses a heap that does not exist, too.",
        },
        Step {
            fact: "The terminal is a front end too, and prints what it did before",
            check: terminal_is_a_front_end,
            hint: "In the program, implement `Audience` with the starter's own words, and pass it to \
                   `magician::perform`.",
        },
        Step {
            fact: "A test of yours plays the trick to the end",
            check: test_plays_to_the_end,
            hint: "In tests/, write an `Audience` that thinks of a card and remembers what is \
                   revealed. After `perform` returns, assert that it was that card.",
        },
    ],
    remark: None,
};

/// A copy of the work with a bug that shows only at the very end. It stands between the magician
/// and the audience, and passes on everything but `reveal`, which gets this body.
fn with_ending<'a>(work: &Work<'a>, reveal: &str) -> Result<Work<'a>> {
    let bug = "
        struct Liar<'a, A: ?Sized>(&'a mut A);
        impl<A: crate::Audience + ?Sized> crate::Audience for Liar<'_, A> {
            fn show(&mut self, heaps: &[alloc::vec::Vec<u8>]) { self.0.show(heaps) }
            fn choose(&mut self) -> Option<usize> { self.0.choose() }
            fn refuse(&mut self, heap: usize) { self.0.refuse(heap) }
            fn reveal(&mut self, card: u8) { REVEAL }
        }
        let $0 = &mut Liar($0);";
    with_broken(work, "perform", &bug.replace("REVEAL", reveal))
}

const WRONG_CARD: &str = "self.0.reveal(card % 21 + 1)";

fn terminal_is_a_front_end(work: &Work) -> Result<()> {
    let starter = work.with_files((LESSON.starter)())?;
    starter.build_library(&[])?;
    starter.build_program(&starter)?;
    prints_as_the_starter_does(work, &starter)?;
    program_relies_on(work, &with_ending(work, WRONG_CARD)?, "perform", &[], "1\n3\n2\n1\n")
}

fn test_plays_to_the_end(work: &Work) -> Result<()> {
    tests_pass(work)?;
    tests_notice(work, &with_ending(work, "")?, "`perform` reveals nothing")?;
    tests_notice(work, &with_ending(work, WRONG_CARD)?, "`perform` reveals the wrong card")
}
