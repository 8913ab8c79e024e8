//! A club night, from a list of names to a sheet that reads back.

use std::fs;

use serde_json::{Value, json};

use crate::command::{cards, piped, with_args};

const NAMES: [&str; 9] =
    ["Zoë", "Mary Ann", "李明", "=Eve", "<b>Al</b> & co", "Round 2", "Wu, J", "O'Neil", "Bye"];
const OWN_SHEET: &str = "\
Round 1
Ana & Bo vs Cy & Di
Round 2
Ana & Bo vs Cy & Eli
Round 3
Ana & Cy vs Bo & Eli";

fn rounds(args: &[&str], input: &str) -> String {
    let outcome = with_args([&["pairs", "rounds", "--seed=1"], args].concat(), input);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome.stdout
}

fn night(args: &[&str], input: &str) -> Value {
    serde_json::from_str(&rounds(&[&["--json"], args].concat(), input)).unwrap()
}

/// One field of each round.
fn each_round(night: &Value, field: &str) -> Value {
    night["rounds"].as_array().unwrap().iter().map(|round| round[field].clone()).collect()
}

#[track_caller]
fn refused(line: &str, input: &str, words: &str) {
    let outcome = piped(&format!("pairs {line}"), input);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{line}");
    assert!(outcome.stderr.contains(words), "{line}: {}", outcome.stderr);
}

#[test]
fn every_form_reads_back_with_its_rests_and_absences() {
    // With the first absences some rest, and with the second nobody ever does.
    for away in [["--away=Zoë:1", "--away=O'Neil:4-"], ["--away=Zoë:1-2", "--away=O'Neil:3-"]] {
        let args = [&NAMES[..], &away, &["--rounds=4"]].concat();
        let planned = night(&args, "");
        for form in ["--team-size=2", "--csv", "--json"] {
            let sheet = rounds(&[&args[..], &[form]].concat(), "");
            let again = night(&["--after=-", "--strict", "--rounds=4"], &sheet);
            assert_eq!(again["rounds"], planned["rounds"], "{sheet}");
        }
    }
}

#[test]
fn someone_who_has_left_stays_away_unless_named_again() {
    let sheet = rounds(&["Ana,Bo,Cy,Di,Eli", "--rounds=2", "--away=bo:2-"], "");
    let absent =
        |joining| each_round(&night(&[joining, "--after=-", "--rounds=3"], &sheet), "absent");
    assert_eq!(absent("Fay"), json!([["Fay"], ["Bo", "Fay"], ["Bo"]]));
    assert_eq!(absent("BO"), json!([[], ["Bo"], []]));
}

#[test]
fn on_a_sheet_that_names_no_rests_those_without_a_game_rest() {
    let night = night(&["--after=-", "--keep=2", "--rounds=3"], OWN_SHEET);
    assert_eq!((&night["rests_assumed"], &night["kept_rounds"]), (&json!(true), &json!(2)));
    assert_eq!(night["rounds"][1]["resting"], json!(["Di"]));
    assert_eq!(each_round(&night, "absent"), json!([[], [], []]));
}

#[test]
fn check_says_how_fair_a_clubs_own_sheet_is() {
    let report = piped("pairs check", OWN_SHEET).stdout;
    for line in [
        "Games: 1 to 3 each.",
        "Rests: 0 to 2 each, where they need differ by only 1. Most rests: Di.",
        "Repeated partners: 1 (the least by counting is 0).",
        "Pairs who never meet as opponents: 2 (the least by counting is 0).",
    ] {
        assert!(report.contains(line), "{report}");
    }
    assert!(!report.contains("Perfect") && !report.contains("best possible"));
}

#[test]
fn a_sheet_that_cannot_be_played_has_no_rests_and_no_verdict() {
    let round_robin = "Round 1\nAna vs Bo\nAna vs Cy\nRound 2\nBo vs Cy";
    let fairness = &piped("pairs check --json", round_robin).json()["fairness"];
    assert_eq!((&fairness["rests"], &fairness["verdict"]), (&json!("unknown"), &Value::Null));
    assert_eq!(fairness["missing_count"], 0);
}

#[test]
fn a_night_is_called_perfect_or_best_only_when_it_is() {
    let verdict = |args: &[&str]| night(args, "")["fairness"]["verdict"].clone();
    assert_eq!(verdict(&["12"]), "perfect");
    assert_eq!(verdict(&["12", "--rounds=3"]), "best_possible");
    // Counting allows four players to oppose all in two rounds, with nobody met three times.
    assert_eq!(verdict(&["4", "--rounds=2"]), "best_possible");
    // In a second round of threes for six, two of each team must stay together.
    assert_eq!(verdict(&["6", "--rounds=2", "--team-size=3"]), Value::Null);
}

#[test]
fn output_writes_each_form_by_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let path = |extension| folder.path().join(format!("night.{extension}"));
    let outputs =
        ["HTML", "txt", "csv", "json"].map(|form| format!("--output={}", path(form).display()));
    let args = [&NAMES[..], &outputs.each_ref().map(String::as_str)].concat();
    let printed = rounds(&args, "");

    let written = |extension| fs::read_to_string(path(extension)).unwrap();
    assert_eq!(written("txt"), printed);
    assert_eq!(
        written("csv"),
        format!("\u{feff}{}", rounds(&[&NAMES[..], &["--csv"]].concat(), ""))
    );
    assert_eq!(written("json"), rounds(&[&NAMES[..], &["--json"]].concat(), ""));
    let page = written("HTML");
    assert_eq!(page.matches("class=\"boxes\"").count(), 9 * 2);
    assert_eq!(page.matches("Resting:").count(), 9);
    assert!(page.contains("&lt;b&gt;Al&lt;/b&gt; &amp; co") && !page.contains("<b>Al"));
}

#[test]
fn output_does_not_replace_the_file_that_is_read() {
    let file = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    fs::write(&file, "Ana vs Bo").unwrap();
    let path = file.path().to_str().unwrap();
    for command in [&["complete"][..], &["plan", "--from"], &["rounds", "--from"]] {
        let outcome = with_args([&["pairs"], command, &[path, "--output", path]].concat(), "");
        assert!(outcome.stderr.contains("would replace"), "{outcome:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "Ana vs Bo");
    }
}

#[test]
fn plan_and_rounds_take_a_list() {
    let list = "Level;Name\n3;Ana María\n4;Bo\n2;Cy";
    assert_eq!(piped("pairs plan --from - --json", list).json()["player_count"], 3);
    let night = night(&["--from=-", "Di"], list);
    assert_eq!(night["fairness"]["players"][3]["name"], "Di");
    assert_eq!(night["fairness"]["verdict"], "perfect");
}

#[test]
fn complete_leaves_out_someone_who_has_left() {
    let played = "Ana vs Bo\nCy vs Di\nAna vs Cy";
    let more = piped("pairs complete --json --without bo", played).json();
    let mut sides = more["games"][0].as_array().unwrap().clone();
    sides.sort_by_key(ToString::to_string);
    assert_eq!(
        (more["games"].as_array().unwrap().len(), json!(sides)),
        (1, json!([["Ana"], ["Di"]]))
    );

    // The games of someone who has left still count for the others in them.
    let doubles = "Ana & Bo vs Cy & Di\nAna & Cy vs Bo & Di";
    assert!(piped("pairs complete --without Di", doubles).stdout.contains("Everyone else has met"));
}

#[test]
fn a_bad_night_is_refused_with_its_cause() {
    refused("rounds", "", "PLAYERS");
    refused("rounds 3", "", "need 4 players, not 3");
    refused("rounds 8 --courts 0", "", "--courts: a night needs at least one court");
    refused("rounds 4000000000", "", "limit of 200");
    refused("rounds 8 --rounds 1001", "", "past the limit; give a whole number from 1 to 1000");
    refused("rounds 100 --courts 1", "", "--rounds: for everyone to have their turn");
    refused("rounds Ana Bo Cy ana", "", "`ana` is named twice");
    refused("rounds --from -", "Ana\nBo\nCy\nana", "line 4: `ana` is on the list twice");
    refused("rounds --from - 8", "Ana\nBo", "but not both");
    refused("rounds --from -", "Ana,X\nBo,Y", "--column");
    refused("rounds --from - --after -", "", "cannot both");
    refused("rounds 8 --no-header", "", "need --after");
    refused("rounds 8 --output night.pdf", "", ".html, .txt, .csv or .json");
    refused("complete --without Zed", "Ana vs Bo", "--without: `Zed` is not one of the players");
    assert_eq!(cards("pairs rounds 8 --keep 2").status, Some(2));
}

#[test]
fn a_bad_absence_is_refused_by_name() {
    let five = "rounds Ana Bo Cy Di Eli --away";
    refused(&format!("{five} Zed:1"), "", "--away: `Zed` is not one of the players");
    refused(&format!("{five} Bo"), "", "--away: `Bo` does not say who is away and when");
    refused(&format!("{five} Bo:3-2"), "", "`Bo` ends before it starts");
    refused(&format!("{five} Bo:9 --rounds 4"), "", "`Bo` is away in round 9");
    refused(&format!("{five} Bo:2 --away Cy:2"), "", "round 2 has only 3");
}

#[test]
fn a_bad_sheet_is_refused_with_its_line_or_player() {
    let after = "rounds --after -";
    refused(after, "<!DOCTYPE html>", "the sheet for the wall does not read back");
    refused(after, "Ana vs Bo", "line 1: this game is in no round");
    refused(after, "Round 4\nAna vs Bo\nAna vs Cy", "`Ana` is booked twice in round 4");
    refused(after, "Round 1\nAna vs Bo\nBye: Ana", "`Ana` is in round 1 twice");
    refused(after, "Round 1\nAna vs Bo vs Cy", "line 2: this game has more than two sides");
    refused(&format!("{after} --keep 4"), OWN_SHEET, "cannot keep 4 rounds of a night that has 3");
    refused(&format!("{after} --away Bo:3-"), OWN_SHEET, "`Bo` has a game in round 3");
}

#[test]
fn someone_away_all_night_is_kept_by_after_and_left_out_by_check() {
    for form in ["", "--json"] {
        let sheet =
            cards(&format!("pairs rounds Ana Bo Cy Di Fay --rounds 2 --away Fay:1- {form}")).stdout;
        let night = piped("pairs rounds --after - --rounds 3 --json", &sheet).json();
        assert_eq!(night["player_count"], 5);
        assert_eq!(night["rounds"][2]["absent"][0], "Fay");
        assert_eq!(piped("pairs check --json", &sheet).json()["players"], 4);
    }
}

#[test]
fn newcomers_get_another_court_only_when_there_are_enough() {
    let sheet = cards("pairs rounds 4 --rounds 1").stdout;
    for (courts, games) in [("", 1), ("--courts enough", 2)] {
        let night =
            piped(&format!("pairs rounds A B C D --after - --rounds 2 --json {courts}"), &sheet)
                .json();
        assert_eq!(night["rounds"][1]["games"].as_array().unwrap().len(), games);
    }
}
