//! What a suite says about contenders that should not be timed. A suite reads the command line, as
//! a benchmark does, so this test is a program of its own.

use std::process::Command;

use fair_race::suite::{Case, Suite};

/// The failures of a group with two trials, whose right answers are these, and one case.
fn failures(answers: [u32; 2], enter: impl Fn(&mut Case<'_>, u32)) -> String {
    let mut suite = Suite::from_args();
    suite.group("group");
    for answer in answers {
        suite.trial(|mut case| enter(&mut case, answer));
    }
    suite.case("case", None, |mut case| enter(&mut case, 0));
    let folder = tempfile::tempdir().unwrap();
    suite.finish(&folder.path().join("run.json")).err().map(|e| e.to_string()).unwrap_or_default()
}

fn main() {
    let right = |case: &mut Case<'_>, answer| case.contender("right", &answer, move || answer);
    assert_eq!(failures([0, 1], right), "");

    let constant = |case: &mut Case<'_>, answer| case.contender("zero", &answer, || 0);
    assert_eq!(failures([0, 1], constant), "group/zero/trial-2 gives a wrong answer");
    assert!(failures([0, 0], constant).ends_with("has not had two trials with different answers"));

    let idle = |case: &mut Case<'_>, answer| case.filler("idle", [9], &[answer], |_| {});
    assert_eq!(failures([0, 1], idle), "group/idle/trial-1 gives a wrong answer");
    assert!(failures([9, 1], idle).ends_with("is given a buffer that is already filled"));

    let twice = |case: &mut Case<'_>, answer| {
        right(case, answer);
        right(case, answer);
    };
    assert!(failures([0, 1], twice).starts_with("group/right/trial-1 is entered twice"));

    let absent = |case: &mut Case<'_>, _| case.rivals(&mut Command::new("no-such-program"));
    assert!(failures([0, 1], absent).starts_with("no-such-program did not take its turn"));
}
