//! Scores, wherever a file has them.

use club_files::{NamedRound, Options, Score, read, read_night, write_round, write_rounds_csv};

use crate::check::{check_with, options};

fn with_scores() -> Options {
    options(|options| options.scores = true)
}

/// Expects the score of the only game, and so many doubts.
#[track_caller]
fn check(text: &str, score: &str, doubts: usize) {
    let reading = read(text, &with_scores()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let found = reading.games().next().unwrap().score().map_or(String::new(), |s| s.to_string());
    assert_eq!((found.as_str(), reading.doubt_count()), (score, doubts), "in {text:?}");
}

#[test]
fn the_first_figure_is_the_first_sides() {
    for text in [
        "Kim vs Max 2-6",
        "Game 3: Kim vs Max (2 - 6)",
        "Kim 2:6 (1:3) Max",
        "Kim 2 vs 6 Max",
        "Kim (2) vs Max (6)",
        "Kim - Max 2-6",
        "Kim lost to Max 2-6",
        "Home,Away,Half time,Score\nKim,Max,1-0,2-6",
        "Home,Home goals,Away goals,Away\nKim,2,6,Max",
        "Player 1,Player 2,Score 2,Score 1\nKim,Max,6,2",
        "Week,Match,Result\n1,Kim v Max,2-6",
        r#"[{"home": "Kim", "away": "Max", "score": {"ht": [1, 0], "ft": [2, 6]}}]"#,
        r#"[{"home": "Kim", "away": "Max", "score": {"away": 6, "home": 2}}]"#,
        r#"{"rounds": [{"games": [[["Kim"], ["Max"]]], "scores": ["2-6"]}]}"#,
    ] {
        check(text, "2-6", 0);
    }
}

#[test]
fn a_game_may_have_several_sets() {
    for text in [
        "Kim vs Max 6-2, 6-7(5)",
        "Home,Away,Set 1,Set 2,Set 3\nKim,Max,6-2,6-7,",
        "Home,Away,Sets,Score\nKim,Max,1-1,6-2 6-7",
    ] {
        check(text, "6-2 6-7", 0);
    }
}

#[test]
fn a_result_may_have_no_figures() {
    for (text, score) in [
        ("Kim beat Max", "W-L"),
        ("Kim vs Max (Max won)", "L-W"),
        ("Kim vs Max 1/2-1/2", "½-½"),
        ("Kim 2½-1½ Max", "W-L"),
        ("Winner,Loser\nKim,Max", "W-L"),
        ("Home,Away,Winner\nKim,Max,max", "L-W"),
        ("Team A,Team B,Winner\nKim,Max,Team B", "L-W"),
        ("Home,Away,FTR\nKim,Max,D", "½-½"),
        ("Home,Away,Score\nKim,Max,", ""),
    ] {
        check(text, score, 0);
    }
}

#[test]
fn a_score_that_could_be_either_sides_is_a_doubt() {
    check("Kim lost to Max 6-2", "2-6", 1);
    check("Home,Away,Score,Winner\nKim,Max,6-2,Max", "2-6", 1);
    check("Kim vs Max 3-1 retired", "3-1", 1);
    check("Kim vs Max 21:15", "", 1);
}

#[test]
fn a_score_that_is_none_is_refused() {
    for cell in ["21", "21-", "21-x", "lots", "-3-5", "6-2 6", "3-4-5", "1000-2"] {
        check_with(&with_scores(), format!("Home,Away,Score\nKim,Max,{cell}"), Err("is no score"));
    }
    check_with(&with_scores(), "Kim vs Max 21-", Err("line 1: `21-` is no score"));
}

#[test]
fn written_scores_and_courts_read_back() {
    let courts = ["5", "Centre", "Main hall", "B", "2a", "vs", "=1", "Round 2"];
    let scores = ["21-15", "6-0 0-6 7-5", "W-L", "L-W", "½-½"];
    let names: Vec<String> = ('a'..='p').map(|letter| format!("Name{letter}")).collect();
    for court in courts.map(|court| club_files::court_name(court).unwrap()) {
        let mut round = NamedRound::default();
        for (game, score) in names.chunks(2).zip(scores) {
            round.games.push([vec![&game[0]], vec![&game[1]]]);
            round.scores.push(Some(score.parse::<Score>().unwrap()));
            round.courts.push(court);
        }
        let mut text = Vec::new();
        write_round(&mut text, 1, &round).unwrap();
        let mut csv = Vec::new();
        write_rounds_csv(&mut csv, std::slice::from_ref(&round)).unwrap();
        for file in [text, csv] {
            let night = read_night(&file, &Options::default()).unwrap();
            let read: Vec<_> = night.games().map(club_files::Game::score).collect();
            assert_eq!((read, night.remarks().count()), (round.scores.clone(), 0), "{court}");
            assert!(night.games().all(|game| game.court() == Some(court)), "{court}");
        }
    }
}

#[test]
fn a_night_keeps_its_remarks() {
    for (text, remark) in [
        ("# fees\nRound 1\nKim vs Max", "# fees"),
        ("Round 1\nKim vs Max 6-2 # close", "Kim vs Max 6-2 # close"),
        ("Round 1\nKim vs Max 7-6(5)", "7-6 (5 )"),
        ("Round,Home,Away,Paid\n1,Kim,Max,", "Paid"),
        (r#"{"fees": 5, "rounds": [{"games": [[["Kim"], ["Max"]]]}]}"#, "fees"),
    ] {
        let night = read_night(text, &Options::default()).unwrap();
        assert_eq!(night.remarks().map(|(_, text)| text).collect::<Vec<_>>(), [remark]);
    }
}
