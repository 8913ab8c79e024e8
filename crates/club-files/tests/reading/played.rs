//! Only the games that were played count, unless the options say otherwise.

use club_files::{Options, Remedy, read};

use crate::check::{check, check_doubts, check_with, everyone, options, reading};

fn planned() -> Options {
    options(|options| options.planned = true)
}

fn only_played() -> Options {
    options(|options| options.only_played = true)
}

/// In each, Kim has played Max, and Oz has yet to play Pia.
const HALF_PLAYED: [&str; 17] = [
    "Home,Away,Set 1,Set 2\nKim,Max,21-15,21-9\nOz,Pia,0-0,0-0",
    "Kim vs Max 6-2\nOz vs Pia",
    "Kim 6 vs 2 Max\nOz vs Pia 19:30",
    "Kim (1500) - Max (1400) 1-0\nOz (1300) - Pia (1200)",
    "Home,Away,Score\nKim,Max,21-15\nOz,Pia,0-0",
    "Home,Away,Home goals,Away goals,Played\nKim,Max,1,0,True\nOz,Pia,0,0,False",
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
fn a_game_that_is_still_to_play_does_not_count() {
    for text in HALF_PLAYED {
        check(text, Ok("Kim/Max"));
        check_doubts(text, &[]);
        check_with(&only_played(), text, Ok("Kim/Max"));
        check_with(&planned(), text, Ok("Kim/Max; Oz/Pia"));
        assert_eq!(everyone(&reading(text)), ["Kim", "Max", "Oz", "Pia"], "{text}");

        let night = read(text, &planned()).unwrap();
        assert!(night.games().map(club_files::Game::is_played).eq([true, false]), "{text}");
        assert_eq!(night.all_games()[1].score(), None, "{text}");
    }
}

#[test]
fn a_goalless_draw_was_played() {
    check("Kim 2-1 Max\nOz 0-0 Pia", Ok("Kim/Max; Oz/Pia"));
}

#[test]
fn a_verb_alone_does_not_show_that_the_other_games_are_to_come() {
    let text = "Kim beat Max\nOz vs Pia";
    let error = read(text, &Options::default()).unwrap_err();
    assert_eq!(error.remedies(), [Remedy::OnlyPlayed, Remedy::Planned]);
    check_with(&only_played(), text, Ok("Kim/Max"));
    check_with(&planned(), text, Ok("Kim/Max; Oz/Pia"));
}

#[test]
fn empty_cells_that_may_be_the_score_are_asked_about() {
    let text = "Home,Away,X,Y\nKim,Max,1,2\nOz,Pia,,";
    let error = read(text, &Options::default()).unwrap_err();
    assert_eq!(error.remedies(), [Remedy::ChooseScore, Remedy::Planned]);
    check_with(&options(|it| it.score_columns = Some("X,Y".into())), text, Ok("Kim/Max"));
    check_with(&planned(), text, Ok("Kim/Max; Oz/Pia"));
}

#[test]
fn a_remark_about_a_player_does_not_show_that_a_game_was_played() {
    check("Kim vs Max 6-2\nOz vs Pia (Pia is away)", Err("line 2: `Pia is away` may be the score"));
    check("Kim vs Max\nOz vs Pia (Pia is late)", Ok("Kim/Max; Oz/Pia"));
}

#[test]
fn a_list_of_fixtures_counts_whole_but_has_no_played_game() {
    for text in ["Kim vs Max\nOz vs Pia", "Home,Away,Score\nKim,Max,\nOz,Pia,"] {
        check(text, Ok("Kim/Max; Oz/Pia"));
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
        Err("may call off a game"),
    );
}
