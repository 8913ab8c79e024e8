//! A seed gives the same output in every release. A failure here is a breaking change.

use crate::command::cards;

#[track_caller]
fn check(line: &str, field: &str, pinned: &str) {
    assert_eq!(
        cards(&format!("{line} --seed 7 --json")).json()[field].to_string(),
        pinned,
        "{line}"
    );
}

#[test]
fn shuffles_are_pinned() {
    check(
        "heap deck --cards 10 --shuffle",
        "deck",
        r#"["AA","AH","AF","AC","AJ","AB","AG","AI","AD","AE"]"#,
    );
    check("hand generate 5", "cards", "[[1,8],[6,3],[10,2],[7,9],[4,5]]");
    check(
        "heap deal --heaps 7 --per-heap 1 --faces numbers --nth 1 --others random",
        "collected",
        r#"["2","5","7","1","4","6","3"]"#,
    );
}

#[test]
fn the_card_picked_is_pinned_and_the_same_for_run_and_mrun() {
    for command in ["run", "mrun"] {
        check(&format!("heap {command}"), "start", "3");
        check(&format!("heap {command} --cards 100000 --shuffle"), "card", r#""DOIZ""#);
    }
    check("heap mrun --cards 1000000000000000000", "start", "157796097020619415");
}

#[test]
fn a_fresh_seed_is_reported_and_repeats_the_run() {
    let fresh = cards("hand generate 20");
    let seed = fresh.stderr.split_whitespace().last().unwrap();
    let again = cards(&format!("hand generate 20 --seed {seed}"));
    assert_eq!((again.stdout, again.stderr), (fresh.stdout, String::new()));

    let fresh = cards("heap deck --shuffle --json").json();
    assert_eq!(
        cards(&format!("--json heap deck --shuffle --seed {}", fresh["seed"].as_str().unwrap()))
            .json(),
        fresh
    );
}
