//! Lesson 7: design a puzzle.

use anyhow::{Context, Result, ensure};

use super::facts::{NO_STD, program_relies_on, same_lines, tests_notice, tests_pass, with_broken};
use crate::lesson::{Lesson, Step, starter};
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "7-puzzle",
    page: include_str!("../../course/7-puzzle/README.md"),
    package: "josephus",
    uses_serde: false,
    starter: || starter!("7-puzzle": "src/lib.rs", "src/main.rs"),
    steps: &[
        NO_STD,
        Step {
            fact: "The plain version and the shortcut are right, and agree",
            check: |work| work.probe(include_str!("../../course/7-puzzle/probes/both.rs")),
            hint: "Both return a `Result`. For the shortcut, list the survivors of 1 to 20 people, \
                   and see what happens after each power of two.",
        },
        Step {
            fact: "The command answers, and refuses bad input",
            check: command_works,
            hint: "Print the answer alone on one line. At bad input, use `eprintln!` and status 2.",
        },
        Step {
            fact: "The command has no rules of its own, and a test of yours compares the versions",
            check: layers_hold,
            hint: "The command calls `order` and `survivor`. The test compares the two for every \
                   circle of 1 to 100 people.",
        },
    ],
    remark: None,
};

fn command_works(work: &Work) -> Result<()> {
    let program = work.build_program(work)?;
    for (line, answer) in [
        ("order 7 2", "2 4 6 1 5 3 7"),
        ("order 4 9", "1 4 2 3"),
        ("survivor 77", "27"),
        ("survivor 18446744073709551615", "18446744073709551615"),
    ] {
        let output = work.run(&program, &line.split(' ').collect::<Vec<_>>(), "")?.succeeded();
        output
            .and_then(|output| same_lines(output.stdout.trim_end(), answer))
            .with_context(|| format!("Given `josephus {line}`:"))?;
    }
    let misused = ["", "last 3", "order 7", "order 7 2 1", "survivor 4 1", "survivor x"];
    for line in misused.iter().chain(&["order 7 0", "order 1001 2", "survivor 0"]) {
        let output = work.run(&program, &line.split_whitespace().collect::<Vec<_>>(), "")?;
        ensure!(
            output.status.code() == Some(2)
                && output.stdout.is_empty()
                && !output.stderr.is_empty(),
            "`josephus {line}` should give status 2, and print only to standard error.\n{}",
            output.everything()
        );
    }
    Ok(())
}

fn layers_hold(work: &Work) -> Result<()> {
    tests_pass(work)?;
    // Each function goes wrong for one circle only, which a few examples in a test would miss.
    for args in [&["survivor", "100"][..], &["order", "77", "2"]] {
        let (function, people) = (args[0], args[1]);
        let bug = format!("let mut $0 = if $0 == {people} {{ $0 + 1 }} else {{ $0 }};");
        let broken = with_broken(work, function, &bug)?;
        program_relies_on(work, &broken, function, args, "")?;
        tests_notice(work, &broken, &format!("`{function}` is wrong for one circle"))?;
    }
    Ok(())
}
