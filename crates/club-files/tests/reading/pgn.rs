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
    check(&format!("{game}1. e4 {{ oops\n{game}"), Err("line 3: a comment"));
}

#[test]
fn an_abandoned_game_counts_if_it_has_moves_and_a_winner() {
    let game = |result: &str, moves: &str| {
        format!(
            "[White \"Kim\"][Black \"Max\"][Result \"{result}\"][Termination \"abandoned\"]\n{moves} {result}"
        )
    };
    check(&game("1-0", "1. e4 e5"), Ok("Kim/Max"));
    check(&game("1-0", ""), Err("may call a game off"));
    check(&game("*", "1. e4 e5"), Err("may call a game off"));
}
