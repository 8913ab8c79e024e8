//! What a race says about wrong contenders and bad input. Nothing here is timed.

use std::time::Duration;

use fair_race::{Error, Race};

type Sums = Race<'static, Vec<u64>, u64>;

fn digits(size: usize, seed: u64) -> Vec<u64> {
    fair_race::numbers(seed).map(|number| number % 10).take(size).collect()
}

fn race() -> Sums {
    Race::new("sums", digits).plain("loop", |list| list.iter().sum()).longest_call(Duration::MAX)
}

fn right(race: Sums) -> Sums {
    race.contender("backwards", |list| list.iter().rev().sum())
}

#[track_caller]
fn message(race: Sums) -> String {
    race.check().unwrap_err().to_string()
}

#[test]
fn right_contenders_pass_with_or_without_set_up() {
    let drain = |mut list: Vec<u64>| list.drain(..).sum();
    right(race()).contender_with_set_up("drain", Vec::clone, drain).sizes([500]).check().unwrap();
}

#[test]
fn a_wrong_answer_is_shown_on_the_smallest_input() {
    let forgets_the_first = race().contender("skip", |list| list.iter().skip(1).sum());
    let digit = digits(1, 1)[0];
    assert_eq!(
        message(forgets_the_first.sizes([100])),
        format!(
            "skip fails at size 1, seed 1, and is not timed.\n  input: [{digit}]\n  \
             It answers 0, and the plain version says {digit}"
        )
    );
}

#[test]
fn a_fault_that_needs_a_large_input_is_found_at_its_exact_size() {
    let wrong = race().contender("late", |list| list.iter().sum::<u64>() + list.len() as u64 / 777);
    let message = message(wrong.sizes([10, 5_000]));
    assert!(message.starts_with("late fails at size 777,") && message.contains('…'), "{message}");
}

#[test]
fn a_panic_is_reported_with_its_place_and_blames_nobody_else() {
    let race = right(race()).contender("head", |list| list[0] + list[1..].iter().sum::<u64>());
    let Err(Error::Failed(reports)) = race.sizes([10]).check() else { panic!("it passed") };
    assert_eq!(reports.len(), 1);
    for part in ["head fails at size 0", "input: []", "checks.rs", "index out of bounds"] {
        assert!(reports[0].contains(part), "{reports:?}");
    }
}

#[test]
fn a_size_that_the_plain_version_cannot_take_matters_only_if_it_is_timed() {
    let third = || {
        Race::new("third", digits).plain("index", |list| list[2]).contender("get", |list| list[2])
    };
    third().sizes([10]).check().unwrap();
    assert!(
        message(third().sizes([2])).starts_with("at size 2, seed 1, the plain version panicked")
    );
}

#[test]
fn a_judge_accepts_any_right_answer_and_no_other() {
    let largest = |list: &Vec<u64>| list.iter().max().copied();
    let place_of_largest = || {
        Race::new("largest", digits)
            .plain("first", move |list| list.iter().position(|&n| Some(n) == largest(list)))
            .judge(move |list, place| place.map(|place| list[place]) == largest(list))
            .sizes([100])
    };
    place_of_largest()
        .contender("last", move |list| list.iter().rposition(|&n| Some(n) == largest(list)))
        .check()
        .unwrap();
    let error = place_of_largest().contender("past", |list| Some(list.len())).check().unwrap_err();
    assert!(error.to_string().ends_with("It answers Some(0), which the judge refuses"), "{error}");
}

#[test]
fn an_incomplete_race_names_what_it_lacks() {
    let same_name = race().contender("loop", |_| 0).sizes([10]);
    let zeros = Race::new("zeros", |size, _| vec![0; size]).plain("sum", |list| list.iter().sum());
    for (race, expected) in [
        (race().sizes([10]), "the race has no contenders"),
        (right(Race::new("sums", digits)).sizes([10]), "the race has no plain version"),
        (same_name, "two contenders are called \"loop\""),
        (race().contender("", |_| 0).sizes([10]), "a name is empty"),
        (right(race()), "the race has no sizes"),
        (right(race()).sizes([0, 10]), "one of the sizes is 0"),
        (right(zeros).sizes([10]), "every input has the same answer, 0"),
        (right(race()).judge(|_, _| true).sizes([10]), "every input has the same answer"),
    ] {
        let message = message(race);
        assert!(message.starts_with(expected), "{message}");
    }
}
