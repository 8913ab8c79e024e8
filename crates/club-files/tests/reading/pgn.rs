//! Chess games in PGN.

use crate::check::{check, reading};

#[test]
fn the_tags_give_the_players_round_and_board() {
    let text = "% an export\n[Round \"3.2\"]\n[White \"Wu, Kim\"] [Black \"Wu, \\\"M\\\"\"]\n\n\
                1. e4 { Oz vs Pia\n[%clk 1] } e5 ; {\n1-0\n\
                [Black \"Oz\"]\n[White \"Wu, Kim\"]\n[White \"Pia\"]\n[Black \"?\"]";
    check(text, Ok("Wu, Kim/Wu, \"M\"; Wu, Kim/Oz"));
    let reading = reading(text);
    let first = reading.games().next().unwrap();
    assert_eq!((first.line(), first.round(), first.court()), (2, Some("3"), Some("2")));
    assert_eq!(reading.roster().name(4), "Pia");
}

#[test]
fn a_damaged_game_is_an_error() {
    let game = "[White \"Kim\"]\n[Black \"Max\"]\n";
    check(&format!("{game}*\n[White \"Oz\"]\n*"), Err("line 4: `Oz` lacks a side"));
    check(&format!("{game}*\n[White \"Oz]\n"), Err("line 4"));
    check(&format!("{game}1. e4 {{ oops\n{game}"), Err("line 3: a tag or a comment"));
}

#[test]
fn a_file_may_open_with_a_comment() {
    for comment in ["{Oz vs Pia}", "; Oz vs Pia", "{ two\nlines }"] {
        check(&format!("{comment}\n[White \"Kim\"]\n[Black \"Max\"]\n1. e4 *"), Ok("Kim/Max"));
    }
}
