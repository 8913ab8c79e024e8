//! JSON.

use crate::check::{DOUBLES, check, check_doubts, check_with, everyone, reading, sides};

#[test]
fn a_game_is_a_list_an_object_or_a_line() {
    for game in [
        r#"[["Kim", "Lou"], ["Max", "Noa"]]"#,
        r#"{"red": "Kim & Lou", "white": ["Max", {"name": "Noa"}], "winner": "red"}"#,
        r#"{"teams": [{"players": ["Kim", "Lou"]}, {"players": ["Max", "Noa"]}]}"#,
        r#"{"a1": "Kim", "a2": "Lou", "b1": "Max", "b2": "Noa"}"#,
        r#""Kim & Lou vs Max & Noa""#,
    ] {
        check(&format!("[{game}]"), DOUBLES);
        check(&format!(r#"{{"rounds": [{{"matches": [{game}]}}]}}"#), DOUBLES);
    }
    check("```json\n[[4, 3, 2, 1]]\n```\n", Ok("4+3/2+1"));
}

#[test]
fn unknown_keys_are_chosen_by_the_user() {
    let text = r#"[{"ns": ["Kim", "Lou"], "ew": ["Max", "Noa"]}]"#;
    check(text, Err("`ns.1`"));
    check_with(&sides(&["ns", "ew"]), text, DOUBLES);
}

#[test]
fn a_bad_game_is_refused_by_its_line() {
    for game in [r#"["a", "b", "c", "d"]"#, r#"[["a"], []]"#, r#"[["a"], [" "]]"#] {
        check(&format!("[[\"a\", \"b\"],\n{game}]"), Err("line 2"));
    }
}

#[test]
fn endless_nesting_is_an_error() {
    check(&"[".repeat(200_000), Err("line 1"));
}

#[test]
fn a_list_of_players_beside_the_games_adds_those_who_have_not_played() {
    let text = r#"{"players": ["Kim", "Noa"], "games": [[["Kim"], ["Max"]]]}"#;
    let reading = reading(text);
    assert_eq!(everyone(&reading), ["Kim", "Max", "Noa"]);
}

#[test]
fn games_are_found_anywhere() {
    let game = r#"{"chance_red": 0.5, "red": ["Kim", "Lou"], "blue": ["Max", "Noa"], "score": {"red": 1, "blue": 2}}"#;
    for text in [
        game.to_owned(),
        format!(r#"{{"a": {{"b": [{game}]}}, "kits": [["red", "blue"]]}}"#),
        format!(r#"{{"games": {{"x7": {game}}}}}"#),
        format!(r#"{{"x7": {game}, "x8": {{}}}}"#),
        format!(r#"[{{"id": 1, "teams": {game}}}]"#),
        format!("[[{game}], []]"),
    ] {
        check(&text, DOUBLES);
        check_doubts(&text, &[]);
    }
}

#[test]
fn a_side_may_be_wrapped_or_given_by_number() {
    check(
        r#"[{"white": {"user": {"name": "Kim"}}, "black": {"username": "Max", "elo": 9}}]"#,
        Ok("Kim/Max"),
    );
    check(
        r#"[{"t1": {"player1": "Kim", "player2": "Lou", "name": "Owls"}, "t2": ["Max", "Noa"]}]"#,
        DOUBLES,
    );
    let players = r#"[{"id": 7, "name": "Kim"}, {"id": 9, "name": "Max"}]"#;
    check(
        &format!(r#"{{"games": [{{"home": 9, "away": 7}}], "players": {players}}}"#),
        Ok("Max/Kim"),
    );
}

#[test]
fn a_match_gives_way_to_its_games_but_not_to_its_scores() {
    let within = |more: &str| format!(r#"[{{"home": "Owls", "away": "Cats", {more}}}]"#);
    check(&within(r#""games": [{"home": "Kim", "away": "Max"}]"#), Ok("Kim/Max"));
    check(&within(r#""games": [{"home": 6, "away": 2}]"#), Ok("Owls/Cats"));
    check(&within(r#""results": {"winner": "home", "loser": "away"}"#), Ok("Owls/Cats"));
}

#[test]
fn lists_of_sides_are_games_under_any_key() {
    check(r#"{"night": [[["Kim", "Lou"], ["Max", "Noa"]]]}"#, DOUBLES);
}

#[test]
fn a_repeated_key_is_an_error() {
    for text in [
        r#"{"games": [["Kim", "Max"]], "games": []}"#,
        r#"{"games": {"1": ["Kim", "Max"], "1": ["Oz", "Pia"]}}"#,
        r#"[{"home": "Kim", "home": "Lou", "away": "Max"}]"#,
        r#"[{"home": "Kim", "away": "Max", "home": "Oz", "away": "Pia"}]"#,
    ] {
        check(text, Err("in one object twice"));
    }
}

#[test]
fn blank_lines_are_counted() {
    check("[\n[1, 2],\n\n[3, 3]]", Err("line 4: `3` is in this game twice"));
}
