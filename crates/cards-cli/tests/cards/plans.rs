//! Whatever `plan` and `complete` print, `check` reads back as complete, with the same names.

use proptest::prelude::*;

use crate::command::with_args;

const NAMES: [&str; 14] = [
    "Zoë", "Mary Ann", "李明", "=Eve", "-x", "vs", "Bye", "6-2", "#1", "A & B", "Wu, J", "7",
    "Court 1", "\"Q\"",
];

fn names() -> impl Strategy<Value = Vec<&'static str>> {
    prop::sample::subsequence(&NAMES, 5..9).prop_shuffle()
}

fn pairs(args: &[&str], input: &str) -> String {
    with_args([&["pairs"], args].concat(), input).stdout
}

/// The number of players, and of pairs missing.
fn read_back(file: &str, more_args: &[&str]) -> (Option<u64>, Option<u64>) {
    let verdict = with_args([&["pairs", "check", "--json"], more_args].concat(), file).json();
    (verdict["players"].as_u64(), verdict["missing_count"].as_u64())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn every_printed_plan_reads_back_complete(
        names in names(),
        form in prop::sample::select(vec!["--seed=1", "--csv", "--json"]),
        teams in prop::sample::select(vec![vec![], vec!["--team-size=1"], vec!["--team-size=2"]]),
    ) {
        let plan = pairs(&[&["plan", form], &teams[..], &["--"], &names].concat(), "");
        // Naming the players again adds no one, if their names came back the same.
        let again = Vec::from_iter(names.iter().copied().filter(|name| !name.contains(','))).join(",");
        prop_assert_eq!(read_back(&plan, &["--players", &again]), (Some(names.len() as u64), Some(0)), "{}", plan);
    }

    #[test]
    fn a_begun_file_with_its_completion_appended_is_complete(names in names(), played in 1..3usize) {
        let plan = pairs(&[&["plan", "--team-size=2", "--seed=1", "--"], &names[..]].concat(), "");
        let begun = Vec::from_iter(plan.lines().take(1 + played)).join("\n");
        let whole = begun.clone() + &pairs(&["complete", "--players=Late", "--seed=1"], &begun);
        let players = read_back(&begun, &[]).0.map(|players| players + 1);
        prop_assert_eq!(read_back(&whole, &[]), (players, Some(0)), "{}", whole);
    }
}
