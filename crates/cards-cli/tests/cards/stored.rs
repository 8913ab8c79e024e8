//! What a release wrote opens whole in every later one.
//!
//! The files in `tests/stored` are as the first release of each format wrote them, and each has its
//! format's version in its name. Never edit one: a new version of a format gets new files.

use serde_json::{Value, json};

use crate::command::{piped, with_args};

const FORMS: [&str; 3] = ["txt", "csv", "json"];

/// Runs a command on a stored file, whose path goes after the command's other words.
fn open(command: &str, name: &str, form: &str) -> Value {
    let path = format!("{}/tests/stored/{name}.{form}", env!("CARGO_MANIFEST_DIR"));
    with_args(command.split(' ').chain([path.as_str()]), "").json()
}

/// The value of one field in each item of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_plan_has_its_players_and_games() {
    for form in FORMS {
        let checked = open("pairs check --json", "plan-1", form);
        let names = json!(["Amir", "@Tam", "Björn", "Salt & Pepper", "Ola Berg", "Kay, J"]);
        assert_eq!(each(&checked["roster"], "name"), names, "{form}");
        assert_eq!(each(&checked["roster"], "played"), json!([3, 4, 3, 4, 3, 3]), "{form}");
        assert_eq!(checked["complete"], true, "{form}");
    }
}

#[test]
fn a_night_has_its_games_rests_and_absences() {
    for form in FORMS {
        let rounds = &open("pairs rounds --json --rounds 3 --after", "night-1", form)["rounds"];
        let games = json!([
            [[["@Tam", "Björn"], ["Ola Berg", "Kay, J"]]],
            [[["@Tam", "Salt & Pepper"], ["Amir", "Ola Berg"]]],
            [[["Amir", "Salt & Pepper"], ["Kay, J", "Björn"]]],
        ]);
        assert_eq!(each(rounds, "games"), games, "{form}");
        assert_eq!(rounds[0]["resting"], json!(["Salt & Pepper"]), "{form}");
        assert_eq!(each(rounds, "absent"), json!([["Amir"], [], []]), "{form}");
    }
}

#[test]
fn a_scored_night_has_its_scores_and_its_court() {
    for form in FORMS {
        let rounds = &open("pairs rounds --json --rounds 4 --after", "scored-1", form)["rounds"];
        let scores = json!([["21-17"], ["6-3 4-6 2-6"], null, null]);
        assert_eq!(each(rounds, "scores"), scores, "{form}");
        assert_eq!(rounds[3]["court_names"], json!(["Centre"]), "{form}");
        assert_eq!(rounds[2]["absent"], json!(["Amir"]), "{form}");
        // This version of the CSV had no place to say that Amir comes back.
        let still_away = if form == "csv" { json!(["Amir"]) } else { json!([]) };
        assert_eq!(rounds[3]["absent"], still_away, "{form}");
    }
}

#[test]
fn a_night_of_version_2_has_its_remarks_its_courts_and_who_comes_back() {
    for form in FORMS {
        let night = open("pairs rounds --json --rounds 4 --after", "night-2", form);
        let scores = json!([["2½-1½"], ["6-3 4-6 2-6"], null, null]);
        assert_eq!(each(&night["rounds"], "scores"), scores, "{form}");
        assert_eq!(each(&night["rounds"], "absent"), json!([[], [], ["Amir"], []]), "{form}");
        assert_eq!(night["remarks"], json!([{"round": 1, "text": "# Games: to 21 | no lets"}]));
        assert_eq!(night["played"], json!({"rounds": 2, "is_exact": false}), "{form}");
        assert_eq!([&night["declared_courts"], &night["earlier_courts"][0]], ["5,", "Centre"]);
        assert_eq!(night["by"], "points", "{form}");
    }
}

#[test]
fn two_who_rest_are_not_a_name_and_its_initial() {
    let sheet = "Round,Court,Team 1 Player 1,Team 2 Player 1,Resting\n1,1,Ana,Bo,\"May, W\"";
    let night = piped("pairs rounds --json --rounds 1 --after -", sheet).json();
    assert_eq!(night["rounds"][0]["resting"], json!(["May", "W"]));
}
