//! The flags for a club's file, and that adding to one never damages it.

use std::fs::{self, File, OpenOptions};
use std::process::Command;

use serde_json::json;
use tempfile::NamedTempFile;

use crate::command::{CARDS, piped, with_args};

const COUPLES: &str = "Kim & Lou vs Max & Noa\nKim & Lou vs Oz & Pia";

fn file_with(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

/// Runs `cards pairs WORDS >> FILE < FILE`, where `FILE` among the words is the file too.
fn redirected(words: &str, file: &NamedTempFile) -> Option<i32> {
    let words = words
        .split(' ')
        .map(|word| if word == "FILE" { file.path().to_str().unwrap() } else { word });
    let mut command = Command::new(CARDS);
    command.arg("pairs").args(words);
    command
        .stdin(File::open(file).unwrap())
        .stdout(OpenOptions::new().append(true).open(file).unwrap());
    command.output().unwrap().status.code()
}

#[test]
fn a_doubt_has_its_line_and_flags_and_opens_the_report() {
    let doubt = &piped("pairs check --json", COUPLES).json()["read"]["doubts"][0];
    assert_eq!(doubt["line"], 1);
    assert_eq!(doubt["flags"], json!(["--whole-names", "--split-names"]));
    assert!(piped("pairs check", COUPLES).stdout.starts_with("In doubt, line 1:"));
    assert!(piped("pairs complete --csv", COUPLES).stderr.starts_with("In doubt, line 1:"));
}

#[test]
fn games_that_are_printed_into_a_nights_csv_are_further_rounds() {
    let night = piped("pairs rounds 9 --rounds 2 --csv", "").stdout;
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, &night).unwrap();
    assert_eq!(redirected("complete FILE --csv", &file), Some(0));
    let rounds_of = |sheet: &str| {
        let night = piped("pairs rounds --after - --json", sheet).json();
        night["rounds"].as_array().unwrap()[..night["kept_rounds"].as_u64().unwrap() as usize]
            .to_vec()
    };
    let rounds = rounds_of(&fs::read_to_string(&file).unwrap());
    assert!(rounds.len() > 2 && rounds.starts_with(&rounds_of(&night)));
}

#[test]
fn strict_refuses_a_doubt_until_a_flag_settles_it() {
    let refused = piped("pairs check --strict", COUPLES);
    assert!(refused.status == Some(2) && refused.stderr.contains("--whole-names"), "{refused:?}");
    assert_eq!(piped("pairs check --json --strict --whole-names", COUPLES).json()["players"], 3);
    assert_eq!(piped("pairs check --json --strict --split-names", COUPLES).json()["players"], 6);
}

#[test]
fn a_refusal_proposes_columns_only_when_it_is_sure() {
    let sure = piped("pairs check", "1,Kim,Max\n2,Max,Oz\n3,Oz,Kim").stderr;
    assert!(sure.contains("add --no-header --side 2 --side 3"), "{sure}");
    let unsure = piped("pairs check", "N,E,S,W\nKim,Max,Lou,Noa\nMax,Lou,Noa,Kim").stderr;
    assert!(unsure.contains("2 `E`  Max, Lou") && unsure.contains("give --side, once"), "{unsure}");
}

#[test]
fn a_damaged_workbook_gets_one_line_of_error() {
    let damaged = include_bytes!("../../../club-files/tests/reading/damaged.xls");
    for command in ["pairs check", "pairs rounds --from -"] {
        let refused = piped(command, damaged);
        assert_eq!((refused.status, refused.stderr.lines().count()), (Some(2), 1), "{refused:?}");
        assert!(refused.stderr.contains("it is damaged"), "{refused:?}");
    }
}

#[test]
fn a_double_booking_is_named() {
    let night = "Round 1\nKim vs Max\nKim vs Oz\nRound 2\nMax vs Oz";
    assert_eq!(
        piped("pairs check --json", night).json()["clashes"],
        json!([{"round": "1", "player": "Kim"}])
    );
    assert!(piped("pairs check", night).stdout.contains("Booked twice: Kim in round 1."));
}

#[test]
fn append_adds_the_games_or_leaves_the_file_as_it_was() {
    let table: &[u8] = b"Home;Away\r\nZo\xEB;Kim\r\nKim;Max";
    let json: &[u8] = br#"[["Kim", "Max"], ["Max", "Oz"]]"#;
    for (before, status, added) in [(table, 0, &b"\r\nMax;Zo\xEB\r\n"[..]), (json, 2, b"")] {
        let file = file_with(before);
        let outcome =
            with_args(["pairs", "complete", "--append", file.path().to_str().unwrap()], "");
        assert_eq!(outcome.status, Some(status), "{outcome:?}");
        assert_eq!(fs::read(&file).unwrap(), [before, added].concat());
    }
    assert!(piped("pairs complete --append", "Kim vs Max").stderr.contains("needs a FILE"));
}

#[test]
fn output_that_would_damage_the_input_file_is_refused() {
    let lines: &[u8] = b"Kim vs Max\nMax vs Oz\n";
    let utf_16: Vec<u8> =
        "\u{feff}Kim vs Max\nMax vs Oz\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (words, before) in [
        ("complete FILE", &utf_16[..]),
        ("complete", &utf_16),
        ("complete FILE", b"Zo\xEB vs Max\nMax vs Oz\n"),
        ("complete FILE", br#"[["Kim", "Max"], ["Max", "Oz"]]"#),
        ("complete FILE --csv", b"Home,Away\nKim,Max\nMax,Oz"),
        ("complete FILE --json", lines),
        ("complete FILE --append", lines),
        ("check FILE", lines),
    ] {
        let file = file_with(before);
        assert_eq!(redirected(words, &file), Some(2), "{words}");
        assert_eq!(fs::read(&file).unwrap(), before, "{words}");
    }
    let file = file_with(lines);
    assert_eq!(redirected("complete FILE", &file), Some(0));
    assert_eq!(piped("pairs check --json", fs::read(&file).unwrap()).json()["complete"], true);
}

#[test]
fn a_game_that_is_still_to_play_counts_only_with_planned() {
    let text = "Ana vs Bo 3-1\nAna vs Cy 2-3\nBo vs Cy";
    let report = piped("pairs check --json --strict", text).json();
    assert_eq!((&report["missing_count"], &report["to_play"]), (&json!(1), &json!(1)));
    assert_eq!(piped("pairs check --planned", text).status, Some(0));
    assert_eq!(piped("pairs complete --json", text).json()["games"], json!([]));
    let rest = piped("pairs complete --json --played", text).json();
    assert_eq!(rest["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_question_names_the_flag_that_answers_it() {
    let table = "Home,Away,Maalit,Päästetyt\nAna,Bo,1,3";
    let asked = piped("pairs standings", table);
    assert!(asked.status == Some(2) && asked.stderr.contains("--score"), "{asked:?}");
    let ranked = piped("pairs standings --json --score 3,4", table).json();
    assert_eq!(ranked["standings"][0]["name"], "Bo");

    let list = "Ana\nBo\nCy\nBring water";
    assert!(piped("pairs plan --from -", list).stderr.contains("--odd-lines skip"));
    assert!(piped("pairs plan --from - --odd-lines skip", list).stdout.contains("3 players"));
}

#[test]
fn a_list_reports_its_doubts_and_its_encoding() {
    let list = "Zoe\nBo\nCy\nDi\nSee you there!";
    for command in ["plan", "rounds"] {
        let outcome = piped(&format!("pairs {command} --from - --json --encoding latin1"), list);
        let read = &outcome.json()["read"];
        assert_eq!(
            (&read["doubts"][0]["line"], &read["encoding"]),
            (&json!(5), &json!("windows-1252"))
        );
        assert!(outcome.stderr.contains("See you there!"));
        assert_eq!(piped(&format!("pairs {command} --from - --strict"), list).status, Some(2));
    }
}
