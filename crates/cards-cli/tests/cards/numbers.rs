//! Wherever one whole number is asked for, it may be typed as people write it.

use crate::command::{cards, piped, with_args};

#[test]
fn every_number_may_be_a_power() {
    for line in [
        "heap deck --heaps 4 --per-heap 4 --shuffle --seed 4",
        "heap deal --cards 9 --heaps 9 --gather 4 --nth 4",
        "heap mrun --rounds 4 --position 9",
        "heap steer --nth 9 --rounds 4",
        "heap play --spectators 4 --position 9",
        "hand generate 9 --seed 4",
        "hand advise 1 3 --target 4",
        "gibonacci 4 -9 -4 --mod 9",
        "pairs plan 9 --team-size 4 --seed 4",
        "pairs rounds 9 --courts 4 --rounds 4 --away 1:4 --seed 4",
    ] {
        let as_digits = cards(line);
        let as_powers = cards(&line.replace('4', "2^2").replace('9', "3²"));
        assert_eq!(as_powers.status, Some(0), "{line}: {as_powers:?}");
        assert_eq!(as_powers.stdout, as_digits.stdout, "{line}");
    }
    let ending = piped("heap play --ask --cards 27 --json", "1e1\n2^1\n1\n3\n").json();
    assert_eq!([&ending["position"], &ending["answers"][0]], [9, 2]);
}

#[test]
fn the_answer_shows_the_numbers_that_were_understood() {
    let answer = with_args(["gibonacci", "1 000 002", "−2.5e3", "-1,000", "--json"], "").json();
    assert_eq!([&answer["n"], &answer["x"], &answer["y"]], ["1000002", "-2500", "-1000"]);
    assert_eq!(answer["value"], "-2500");
}

#[test]
fn a_list_is_still_a_list() {
    let verdict = cards("heap check --cards 1,000 --heaps 3,333 --json").json();
    assert_eq!(verdict["routine"]["cards"], 1000);
    assert_eq!(verdict["routine"]["rounds"][1]["heaps"], 333);
    assert_eq!(cards("pairs plan 1,000 --json").json()["player_count"], 2);
}
