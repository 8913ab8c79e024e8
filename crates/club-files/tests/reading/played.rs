//! Games that were not played are a doubt, and can be left out.

use club_files::{Options, Remedy, read, read_night};

use crate::check::{check_doubts, check_with, everyone, options, reading};

fn only_played() -> Options {
    options(|options| options.only_played = true)
}

/// In each, Kim has played Max, and Oz has yet to play Pia.
const HALF_PLAYED: [&str; 13] = [
    "Kim vs Max 6-2\nOz vs Pia",
    "Kim 6 vs 2 Max\nOz vs Pia 19:30",
    "Kim vs Max ✅\nOz vs Pia",
    "- [x] Kim vs Max\n- [ ] Oz vs Pia",
    "Kim vs Max\n☐ Oz vs Pia",
    "Home,Away,Score\nKim,Max,0-0\nOz,Pia,-",
    "Home,Home Goals,Away Goals,Away\nKim,0,0,Max\nOz,,,Pia",
    "White,Pts,Result,Black\nKim,2,1-0,Max\nOz,3,,Pia",
    "Home,Away,Played?\nKim,Max,yes\nOz,Pia,no",
    "Week,Match,Status\n1,Kim v Max,Finished\n2,Oz v Pia,Scheduled",
    "Home,Away,Score,Home,Away,Score\nKim,Max,6-2,Oz,Pia,",
    r#"[{"home": "Kim", "away": "Max", "score": [1, 0]}, {"home": "Oz", "away": "Pia", "score": null}]"#,
    "[White \"Kim\"][Black \"Max\"][Result \"0-1\"]\n0-1\n[White \"Oz\"][Black \"Pia\"][Result \"*\"]",
];

#[test]
fn a_file_that_is_half_played_is_a_doubt_that_the_option_settles() {
    for text in HALF_PLAYED {
        let whole = reading(text);
        let remedies: Vec<_> = whole.doubts().iter().map(club_files::Doubt::remedies).collect();
        assert_eq!((whole.games().len(), remedies), (2, vec![vec![Remedy::OnlyPlayed]]), "{text}");

        check_with(&only_played(), text, Ok("Kim/Max"));
        let played = read(text, &only_played()).unwrap();
        assert_eq!(everyone(&played), ["Kim", "Max", "Oz", "Pia"], "{text}");
        assert_eq!((played.doubt_count(), played.rests().len()), (0, 0), "{text}");
    }
}

#[test]
fn a_night_that_is_carried_on_may_have_games_to_come() {
    assert_eq!(read_night(HALF_PLAYED[0], &Options::default()).unwrap().doubt_count(), 0);
}

#[test]
fn a_list_of_fixtures_is_no_doubt_but_has_no_played_game() {
    for text in ["Kim vs Max\nOz vs Pia", "Home,Away,Score\nKim,Max,\nOz,Pia,"] {
        check_doubts(text, &[]);
        check_with(&only_played(), text, Err("no game has a result"));
    }
    check_doubts("Home,Away,Score\nKim,Max,6-2\nOz,BYE,", &[]);
}

#[test]
fn a_game_that_was_called_off_is_not_played_unless_it_has_a_result() {
    let table = "Home,Away,Score,Notes\nKim,Max,6-2,\nOz,Pia,";
    check_with(&only_played(), format!("{table},Not played"), Ok("Kim/Max"));
    check_with(
        &only_played(),
        format!("{table}6-1,Postponed from May"),
        Err("may call a game off"),
    );
}
