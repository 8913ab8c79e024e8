//! Bad input gets status 2, no output, and a message that names the cause. Nothing panics.

use proptest::prelude::*;

use crate::command::{cards, piped};

#[track_caller]
fn check(line: &str, input: &str, cause: &str) {
    let outcome = piped(line, input);
    assert!(
        outcome.status == Some(2) && outcome.stdout.is_empty() && outcome.stderr.contains(cause),
        "{line}: {outcome:?}"
    );
    check_flags_exist(line, &outcome.stderr);
}

/// A message that opens with a flag must name one that its command has.
#[track_caller]
fn check_flags_exist(line: &str, message: &str) {
    let Some(rest) = message.strip_prefix("error: --") else { return };
    let flag = rest.split([':', ' ']).next().unwrap();
    let command: Vec<&str> = line.split(' ').take(2).collect();
    let help = cards(&format!("{} --help", command.join(" "))).stdout;
    assert!(help.contains(&format!("  --{flag} ")), "{line}: {message}");
}

#[test]
fn a_bad_trick_is_refused() {
    for (line, cause) in [
        ("run --heaps 4", "--gather: 4 heaps have no middle one; use an odd number"),
        ("run --heaps 0", "at least one heap"),
        ("run --heaps=", "the list is empty"),
        ("run --cards -3", "`-3` is too small; give a whole number from 1 to 1000000000000000000"),
        ("run --cards 2", "--heaps: there are more heaps (3) than cards (2)"),
        ("run --cards 100000001", "limit of 100000000"),
        ("run --card ZZ", "`ZZ` is not in the deck"),
        ("run --position 21", "--position: position 21 is outside"),
        ("run --nth 22", "--nth: 22 is outside"),
        ("run --nth 1 --card AA", "cannot be used with"),
        ("run --gather 0,1,2 --rounds 2", "--gather: it lists 3 rounds"),
        ("run --rounds 1001", "past the limit; give a whole number from 0 to 1000"),
        ("run --cards 20 --others random", "--others: 20 cards do not make 3 equal heaps"),
        ("mrun --heaps 8589934593 --per-heap 8589934592", "limit"),
        ("deck --cards 53 --faces playing", "limit of 52"),
        ("deck --cards 100000001", "limit of 100000000"),
        ("table --csv --json", "cannot be used together"),
        ("check --svg no-such-folder/paths.svg", "cannot write no-such-folder/paths.svg"),
        ("check --svg -", "needs a file"),
        ("deal --gather 7", "cannot put 7 of 3"),
        ("steer --position 21", "position 21 is outside"),
        ("steer --all --cards 1000001", "limit of 1000000"),
        ("steer --all --cards 2", "more heaps"),
        ("reveal --answers 1,4", "no heap 4"),
        (
            "reveal --answers 1,2 --rounds 3",
            "--rounds: 3 rounds were asked for, but there are 2 answers",
        ),
        ("play --heaps 1", "single heap"),
        ("play --nth 2 --rounds 3", "in 3 rounds; it takes 4"),
        ("play --spectators 0", "too small; give a whole number from 1 to 100"),
        ("play --spectators 101", "past the limit; give a whole number from 1 to 100"),
        ("play --ask --rounds 2", "in 2 rounds; it takes 3"),
        ("practise --cards 1001", "limit of 1000"),
        ("reveal --answers 1,2,3 --also 1,2", "--also: everyone answers every round"),
        ("reveal --answers 1 --also 4", "no heap 4"),
        ("steer --nth 1 --after 3", "--after: cannot put 3 of 3"),
        ("steer --nth 1 --after side", "\"side\" is not a way to gather"),
        ("steer --nth 1 --after m --heaps 4", "--after: 4 heaps have no middle"),
        ("steer --nth 1 --after t,t --rounds 1", "--after: it lists 2 rounds"),
        ("deck --pack piquet --cards 33", "limit of 32 in a piquet pack"),
        ("deck --pack full --faces numbers", "no other names or faces"),
        ("run --step --cards 999", "80x24"),
    ] {
        check(&format!("heap {line}"), "", cause);
    }
}

#[test]
fn reveal_blames_its_own_flags_for_too_many_answers() {
    let others = "--also 1 ".repeat(100);
    check(
        &format!("heap reveal --answers 1 {others}"),
        "",
        "--also: 100 more spectators are past the limit",
    );
    let answers = "1,".repeat(1001);
    check(
        &format!("heap reveal --answers {answers}"),
        "",
        "--answers: 1001 answers are past the limit",
    );
}

#[test]
fn a_bad_hand_or_number_is_refused() {
    check("hand flip 1/2 3/4 --select 4,1,9", "", "invalid selection: no card shows 4, 9");
    check("hand advise 1 -2", "", "`-2`");
    check("hand show", "1/2\0", "binary");
    check("gibonacci -1 0 1", "", "N must be 0 or more, not `-1`");
    check("gibonacci 1,5 0 1", "", "N: `1,5` cannot be read");
    check("gibonacci 10^999999999 0 1", "", "limit of 100000 digits");
    check("gibonacci 1 0", "", "three numbers");
    check("gibonacci 1000000 0 1 --terms", "", "limit of 1000000");
    check("gibonacci", &format!("1 1 {}", "9".repeat(100_001)), "limit of 100000");
}

#[test]
fn a_bad_club_is_refused() {
    check("pairs plan Ana", "", "two or more names");
    check("pairs plan Ana Bo ana", "", "`ana` is named twice");
    check("pairs plan 10^30", "", "`10^30` is past the limit of 10000000");
    check("pairs plan 1000001", "", "limit of 1000000");
    check("pairs complete", "a vs b\na & b vs c", "--team-size");
    check("pairs check", "a vs b\nc vs", "line 2");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    let outcome = crate::command::with_args(["pairs", "check", file.path().to_str().unwrap()], "");
    assert!(outcome.stderr.contains("limit of 256 MiB"), "{outcome:?}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn extreme_numbers_give_an_answer_or_a_refusal(
        line in prop::sample::select(vec![
            "heap run --cards # --heaps # --gather # --nth #",
            "heap mrun --per-heap # --heaps #,# --gather top --position #",
            "heap deal --cards # --heaps # --gather # --position #",
            "heap check --cards # --heaps # --gather bottom,# --rounds #",
            "heap steer --cards # --heaps #,# --deal face-down --nth #",
            "heap reveal --cards # --heaps # --gather top --answers #,#",
            "heap reveal --cards # --heaps # --gather top --answers 1,# --also #,1",
            "heap steer --cards # --heaps # --after #,top --nth #",
            "heap mrun --explain --cards # --heaps # --gather # --position #",
            "hand advise # # --target #",
            "gibonacci # # # --mod #",
            "pairs plan # --team-size #",
        ]),
        numbers in prop::array::uniform4(prop::sample::select(vec![
            "0", "1", "1", "2", "2", "3", "3", "4294967296", "1000000000000000000", "18446744073709551615",
        ])),
    ) {
        let line = numbers.iter().fold(line.to_owned(), |line, number| line.replacen('#', number, 1));
        let outcome = cards(&line);
        prop_assert!(matches!(outcome.status, Some(0..=2)), "{}: {:?}", line, outcome);
        prop_assert_eq!(outcome.stdout.is_empty(), outcome.status == Some(2), "{}: {:?}", line, outcome);
    }
}
