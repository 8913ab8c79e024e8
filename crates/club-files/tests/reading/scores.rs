//! Scores, wherever a file has them.

use club_files::{Options, Outcome, Remedy, Score, read};

use crate::check::{check_with, options};

fn with_scores() -> Options {
    options(|options| options.scores = true)
}

/// The score of each game that was played, or the error.
fn scores(text: &str, options: &Options) -> String {
    match read(text, options) {
        Ok(reading) => {
            let scores = reading.games().filter_map(club_files::Game::score);
            scores.map(|score| score.to_string()).collect::<Vec<_>>().join("; ")
        }
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(scores(text, &with_scores()), expected, "in {text:?}");
}

#[test]
fn the_first_figure_is_the_first_sides() {
    for text in [
        "Kim vs Max 2-6",
        "Game 3: Kim vs Max (2 - 6)",
        "Kim 2:6 (1:3) Max",
        "Kim 2 vs 6 Max",
        "Kim vs Max 2−6",
        "Kim vs Max 2-6 19:30",
        "Kim vs Max 2-6 2026-05-03",
        "Kim lost to Max 6-2",
        "Home,Away,Score,Winner\nKim,Max,6-2,Max",
        "Event,Home,Away,Home score,Away score\n7,Kim,Max,2.0,6.0",
        "Kim - Max 2-6",
        "Kim 2 Max 6",
        "Kim 2, Max 6",
        "Kim & Lou 2 vs Max & Noa 6",
        "Kim lost to Max: 2-6",
        "Kim vs Max 2－6",
        "Kim vs Max 2-6 (HT 1-0)",
        "Home,Score,Away\nKim,2 v 6,Max",
        "Home,,,Away\nKim,2,6,Max",
        "Home,Away,Score,\nKim,Max,2,6",
        "Player 1,Player 2,P1 Legs,P2 Legs,P1 180s,P2 180s\nKim,Max,2,6,1,0",
        "Kim lost to Max 2-6",
        "Home,Away,Half time,Score\nKim,Max,1-0,2-6",
        "Home,Home goals,Away goals,Away\nKim,2,6,Max",
        "Player 1,Player 2,Score 2,Score 1\nKim,Max,6,2",
        "Week,Match,Result\n1,Kim v Max,2-6",
        r#"[{"home": "Kim", "away": "Max", "score": {"ht": [1, 0], "ft": [2, 6]}}]"#,
        r#"[{"home": "Kim", "away": "Max", "score": {"away": 6, "home": 2}}]"#,
        r#"{"rounds": [{"games": [[["Kim"], ["Max"]]], "scores": ["2-6"]}]}"#,
    ] {
        check(text, "2-6");
    }
}

#[test]
fn every_set_counts() {
    for text in [
        "Kim vs Max 6-4, 2-6, 7-10",
        "Kim vs Max 6:4 2:6 7:10",
        "Kim vs Max 6-4 2-6 (7-10)",
        "Kim vs Max 1-2 (6-4, 2-6, 7-10)",
        "Home,Away,Set 1,Set 2,Tiebreak\nKim,Max,6-4,2-6,7-10",
        "Home,Away,1st set,2nd set,Super TB\nKim,Max,6-4,2-6,7-10",
        "Home,Away,Game 1,Game 2,Game 3,Game 4\nKim,Max,6-4,2-6,7-10,",
        "Home,Away,Sets,Score\nKim,Max,1-2,6-4 2-6 7-10",
        "A1,B1,Set 1 A,Set 1 B,Set 2 A,Set 2 B,Set 3 A,Set 3 B\nKim,Max,6,4,2,6,7,10",
        r#"[{"home": "Kim", "away": "Max", "sets": [[6, 4], [2, 6], [7, 10]]}]"#,
    ] {
        check(text, "6-4 2-6 7-10");
    }
    check("Kim vs Max 11:9 8:11 7:11", "11-9 8-11 7-11");
}

#[test]
fn halves_forfeits_and_named_winners_are_kept() {
    for (text, score) in [
        ("Kim beat Max", "W-L"),
        ("Kim vs Max (Max won)", "L-W"),
        ("Kim vs Max, winner: Max", "L-W"),
        ("Kim vs Max 1/2-1/2", "½-½"),
        ("Kim 2.5-1.5 Max", "2½-1½"),
        ("Kim vs Max 6-2 3-1 (Kim retired)", "6-2 3-1 L-W"),
        ("Kim 1-1 (3-4 pen.) Max", "1-1 L-W"),
        ("Kim vs Max 1-1 aet (1-1, 0-0), 3-4 pen", "1-1 L-W"),
        ("Kim vs Max 1-1 (Max won 4-3 on pens)", "1-1 L-W"),
        ("Kim won against Max", "W-L"),
        ("Home,Away,Won by\nKim,Max,Max", "L-W"),
        ("Home,Away,Game\nKim,Max,1-0", "1-0"),
        ("Winner,Loser\nKim,Max", "W-L"),
        ("Winner,Loser,Score\nKim,Max,W/O", "W-F"),
        ("White,Result,Black\nKim,- - +,Max", "F-W"),
        ("Black,White,Result\nKim,Max,1-0", "0-1"),
        ("Home,Away,Score,Winner\nKim,Max,2-2,max", "2-2 L-W"),
        ("Team A,Team B,Winner\nKim,Max,Team B", "L-W"),
        ("Home,Away,FTR\nKim,Max,D", "D-D"),
        ("Home,Away,Score\nKim,Max,", ""),
    ] {
        check(text, score);
    }
}

#[test]
fn a_result_that_does_not_show_who_won_is_refused() {
    for (text, fault) in [
        ("Kim vs Max 3-1 retired", "not clear who won"),
        ("Kim vs Max w/o", "not clear who won"),
        ("Kim vs Max 21:15", "may be the score or not"),
        ("Kim vs Max 0-1 ht, 2-1 ft", "is no score"),
        ("🏆 Kim vs Max", "is no score"),
        ("Kim vs Max 2-6 (Kim won)", "disagree"),
        ("Home,Away,Home goals,Away goals,Winner\nKim,Max,3,1,Max", "disagree"),
        ("Home,Away,Score,Result\nKim,Max,3-1,1-3", "disagree"),
    ] {
        check_with(&with_scores(), text, Err(fault));
        check_with(&options(|options| options.planned = true), text, Ok("Kim/Max"));
    }
    check("Kim vs Max 21:15\nKim vs Oz 21:8", "21-15; 21-8");
}

#[test]
fn columns_that_may_be_the_score_are_asked_about() {
    for (columns, choice, expected) in [
        ("Maalit,Päästetyt\nKim,Max,1,3", "Maalit,Päästetyt", "1-3"),
        ("Vuoro\nKim,Max,7-8", "Vuoro", "7-8"),
        ("Eka,Toka,Kolmas\nKim,Max,6-4,2-6,7-10", "3,4,5", "6-4 2-6 7-10"),
        ("Score,Voittaja\nKim,Max,3-1,Max", "Score,Voittaja", "1-3"),
    ] {
        let text = format!("Home,Away,{columns}");
        let mut options = with_scores();
        assert_eq!(read(&text, &options).expect_err(&text).remedies(), [Remedy::ChooseScore]);
        options.score_columns = Some(choice.into());
        assert_eq!(scores(&text, &options), expected);
    }
}

#[test]
fn a_score_under_sides_that_are_back_to_front_is_asked_about() {
    for (first, second) in [("Home", "Away"), ("Player 1", "Player 2"), ("Player", "Opponent")] {
        let text = format!("{second},{first},Score\nMax,Kim,2-6");
        let mut options = with_scores();
        assert_eq!(read(&text, &options).expect_err(&text).remedies(), [Remedy::ChooseSides(None)]);
        options.sides = vec![first.into(), second.into()];
        check_with(&options, &text, Ok("Kim/Max"));
        assert_eq!(scores(&text, &options), "2-6");
    }
    check_with(
        &with_scores(),
        r#"[{"away": "Max", "home": "Kim", "score": "2-6"}]"#,
        Ok("Kim/Max"),
    );
}

#[test]
fn a_score_gives_its_sets_and_each_sides_outcome() {
    let score: Score = "2½-1½ 0-4 0-3".parse().unwrap();
    assert!(score.sets().eq([[2.5, 1.5], [0.0, 4.0], [0.0, 3.0]]));
    assert_eq!(score.outcomes(), [Outcome::Lost, Outcome::Won]);
    assert_eq!("-/-".parse::<Score>().unwrap().outcomes(), [Outcome::Forfeited; 2]);
    assert_eq!(serde_json::from_value::<Score>(serde_json::json!(score)).unwrap(), score);
}

#[test]
fn a_score_that_is_none_is_refused() {
    for cell in ["21-", "21-x", "lots", "-3-5", "6-2 6", "3-4-5"] {
        check_with(&with_scores(), format!("Home,Away,Score\nKim,Max,{cell}"), Err("is no score"));
    }
    check_with(
        &with_scores(),
        "Home,Away,Home goals,Away goals\nKim,Max,NaN,3\nKim,Oz,1,0",
        Err("is no score"),
    );
    check_with(&with_scores(), "Kim (6) vs Max (2)", Err("`Kim (6) vs Max (2)` is no score"));
    check_with(&with_scores(), "Kim vs Max 21-", Err("line 1: `21-` is no score"));
}

#[test]
fn whatever_is_no_game_or_score_is_a_remark_or_another_column() {
    for (text, remark) in [
        ("# fees\nRound 1\nKim vs Max", "# fees"),
        ("Round 1\nKim vs Max 6-2 # close", "Kim vs Max 6-2 # close"),
        ("Round 1\nKim vs Max 7-6(5)", "Kim vs Max 7-6(5)"),
    ] {
        let night = read(text, &with_scores()).unwrap();
        assert_eq!(night.remarks().map(|(_, text)| text).collect::<Vec<_>>(), [remark]);
    }
    let table = read("Round,Home,Away,Paid\n1,Kim,Max,", &with_scores()).unwrap();
    assert_eq!(table.other_columns, ["Paid"]);
}
