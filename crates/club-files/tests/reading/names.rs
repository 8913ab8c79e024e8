//! Whether a joiner divides partners is decided from the whole file.

use club_files::Names;

use crate::check::{check, check_doubts, check_with, everyone, options, reading};

const SINGLES: &str = "Owls v Cats\nCats v Bats\nBats v Owls\n";
const CLUB: &str = "Fox & Hound v Owls\nCats v Fox & Hound\nBats v fox & hound\n";

#[test]
fn a_couple_that_stays_together_in_a_singles_league_is_one_name() {
    let league = reading(&format!("{SINGLES}{CLUB}Bye: Fox & Hound, Owls"));
    assert_eq!(everyone(&league), ["Owls", "Cats", "Bats", "Fox & Hound"]);
    assert_eq!(league.kept_whole, [4]);
    assert!(league.doubts().is_empty());
}

#[test]
fn with_any_less_evidence_it_is_a_question() {
    for text in [
        format!("{CLUB}Owls v Cats\nCats v Bats"),
        format!("Fox & Hound v Owls\nCats v Fox & Hound\n{SINGLES}"),
        format!("{CLUB}{SINGLES}Fox & Thistle v Cats"),
        format!("{CLUB}{SINGLES}Fox v Owls"),
    ] {
        check(&text, Err("line 1: `Fox & Hound` may be one name, or partners"));
    }
    check_doubts("Fox & Hound v Kim & Lou", &["line 1: read `Fox & Hound` as partners"]);
}

#[test]
fn partners_who_recombine_are_no_doubt() {
    check_doubts(&format!("{SINGLES}{CLUB}Hound & Fox v Cats"), &[]);
    check_doubts("Kim & Lou v Max\nKim v Max", &[]);
}

#[test]
fn a_name_that_is_once_in_quotes_is_whole_everywhere() {
    check("Fox & Hound v Owls\n\"Fox & Hound\" v Cats", Ok("Fox & Hound/Owls; Fox & Hound/Cats"));
}

#[test]
fn a_comma_never_divides_in_a_column_for_one_person() {
    for header in ["White;Black", "Player 1;Player 2"] {
        check(&format!("{header}\nWu, Kim;Wu, Max"), Ok("Wu, Kim/Wu, Max"));
        check(&format!("{header}\nWu, K & Li, Lou;Max & Oz"), Ok("Wu, K+Li, Lou/Max+Oz"));
    }
    assert_eq!(reading("White;Black\nWu, Kim;Max").kept_whole, [1]);
}

#[test]
fn the_user_has_the_last_word() {
    let whole = options(|options| options.names = Names::Whole);
    let split = options(|options| options.names = Names::Split);
    check_with(&whole, "Kim & Lou v Kim/Max 6-2\nOz - Pia v BYE", Ok("Kim & Lou/Kim/Max"));
    check_with(&whole, "Kim 1-0 Max (windy)\nKim v Max 2-0 - windy", Ok("Kim/Max; Kim/Max"));
    check_with(&split, "White;Black\nKim, Lou;\"\"\"Wu, M\"\"\"", Ok("Kim+Lou/Wu, M"));
}

#[test]
fn a_name_may_begin_as_a_label_does() {
    check("C3 Po v Kim\nC1 Kim v Lou & C3 Po", Err("may be one player or two"));
    check(
        "1. FC Aue 2-1 Ulm 1846\nUlm 1846 0-0 1. FC Aue",
        Ok("1. FC Aue/Ulm 1846; Ulm 1846/1. FC Aue"),
    );
}

#[test]
fn a_name_may_begin_as_another_does() {
    check("Kim v Kim Ash", Ok("Kim/Kim Ash"));
    check(
        "Kim v Max\nOz v Kim B\nOz v Max Ash\nMax Ash v Kim",
        Ok("Kim/Max; Oz/Kim B; Oz/Max Ash; Max Ash/Kim"),
    );
}

#[test]
fn clubs_keep_their_numbers() {
    check("Jena 03 v 1900 Gera\nSV 07 Ulm v Aue 46", Ok("Jena 03/1900 Gera; SV 07 Ulm/Aue 46"));
}

#[test]
fn two_spellings_of_a_name_are_one_player() {
    check("Lou É. v Kim❤\nKim❤\u{fe0f} v Lou E\u{301}.", Ok("Lou É./Kim❤; Kim❤/Lou É."));
    check("Kim v Max.\nMax v Lou", Ok("Kim/Max.; Max./Lou"));
}
