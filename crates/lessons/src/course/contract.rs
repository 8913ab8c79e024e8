//! Lesson 5: test the contract.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail, ensure};

use crate::lesson::{Lesson, Step, starter};
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "5-contract",
    page: include_str!("../../course/5-contract/README.md"),
    package: "flip",
    uses_serde: false,
    starter: || {
        starter!("5-contract":
            "src/lib.rs", "src/choice.rs", "src/right.rs", "src/planted.rs", "tests/contract.rs"
        )
    },
    steps: &[
        Step {
            fact: "Your tests pass the right implementation, and fail the five wrong ones",
            check: tests_ask_enough,
            hint: "Take the contract a sentence at a time. Remember an empty list, a number that is \
                   face down, and a list that goes wrong half-way.",
        },
        Step {
            fact: "They pass another right implementation, which differs inside",
            check: |work| failures(work)?.swap_remove(1).map_or(Ok(()), |failure| bail!(failure)),
            hint: "A test relies on something that the contract leaves open. Read 3 and 5 again.",
        },
    ],
    remark: None,
};

fn tests_ask_enough(work: &Work) -> Result<()> {
    let failures = failures(work)?;
    if let Some(failure) = &failures[0] {
        bail!("A test fails the right implementation.\n{failure}");
    }
    let missed: Vec<usize> = (1..=5).filter(|bug| failures[bug + 1].is_none()).collect();
    ensure!(missed.is_empty(), "No test notices these bugs: {missed:?}.");
    Ok(())
}

/// How the tests fail, if they do, on the two right implementations and then on the five bugs.
fn failures(work: &Work) -> Result<Vec<Option<String>>> {
    // The tests are the student's, and the library is ours.
    let mut files = (LESSON.starter)();
    let choice = include_str!("../../course/5-contract/probes/choice.rs");
    files.insert("src/choice.rs".into(), choice.into());
    let ours = work.with_files(files)?;
    let random = RandomState::new();
    let keys = [0, 1, 2, 3, 4, 5, 6].map(|index| random.hash_one(index).to_string());
    ours.build_library(&[("KEYS", &keys.join(" "))])?;
    let tests = work.build_tests(&ours)?;

    // They run in a random order, so that a test cannot tell them apart by counting.
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by_key(|&index| &keys[index]);
    let mut failures = vec![None; keys.len()];
    for index in order {
        failures[index] = work.failing_test(&tests, &[("KEY", &keys[index])])?;
    }
    Ok(failures)
}
