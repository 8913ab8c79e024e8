//! Markdown.

use crate::check::{DOUBLES, check, check_doubts, reading};

#[test]
fn markup_is_no_part_of_a_name() {
    for side in [
        "**Kim** & _Lou_",
        "Kim<br/>Lou",
        "[Kim](a_b.html) &amp; `Lou`",
        "![flag](f.png) <b>Kim</b> / Lou<!-- c -->",
    ] {
        check(&format!("| Home | Away |\n|:-:|-|\n| {side} | Max & Noa |"), DOUBLES);
    }
    check("- [x] __Kim__ & Lou vs [Max](m) & Noa", DOUBLES);
    check("> Home | Away\n> --- | ---\n> Kim & Lou | Max & Noa", DOUBLES);
    check("Home|Away\n-|-\na\\|b|c\\_d_e\\|f", Ok("a+b/c_d_e+f"));
}

#[test]
fn what_is_not_shown_is_not_read_and_lines_keep_their_numbers() {
    let text = "# Night\n<!--\nOz vs Pia\n-->\n\n1. **Kim** vs Max\n\n```\nKim vs Lou\n```\nKim vs Noa\n---";
    check(text, Ok("Kim/Max; Kim/Lou; Kim/Noa"));
    assert_eq!(reading(text).games().map(club_files::Game::line).collect::<Vec<_>>(), [6, 9, 11]);
}

#[test]
fn each_table_has_its_own_header() {
    let standings = "|Who|Pts|\n|-|-|\n|Kim|3|\n\n";
    let text = format!(
        "{standings}|Home|Away|\n|-|-|\n|Kim|Max|\n\n{standings}|Black|White|\n|-|-|\n|Oz|Kim|"
    );
    check(&text, Ok("Kim/Max; Oz/Kim"));
    check_doubts(&text, &[]);
}

#[test]
fn a_later_table_that_may_hold_games_is_asked_about() {
    check(
        "|Home|Away|\n|-|-|\n|Kim|Max|\n\n|X|Y|\n|-|-|\n|Oz|Pia|\n|Pia|Rex|",
        Err("line 5: the sides are not clear"),
    );
}

#[test]
fn a_row_that_is_struck_out_is_left_out() {
    for row in ["| ~Oz~ | ~Pia~ |", "| ~~Oz~~ | ~~Pia~~ |", "~| Oz | Pia |~", "| <s>Oz</s> | Pia |"]
    {
        check(&format!("|Home|Away|\n|-|-|\n|Kim|Max|\n{row}"), Ok("Kim/Max"));
    }
}

#[test]
fn a_cell_beyond_the_last_heading_is_not_dropped() {
    check(
        "|Home|Away|\n|-|-|\n|*Kim*|Max|Noa|",
        Err("line 3: `Noa` is in a column that has no heading"),
    );
}

#[test]
fn a_comment_hides_only_itself() {
    check(
        "<!-- a --> Kim vs Max\n<!--\nb --> Kim vs Lou <!-- Oz vs Pia -->",
        Ok("Kim/Max; Kim/Lou"),
    );
    check("|Home|Away|\n|-|-|\n|Kim|Max|\n<!-- late -->\n|**Kim**|Lou|", Ok("Kim/Max; Kim/Lou"));
}
