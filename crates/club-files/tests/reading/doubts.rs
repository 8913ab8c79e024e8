//! Whatever is left out or guessed is a doubt, and what is understood is none.

use crate::check::{check, check_doubts, reading};

#[test]
fn what_is_understood_is_no_doubt() {
    for text in [
        "Darts night\nRound 1\n7pm Board 2: Kim vs Max 6-2 (Kim won) ✅\nBye: Oz",
        "Date,Venue,Home,Away,Score,Winner,Notes\n3 May,Hall,Kim,Max,6-2,Kim,Lou was ill",
        "Home,Away,FTR,Odds\nKim,Max,H,2.5\nMax,Oz,D,1.5",
        "1 & 2 vs 3 & 4",
        r#"{"games": [[1, 2]], "read": {"sides": ["Home", "Away"], "skipped": ["`Oz vs` lacks a side"]}}"#,
        r#"{"teams": [["Kim", "Lou"]], "games": [{"home": "Kim", "away": "Max", "winner": "Kim"}]}"#,
    ] {
        check_doubts(text, &[]);
    }
}

#[test]
fn unexplained_words_beside_a_game_are_a_doubt() {
    check_doubts(
        "Oz: Kim vs Max 6-1\nKim vs Lou 6-2 in the rain",
        &["line 1: left out `Oz`", "line 2: left out `in the rain`"],
    );
}

#[test]
fn unexplained_words_with_the_shape_of_a_game_are_an_error() {
    for ending in ["6-2, Oz - Pia 6-3", "6-2; Oz beat Pia", "6-2 (Oz vs Pia)", "6-2, Oz 6-3 Pia"] {
        check(&format!("Kim vs Max {ending}"), Err("looks like a game"));
    }
}

#[test]
fn a_game_that_was_called_off_is_left_out_with_a_doubt() {
    for text in [
        "Oz vs Pia\nKim vs Max 19:30 postponed",
        "Oz vs Pia\nKim vs Max - rained off",
        "Oz vs Pia\nKim vs Max # not played",
        "Oz vs Pia\nKim P - P Max",
        "Oz vs Pia\nCANCELLED: Kim vs Max",
        "Oz vs Pia\n- ~~Kim vs Max~~",
        "Home,Away,Notes\nOz,Pia,\nKim,Max,Abandoned at half time",
        "Home,Away,Cancelled\nOz,Pia,no\nKim,Max,yes",
        r#"[{"home": "Oz", "away": "Pia"}, {"home": "Kim", "away": "Max", "status": "POSTPONED"}]"#,
    ] {
        check(text, Ok("Oz/Pia"));
        assert!(reading(text).doubts()[0].reason().ends_with("calls it off"), "{text}");
    }
    check("Kim vs Max - postponed", Err("`postponed` calls it off"));
    check("Round 2 (cancelled)\nKim vs Max", Err("may call off the games below it"));
}

#[test]
fn prose_that_may_say_who_played_is_a_doubt() {
    for line in [
        "Thanks to Kim and Max",
        "Oz thrashed Pia",
        "Oz - Pia",
        "Oz sits out",
        "Next week is cancelled",
    ] {
        check_doubts(&format!("Kim vs Max\n{line}"), &["line 2: passed over"]);
    }
}

#[test]
fn a_sentence_above_a_table_is_no_game() {
    let text = "Here we list all games of Kim versus Max\n\n|White|Black|\n|-|-|\n|Kim|Max|";
    check_doubts(text, &["line 1: passed over"]);
}

#[test]
fn a_column_that_is_left_out_is_a_doubt_unless_it_is_explained() {
    check_doubts("Home,Away,Buddy\nKim,Max,Lou", &["line 1: left out what is under `Buddy`"]);
}

#[test]
fn what_may_be_more_than_a_name_does_not_pass_unseen() {
    check_doubts("Kim vs Max\x07", &["line 1: read `Max\\u{7}` as a player"]);
    check("Kim vs Max tomorrow", Err("does not read as names"));
    check("Home,Away\nOwls (1),Cats\nOwls (2),Cats", Err("may be one player or two"));
    check("Home,Away\nKim,Max\nKim,3", Err("line 3: `Kim vs 3` does not read as names"));
}

#[test]
fn a_first_game_unlike_the_others_may_be_a_title() {
    check_doubts("Kim vs Max 6-1\nKim 6-2 Oz", &[]);
    check("Ages 10-12 Welcome\nKim vs Max", Err("line 1: `Ages vs Welcome` may be a title"));
}

#[test]
fn a_bye_under_another_name_is_a_rest_or_a_doubt() {
    for bye in ["Free Week", "no game", "Freilos"] {
        check(&format!("Kim vs Max\nOz vs {bye}"), Ok("Kim/Max"));
    }
    for bye in ["Dummy", "Not playing", "BYE 2", "Rest Day", "Sit out"] {
        check_doubts(&format!("Home,Away\nKim,Max\nOz,{bye}"), &["line 3: read `"]);
    }
    check_doubts("Tom Bye vs Free Foresters\n\"Dummy\" vs Day", &[]);
}

#[test]
fn an_empty_cell_that_makes_a_game_uneven_is_a_doubt() {
    let header = "A1,A2,B1,B2\n";
    check_doubts(
        &format!("{header}Kim,Lou,Max,Noa\nKim,Max,Lou,"),
        &["line 3: read `Kim,Max,Lou,` with uneven sides"],
    );
    check_doubts(&format!("{header}Kim,Lou,Max,Noa\nKim,,Lou,"), &[]);
}

#[test]
fn our_own_sheet_of_one_round_raises_no_doubt() {
    let round = "\n\nRound 1\nCourt 1: Kim & Lou vs Max & Noa\nResting: Oz";
    check_doubts(&format!("# 5 players on 1 court, 1 round.{round}"), &[]);
    check_doubts(&format!("# Darts{round}"), &["line 4: read `Kim & Lou`"]);
}
