//! Each game's round and court, who rested, and who is booked twice.

use crate::check::reading;

/// Expects `round/court` for each game, then `name@round` for each rest.
#[track_caller]
fn check(text: &str, expected: &str) {
    let reading = reading(text);
    let games = reading
        .games()
        .map(|game| format!("{}/{}", game.round().unwrap_or("-"), game.court().unwrap_or("-")));
    let rests = reading.rests().map(|rest| {
        format!("{}@{}", reading.roster().name(rest.player), rest.round.unwrap_or("-"))
    });
    assert_eq!(games.chain(rests).collect::<Vec<_>>().join(" "), expected, "in {text:?}");
}

#[test]
fn every_layout_keeps_rounds_courts_and_rests() {
    for text in [
        "Round 1\nCourt 1: a v b\nCourt 2: c v d\nBye: e\n\n## Round 2\nCourt 1: a v c",
        "R1 C1 a v b\nC2 c v d (Bye: e)\nRound 2 - Court 1: a v c",
        "1. Runde\nCourt 1: a v b\nCourt 2: c v d | Resting: e\n2nd round\na v c on court 1",
        "Round,Court,Home,Away,Bye\n1,1,Al,Bo,\n,2,Cy,Di,e\nRound 2,Court 1,Al,Cy,",
        "Round 1\nCourt,Home,Away\n1,Al,Bo\n2,Cy,Di\nBye: e\nRound 2\n1,Al,Cy",
        "Round,Court 1,Court 2,Sitting out\n1,a v b,c v d,e\n2,a v c",
        "Round,Court 1 Home,Court 1 Away,Court 2 Home,Court 2 Away,Rest\n1,Al,Bo,Cy,Di,e\n2,Al,Cy",
        r#"{"rounds": [{"games": ["Court 1: a v b", {"court": 2, "home": "c", "away": "d"}], "resting": ["e"]},
                       {"games": [{"court": "Court 1", "home": "a", "away": "c"}]}]}"#,
    ] {
        check(text, "1/1 1/2 2/1 e@1");
    }
}

#[test]
fn a_game_against_a_bye_is_a_rest() {
    check("Final\nKim v Max\nOz v BYE", "Final/- Oz@Final");
}

#[test]
fn a_comment_after_a_blank_line_ends_a_round() {
    check("Round 1\na v b\n# close\nc v d\n\n# more\na v c", "1/- 1/- -/-");
}

#[test]
fn a_clash_is_two_games_in_one_round_of_one_day() {
    let table = reading(
        "Date,Round,Home,Away\n3 May,1,Kim,Max\n3 May,2,Kim,Oz\n3 May,1,Oz,Kim\n3 May,1,Kim,Pia\n9 May,2,Kim,Oz",
    );
    let clashes: Vec<_> = table.clashes().iter().map(|clash| (clash.round, clash.player)).collect();
    assert_eq!(clashes, [("1", 1)]);
    assert!(reading("Kim v Max\nKim v Oz").clashes().is_empty());
}
