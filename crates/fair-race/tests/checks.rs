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

/// A contender that is wrong on the lists for which `is_wrong` says so.
fn wrong_if(race: Sums, is_wrong: impl Fn(&[u64]) -> bool + 'static) -> Sums {
    race.contender("wrong", move |list| list.iter().sum::<u64>() + u64::from(is_wrong(list)))
}

#[test]
fn powers_of_two_and_their_neighbours_are_checked() {
    for size in [511, 512, 513] {
        let message = message(wrong_if(race(), move |list| list.len() == size).sizes([1_000]));
        assert!(message.starts_with(&format!("wrong fails at size {size},")), "{message}");
    }
}

#[test]
fn many_inputs_of_a_timed_size_are_checked_and_more_seeds_can_be_asked_for() {
    let wrong_on = |size, seed| wrong_if(race(), move |list| list == digits(size, seed));
    assert!(
        message(wrong_on(100, 50).sizes([100])).starts_with("wrong fails at size 100, seed 50")
    );
    wrong_on(64, 5).sizes([100]).check().unwrap();
    assert!(message(wrong_on(64, 5).sizes([100]).seeds(5)).contains("size 64, seed 5"));
}

#[test]
fn each_kind_of_input_and_each_edge_case_is_checked() {
    let race = || wrong_if(race(), |list| list.contains(&10)).sizes([100]);
    race().check().unwrap();
    let of_kind = message(race().kind("counting", |size, _| (0..size as u64).collect()));
    assert!(of_kind.starts_with("wrong fails at size 11, seed 1 of the kind \"counting\""));
    let on_edge = message(race().edge_cases([vec![9], vec![10]]));
    assert!(on_edge.starts_with("wrong fails on edge case 2, and is not timed.\n  input: [10]"));
}

#[test]
fn once_the_plain_version_is_out_an_answer_needs_a_majority_or_a_judge() {
    let race = || wrong_if(race().up_to(10), |list| list.len() > 50).sizes([100]);
    let two_against_one = message(right(race()).contender("sum", |list| list.iter().sum()));
    assert!(two_against_one.starts_with("wrong fails at size 51"), "{two_against_one}");
    assert_eq!(two_against_one.matches("fails").count(), 1);
    assert_eq!(message(right(race())).matches("too slow to say which is right").count(), 2);
    let judged = message(race().judge(|list, &sum| sum == list.iter().sum::<u64>()));
    assert!(judged.starts_with("wrong fails at size 51"), "{judged}");
}

#[test]
fn one_slow_call_does_not_end_the_checks() {
    let first_call = std::sync::Once::new();
    let race = wrong_if(race(), move |list| {
        first_call.call_once(|| std::thread::sleep(Duration::from_millis(250)));
        !list.is_empty()
    });
    let message = message(race.longest_call(Duration::from_millis(200)).sizes([10]));
    assert!(message.starts_with("wrong fails at size 1,"), "{message}");
}

#[test]
fn floats_can_be_compared_loosely_with_a_plain_version_that_has_a_set_up() {
    let tenths = |list: &Vec<u64>| list.iter().map(|&n| n as f64 / 10.0).collect::<Vec<_>>();
    let race = || {
        Race::new("tenths", digits)
            .contender("divide once", |list| list.iter().sum::<u64>() as f64 / 10.0)
            .plain_with_set_up("add tenths", tenths, |tenths| tenths.iter().sum())
            .sizes([100])
    };
    let close = |plain: &f64, answer: &f64| (plain - answer).abs() < 1e-9;
    assert!(race().check().unwrap_err().to_string().starts_with("divide once fails"));
    race().compare(close).check().unwrap();
    let error = race().contender("one", |_| 1.0).compare(close).check().unwrap_err();
    assert!(error.to_string().starts_with("one fails at size 0"), "{error}");
}

#[test]
fn a_search_that_always_fails_is_a_fair_race_if_you_say_so() {
    let search = || {
        Race::new("search", digits)
            .plain("any", |list| list.iter().any(|&n| n > 9))
            .contender("contains", |list| list.contains(&10))
            .sizes([100])
    };
    assert!(matches!(search().check(), Err(Error::OneAnswer(answer)) if answer == "false"));
    search().allow_one_answer().check().unwrap();
}

#[test]
fn an_incomplete_race_names_what_it_lacks() {
    let same_name = race().contender("loop", |_| 0).sizes([10]);
    let zeros = Race::new("zeros", |size, _| vec![0; size]).plain("sum", |list| list.iter().sum());
    for (race, expected) in [
        (race().sizes([10]), "the race has no contenders"),
        (right(Race::new("sums", digits)).sizes([10]), "the race has no plain version"),
        (same_name, "the name \"loop\" is used twice"),
        (right(race()).kind("a", digits).kind("a", digits).sizes([10]), "the name \"a\" is used"),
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
