//! Lesson 4: one interface, two representations.

use anyhow::Result;

use super::facts::has_no_public_field;
use crate::lesson::{Lesson, Step, starter};
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "4-interface",
    page: include_str!("../../course/4-interface/README.md"),
    package: "pairs",
    uses_serde: false,
    starter: || starter!("4-interface": "src/lib.rs", "src/meetings.rs", "src/club.rs"),
    steps: &[
        Step {
            fact: "The client works with a representation that it has never seen",
            check: client_is_general,
            hint: "Make `Meetings` a trait that requires only `players` and `met`, and let \
                   `strangers` and `is_complete` take `&impl Meetings`.",
        },
        Step {
            fact: "The client passes with the matrix, and with the bitset of sides",
            check: |work| work.probe(include_str!("../../course/4-interface/probes/both.rs")),
            hint: "Export `Matrix` and `Sides` from src/lib.rs. `Sides` keeps one `u64` for each \
                   player, and two players have met if theirs differ.",
        },
        Step {
            fact: "No other crate can look inside either",
            check: |work| {
                ["Matrix", "Sides"].iter().try_for_each(|of| has_no_public_field(work, of))
            },
            hint: "Make the fields private.",
        },
    ],
    remark: None,
};

fn client_is_general(work: &Work) -> Result<()> {
    work.build_library(&[])?;
    work.probe(include_str!("../../course/4-interface/probes/stranger.rs"))
}
