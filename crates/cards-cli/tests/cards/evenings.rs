//! A whole evening, and a season: scores, changes that lose nothing, and earlier weeks.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command::{Outcome, cards, piped, with_args};

const SCORED: &str = "\
Round 1
Court 5: Ana & Bo vs Cy & Di 21-15
Resting: Eli
Round 2
Court Centre: Ana & Cy vs Bo & Eli 18-21
Resting: Di
Round 3
Court 5: Ana & Di vs Cy & Eli
Resting: Bo
";

/// A folder of files, in which a command's `@name` stands for the path of one.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::write(folder.0.path().join(name), text).unwrap();
        }
        folder
    }

    fn pairs(&self, line: &str) -> Outcome {
        let inside = format!("{}/", self.0.path().display());
        let words: Vec<String> = line.split(' ').map(|word| word.replace('@', &inside)).collect();
        with_args(
            ["pairs"].into_iter().chain(words.iter().map(String::as_str)).collect::<Vec<_>>(),
            "",
        )
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn standings_rank_by_wins_or_by_points_in_each_game() {
    let report = piped("pairs standings --json", SCORED).json();
    assert_eq!(column(&report["standings"], "name"), json!(["Bo", "Ana", "Eli", "Di", "Cy"]));
    assert_eq!(column(&report["standings"], "rank"), json!([1, 2, 3, 4, 5]));
    assert_eq!((&report["standings"][0]["for"], &report["unscored"]), (&json!(42), &json!(1)));

    let report = piped("pairs standings --json --by points", SCORED).json();
    assert_eq!(column(&report["standings"], "name"), json!(["Bo", "Eli", "Ana", "Cy", "Di"]));
    let level = piped("pairs standings --csv", "\"=Ana\" vs Bo ½-½").stdout;
    assert_eq!(
        level,
        "rank,name,played,won,drawn,lost,for,against\n1,'=Ana,1,0,1,0,0.5,0.5\n1,Bo,1,0,1,0,0.5,0.5\n"
    );
}

#[test]
fn several_files_have_one_roster_and_their_own_rounds() {
    let folder = Folder::with(&[
        ("a.txt", "Round 1\nAna vs Bo\n"),
        ("b.txt", "Round 1\nana vs Cy\nAna vs Di\n"),
    ]);
    let report = folder.pairs("check @a.txt @b.txt --json").json();
    assert_eq!(
        (&report["players"], column(&report["reads"], "game_count")),
        (&json!(4), json!([1, 2]))
    );
    assert_eq!(report["clashes"].as_array().unwrap().len(), 1);
    assert!(report["clashes"][0]["file"].as_str().unwrap().ends_with("b.txt"));

    assert_eq!(folder.pairs("complete @a.txt @b.txt --append").status, Some(0));
    assert_eq!(folder.text("a.txt"), "Round 1\nAna vs Bo\n");
    assert_eq!(folder.pairs("check @a.txt @b.txt").status, Some(0));
    assert!(folder.pairs("check @a.txt @a.txt").stderr.contains("given twice"));
}

#[test]
fn a_replan_keeps_the_scores_and_the_courts_in_every_form() {
    let folder = Folder::with(&[("night.txt", SCORED)]);
    let outputs = "--output @night.txt --output @n.csv --output @n.json --output @n.html";
    let outcome =
        folder.pairs(&format!("rounds Zoe --after @night.txt --keep 2 --rounds 4 {outputs}"));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    for name in ["night.txt", "n.csv", "n.json"] {
        // Our own heading and footer may go, so the file can be replaced again.
        let outcome =
            folder.pairs(&format!("rounds --after @{name} --rounds 4 --json --output @{name}"));
        let rounds = &outcome.json()["rounds"];
        assert_eq!(column(rounds, "scores"), json!([["21-15"], ["18-21"], null, null]));
        assert_eq!(column(rounds, "court_names"), json!([["5"], ["Centre"], ["5"], ["5"]]));
        assert!(outcome.stderr.contains("--history"));
    }
    assert!(folder.text("n.html").contains("<span>21</span><span>15</span>"));
    assert!(folder.text("n.html").contains("class=\"standings\""));
}

#[test]
fn a_sheet_is_not_replaced_if_anything_on_it_would_be_lost() {
    for (sheet, flags, loss) in [
        (SCORED.to_owned(), " --keep 1", "round 2 has a score"),
        (format!("<!-- fees -->\n{SCORED}"), "", "a comment"),
        (format!("{SCORED}Ana vs Ana"), " --skip-invalid", "the bad game on line 10"),
        ("Round,Home,Away,Paid\n1,Ana,Bo,yes".to_owned(), "", "the column `Paid`"),
        (
            r#"{"rounds":[{"games":[[["A"],["B"]]],"resting":[],"absent":[],"fee":3}]}"#.into(),
            "",
            "`fee`",
        ),
    ] {
        let folder = Folder::with(&[("n.txt", &sheet)]);
        let outcome =
            folder.pairs(&format!("rounds --after @n.txt --rounds 4 --output @n.txt{flags}"));
        assert!(outcome.status == Some(2) && outcome.stderr.contains(loss), "{outcome:?}");
        assert_eq!(folder.text("n.txt"), sheet);
    }
}

#[test]
fn no_output_replaces_a_score_that_it_lacks() {
    let folder = Folder::with(&[
        ("night.txt", SCORED),
        ("other.txt", "Round 1\nAna vs Bo 21-15\nCy vs Di 6-4"),
    ]);
    let copies = "--output @n.txt --output @n.csv --output @n.json --output @n.html";
    for rename in ["Ana=Ana", "Ana=Anna"] {
        let line = format!("rounds --after @night.txt --rename {rename} {copies}");
        assert_eq!(folder.pairs(&line).status, Some(0));
    }
    for name in ["n.txt", "n.csv", "n.json", "n.html"] {
        let before = folder.text(name);
        for command in ["rounds 8", "plan 8", "standings @night.txt", "rounds --after @other.txt"] {
            let outcome = folder.pairs(&format!("{command} --output @new.txt --output @{name}"));
            assert!(outcome.status == Some(2) && outcome.stderr.contains(name), "{outcome:?}");
            assert_eq!(folder.text(name), before);
            assert!(!folder.0.path().join("new.txt").exists());
        }
    }
}

#[test]
fn a_file_with_no_scores_is_replaced_unless_it_cannot_be_read() {
    let folder = Folder::with(&[("night.txt", SCORED), ("unclear.txt", "Hill & Dale 2-1 Reds")]);
    let outputs = "--output @a.txt --output @a.csv --output @a.json --output @a.html";
    for command in
        ["rounds 8", "standings @night.txt", "standings @night.txt --by points", "plan 5"]
    {
        assert_eq!(folder.pairs(&format!("{command} {outputs}")).status, Some(0), "{command}");
    }
    assert!(folder.pairs("rounds 8 --output @unclear.txt").stderr.contains("may hold scores"));
}

#[test]
fn remarks_are_carried_through_every_form() {
    let remarks =
        ["# Games: 21 points, win by 2.", "# Round 2 was cancelled", "# Ana vs Bo 6-4, =x"];
    let planned = cards("pairs rounds 8 --rounds 3").stdout;
    let mut sheet = format!("{}\n{planned}{}\n", remarks[0], remarks[1..].join("\n"));
    for form in ["", "--csv", "--json", ""] {
        sheet = piped(&format!("pairs rounds --after - --rounds 3 {form}"), &sheet).stdout;
        assert_eq!(piped("pairs check --json", &sheet).json()["games"], 6, "{sheet}");
    }
    assert!(sheet.lines().skip(1).filter(|line| line.starts_with("# ")).eq(remarks), "{sheet}");
}

#[test]
fn a_remark_after_a_game_is_kept_with_its_whole_line() {
    let planned = cards("pairs rounds Ana Bo --team-size 1").stdout;
    let game = planned.lines().find(|line| line.contains(" vs ")).unwrap();
    let sheet = planned.replace(game, &format!("{game} 7-6(5) # close"));
    let carried = piped("pairs rounds --after -", &sheet).stdout;
    assert!(carried.contains(&format!("\n{game} 7-6\n# {game} 7-6(5) # close\n")), "{carried}");
}

#[test]
fn nothing_that_is_typed_into_our_csv_is_dropped() {
    let header =
        "Round,Court,Team 1 Player 1,Team 2 Player 1,Resting,Team 1 Score,Team 2 Score,Notes";
    let after = |row: &str, flags: &str| {
        piped(&format!("pairs rounds --after - {flags}"), format!("{header}\n1,1,Ana,Bo,{row}\n"))
    };
    assert!(after("Cy (knee),,,", "").stdout.contains("\nBye: Cy\n# Cy (knee)\n"));
    assert!(!after(r#""""Cy (2)""",,,"#, "").stdout.contains("\n# "));
    assert!(after(",6-2,6-3,", "").stderr.contains("give --score"));
    assert!(after(",6-2,6-3,", "--score 6,7").stdout.contains("Ana vs Bo 6-2 6-3\n"));
    assert!(after(",,,#: Ranked by: points windy", "").stderr.contains("cannot be read"));
}

#[test]
fn a_remark_inside_a_round_is_kept_and_changes_no_round() {
    let planned = cards("pairs rounds 8 --rounds 2").stdout.replace("8 players", "9 players");
    let planned = planned.replace("Players: ", "Players: Mary Ann, ");
    let with_rest = |line: &str| planned.replacen("Court 2", &format!("{line}\nCourt 2"), 1);
    let rounds_of = |sheet: &str| {
        piped("pairs rounds --after - --rounds 2 --json", sheet).json()["rounds"].take()
    };
    let rest = "Resting: Mary Ann";
    for remark in [" # sore knee", " - sore knee", " (sore knee)", "\nPaid on 10 March"] {
        let sheet = with_rest(&format!("{rest}{remark}"));
        assert_eq!(rounds_of(&sheet), rounds_of(&with_rest(rest)), "{sheet}");
        assert!(piped("pairs rounds --after -", &sheet).stdout.contains(remark.trim()), "{sheet}");
    }
    let timed = planned.replacen("\nCourt 2", " 19:45\nCourt 2", 1);
    assert!(piped("pairs rounds --after -", &timed).stdout.contains(" 19:45\n"));
}

#[test]
fn an_old_sheet_may_have_a_bare_name_with_a_dash() {
    let sheet = "# 3 players on 1 court, 2 rounds.\nRound 1\nCourt 1: Ana vs Di -x\nBye: Bo\n\
        Round 2\nCourt 1: Ana vs Bo\nBye: Di -x\n";
    let night = piped("pairs rounds --after - --json", sheet).json();
    assert_eq!(night["players"], json!(["Ana", "Di -x", "Bo"]));
}

#[test]
fn a_played_round_may_be_deleted_by_hand() {
    let sheet = piped("pairs rounds --after - --keep 3", SCORED).stdout;
    let (shorter, _) = sheet.split_once("Round 3").unwrap();
    assert_eq!(piped("pairs rounds --after - --json", shorter).json()["played"]["rounds"], 2);
}

#[test]
fn a_replan_keeps_the_length_of_the_night() {
    for length in [4, 14] {
        let sheet = cards(&format!("pairs rounds 9 --rounds {length}")).stdout;
        let night = piped("pairs rounds Zoe --after - --keep 2 --json", &sheet).json();
        assert_eq!(night["rounds"].as_array().unwrap().len(), length);
    }
}

#[test]
fn completing_a_night_adds_rounds_without_those_who_left() {
    for name in ["n.txt", "n.csv"] {
        let folder = Folder::with(&[]);
        folder.pairs(&format!("rounds 9 --rounds 2 --courts 5,6 --away 9:2- --output @{name}"));
        assert_eq!(folder.pairs(&format!("complete @{name} --append")).status, Some(0));
        let night = folder.pairs(&format!("rounds --after @{name} --json")).json();
        let rounds = night["rounds"].as_array().unwrap();
        assert!(night["kept_rounds"].as_u64() > Some(2));
        assert!(rounds[1..].iter().all(|round| round["absent"] == json!(["9"])));
        assert_eq!(rounds[2]["court_names"][0], "5");
        let missing = &folder.pairs(&format!("check @{name} --json")).json()["missing"];
        assert!(missing.as_array().unwrap().iter().all(|pair| pair.to_string().contains('9')));
    }
}

#[test]
fn completing_a_night_books_someone_who_comes_back() {
    for form in ["", "--csv", "--json"] {
        let sheet =
            cards(&format!("pairs rounds 6 --rounds 2 --away 5:2 --away 6:2- {form}")).stdout;
        assert_eq!(
            piped("pairs complete --json", &sheet).json()["without"],
            json!(["6"]),
            "{form}"
        );
        assert!(piped("pairs complete --json --players 6", &sheet).json()["without"].is_null());
    }
}

#[test]
fn a_night_keeps_its_memo_under_other_headings_and_in_a_fence() {
    let night = |form| cards(&format!("pairs rounds 5 --rounds 1 --away 5:1 {form}")).stdout;
    let csv = night("--csv").replace("Team", "TEAM").replace("Notes", "NOTES");
    for sheet in [csv, format!("```json\n{}```\n", night("--json"))] {
        let rounds = &piped("pairs rounds --after - --rounds 2 --json", &sheet).json()["rounds"];
        assert_eq!(column(rounds, "absent"), json!([["5"], []]), "{sheet}");
    }
}

#[test]
fn a_sheet_remembers_its_courts_and_who_comes_later() {
    for form in ["", "--csv", "--json"] {
        let flags = "--courts 5,Centre --away 1:1-2 --away 2:4-";
        let long = cards(&format!("pairs rounds 8 --rounds 4 {flags} {form}")).stdout;
        let short =
            piped(&format!("pairs rounds --after - --keep 2 --rounds 2 {form}"), &long).stdout;
        let rounds = &piped("pairs rounds --after - --rounds 4 --json", &short).json()["rounds"];
        assert_eq!(column(rounds, "absent"), json!([["1"], ["1"], [], ["2"]]), "{short}");
        assert_eq!(rounds[2]["court_names"], json!(["5", "Centre"]));
    }
}

#[test]
fn people_are_renamed_in_every_round_and_removed_if_they_never_played() {
    let night = |flags: &str| {
        piped(&format!("pairs rounds --after - --rounds 3 --json {flags}"), SCORED).json()
    };
    assert_eq!(night("--rename ana=Anna")["rounds"][0]["games"][0][0], json!(["Anna", "Bo"]));
    let left = night("--keep 2 --without Ana");
    assert_eq!(column(&left["rounds"], "absent"), json!([[], [], ["Ana"]]));
    let unscored = SCORED.replace("18-21", "");
    let removed = piped("pairs rounds --after - --json --keep 1 --without Eli", &unscored).json();
    assert_eq!(removed["player_count"], 4);
}

#[test]
fn earlier_nights_count_as_met_but_are_not_tonight() {
    let folder = Folder::with(&[(
        "week.txt",
        "Ana & Bo vs Cy & Di\nAna & Cy vs Bo & Di\nAna & Eli vs Bo & Fay",
    )]);
    let night = folder.pairs("rounds Ana Bo Cy Di --rounds 1 --json --history @week.txt").json();
    let mut sides = night["rounds"][0]["games"][0].as_array().unwrap().clone();
    sides.sort_by_key(ToString::to_string);
    assert_eq!(json!(sides), json!([["Ana", "Di"], ["Bo", "Cy"]]));
    assert_eq!(
        (&night["player_count"], &night["history"]["repeated_partners"]),
        (&json!(4), &json!(0))
    );
}

#[test]
fn bad_input_is_refused_by_name() {
    for (line, input, cause) in [
        ("standings", "Home,Away,Score\nAna,Bo,lots", "line 2: `lots` is no score"),
        ("rounds --after - --rename Ana=bo", SCORED, "--rename: `bo` is another player's name"),
        ("rounds --after - --rename Ana=X --rename Bo=x", SCORED, "another player's name"),
        ("rounds --after - --rename Zed=X", SCORED, "`Zed` is not one of the players"),
        ("rounds --after - --rename Ana", SCORED, "write it as Ana=Anna"),
        ("rounds --after - --without Zed", SCORED, "--without: `Zed`"),
        ("rounds 8 --courts 5,6,5", "", "--courts: the court `5` is named twice"),
        ("rounds 8 --courts Centre", "", "to name courts, put commas"),
        ("rounds 8 --history -", "nothing", "--history -: no games found"),
    ] {
        let outcome = piped(&format!("pairs {line}"), input);
        assert!(outcome.status == Some(2) && outcome.stderr.contains(cause), "{line}: {outcome:?}");
    }
}

/// The shell's limit on the size of a file ends the command in the middle of its writing.
#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_write_leaves_nothing_behind() {
    let folder = Folder::with(&[("n.txt", "Ana vs Bo\n")]);
    let players: Vec<String> = (1..40).map(|number| format!("P{number}")).collect();
    for flag in ["--append", "--output more.txt"] {
        let script = format!(
            "ulimit -f 1; \"$0\" pairs complete n.txt --team-size 1 --players {} {flag}",
            players.join(",")
        );
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_cards")]).current_dir(folder.0.path());
        assert!(!shell.output().unwrap().status.success());
        assert_eq!(folder.text("n.txt"), "Ana vs Bo\n");
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
    }
}
