//! A game on each line.

use crate::check::{DOUBLES, check, everyone, reading, skipping};

#[test]
fn sides_and_partners_are_joined_in_many_ways() {
    for versus in ["vs", "VS.", "v", "V", "v.", "Versus", "v/s", "\tvs\t", "- vs -", "| vs |"] {
        for and in [" & ", "+", "/", ", ", " and ", "\u{a0}and\u{a0}"] {
            check(&format!("Kim{and}Lou {versus} Max{and}Noa"), DOUBLES);
        }
    }
    check("Kim, Lou, and Oz vs (Max & Noa) vs Pia", Ok("Kim+Lou+Oz/Max+Noa/Pia"));
    check("\"Kim, Lou vs Max, Noa\"", DOUBLES);
    check("('Kim', 'Lou') vs ('Max', 'Noa')\n('Kim', 'Lou') vs ()", DOUBLES);
}

#[test]
fn labels_are_not_names() {
    for label in [
        "Table 4:",
        "12.",
        "3)",
        "-",
        "•",
        "#2",
        "19:15",
        "7:15 pm -",
        "7-8pm",
        "Round 2 - Court 1:",
        "Court B",
        "R1",
        "Final -",
        "[4/5/26, 19:02] Oz:",
        "04/05/2026, 19:02 - Oz:",
        "2026-05-04",
        "4/5/2026",
        "🎾",
        "*Game 3*",
        "2 -",
        "Court 1,",
        "Mon,",
    ] {
        check(&format!("{label} Kim & Lou vs Max & Noa"), DOUBLES);
    }
}

#[test]
fn scores_are_not_names() {
    for score in [
        "6-2",
        "6:2",
        "— 6 : 2",
        "(4-6)",
        "6-2 6-3",
        "6-2, 7-6(5)",
        "6/2 6/3",
        ": 11–9",
        "[6 - 2]",
        "6-2 retired",
        "(Kim won 6-2)",
        "on court 2",
        "@ 7pm",
        "(Court 3)",
        ", Court 3",
        ", Tuesday",
        ", walkover",
        "Saturday 2pm",
        "KO 2pm",
        "6-2 FT",
        "by 3 goals",
        "   Town Hall",
        "# close",
        "✅",
        "score: 6-1",
    ] {
        check(&format!("Kim & Lou vs Max & Noa {score}"), DOUBLES);
    }
    check("Kim & Lou 6 vs 2 Max & Noa", DOUBLES);
    check("Kim (6) vs Max (2)", Ok("Kim/Max"));
}

#[test]
fn names_keep_their_numbers_and_initials() {
    check("1. May v Jan 6-1\n2. June 6-2 May", Ok("May/Jan; June/May"));
    check("Player 3 vs Player 10", Ok("Player 3/Player 10"));
    check("Team 1 v Team 2 6-2", Ok("Team 1/Team 2"));
    check("Lag 1 v Lag 2 - 6 : 2", Ok("Lag 1/Lag 2"));
    check("Kim V. & Lou V vs R2", Ok("Kim V.+Lou V/R2"));
    check("'Kim' vs Vets 50+", Ok("Kim/Vets 50+"));
    check("1/2 vs 3/4 6-2", Ok("1+2/3+4"));
}

#[test]
fn an_ending_that_may_be_a_score_or_a_name_is_refused() {
    check("Kim 6 vs Max 2", Err("may be the score or parts of names"));
    check("Kim 6 - Max 2", Err("may be the score or parts of names"));
    check("Kim vs Max\nLou vs \"Max 6\"", Ok("Kim/Max; Lou/Max 6"));
}

#[test]
fn a_game_that_cannot_be_read_is_an_error() {
    for line in [
        "Oz vs",
        "vs Oz",
        "Oz & vs Pia",
        "Oz & Pia - Rex & Sue",
        "Kim - Max",
        "Oz-vs-Pia",
        "Oz & Al vs Pia, Bo, Rex vs Sue",
        "Cancelled: Oz vs Pia, Rex vs Sue",
        "Oz vs Pia w",
        "Oz beat Pia 3-1 and Rex 3-0",
        "Oz 145-6 beat Pia 120-9, well played",
        "Oz 12, Pia 45",
        "Oz beat Pia 3&2",
        "Oz vs Max Away",
        "Oz vs Pia, Sports Hall",
        "Oz 2-1 Pia, Sports Hall",
        "4 Oz vs Pia",
        "4,Oz vs Pia",
        "Oz - Pia vs Rex - Sue",
        "Oz vs OZ",
        "6 2",
        "Kim-Max",
        "Oz vs Pia, well played",
        "Oz vs Max won",
        "Kim & Oz Max & Pia",
    ] {
        check(&format!("Kim vs Max\n{line}\n"), Err("line 2"));
    }
}

#[test]
fn a_line_may_hold_several_games() {
    for between in [",", ";", " |"] {
        check(
            &format!("Week 1: Kim vs Max 6-2{between} Oz vs Pia 2-6{between} Bye: Al"),
            Ok("Kim/Max; Oz/Pia"),
        );
    }
}

#[test]
fn each_side_may_have_its_own_figure() {
    check("Owls 2 Cats 1\nBats 0 Rats 3\n\nElks v Yaks", Ok("Owls/Cats; Bats/Rats"));
    check(
        "Winter League Week 3\nRed Lion 5 Swan 4 (windy)\nBell 7, Swan 2 - close",
        Ok("Red Lion/Swan; Bell/Swan"),
    );
}

#[test]
fn a_name_with_no_capital_does_not_make_a_game_prose() {
    check("Kim beat Max\nOz beat pia", Err("line 2: `Oz beat pia` looks like a game"));
}

#[test]
fn headings_and_comments_are_passed_over() {
    let text = "Darts & beer - 2v2\n\nWeek 3 - Monday\n# Oz vs Pia\nKim vs Max\nWinner: Kim\n---\n";
    assert_eq!(reading(text).passed_over, [1, 3, 4, 6, 7]);
}

#[test]
fn people_who_only_sit_out_are_players() {
    let text = "Sitting out: Oz (ill), kim\nBye: none\nPia vs BYE\nTBD vs TBD\nKim vs Max";
    let reading = reading(text);
    assert_eq!(everyone(&reading), ["Kim", "Max", "Oz", "Pia"]);
    assert_eq!(reading.games().len(), 1);
}

#[test]
fn a_row_of_numbers_is_two_halves() {
    check("4 3 2 1\nGame 2: 1,3,2,4\n\n# more\n1 & 4 vs 5", Ok("4+3/2+1; 1+3/2+4; 1+4/5"));
    check("1 2 3", Ok("1/2+3"));
    check("4 2\n1 2 3 4", Err("line 2"));
}

#[test]
fn our_own_sheet_vouches_for_its_names_only_while_it_has_as_many_as_it_says() {
    let sheet = "# 3 players, 2 games: the fewest found (lower bound 2).\nKim vs the Owls\nKim vs Winner Obi";
    check(sheet, Ok("Kim/the Owls; Kim/Winner Obi"));
    check(&format!("{sheet}\nthe Owls vs Kim won"), Err("does not read as names"));
    check("Kim vs Max\nKim vs Winner of game 3", Ok("Kim/Max"));
}

#[test]
fn a_skipped_game_adds_nobody() {
    let reading = club_files::read("Kim - Max\nOz & Pia vs oz\nKim vs Max", &skipping()).unwrap();
    let lines: Vec<_> = reading.skipped().map(club_files::Error::line).collect();
    assert_eq!(lines, [Some(1), Some(2)]);
    assert_eq!(everyone(&reading), ["Kim", "Max"]);
}

#[test]
fn an_input_without_games_is_an_error() {
    for text in ["", "\n \n", "Darts night", "Kim vs BYE", "[]", "Home,Away"] {
        check(text, Err("no games"));
    }
}

#[test]
fn a_title_or_a_weekday_does_not_pass_for_players() {
    check("Owls vs Cats\n\nKim & Lou vs Max & Noa", Err("line 1: `Owls vs Cats` may be a title"));
    check("Oz vs Pia\nKim & Lou vs Max & Noa", Ok("Oz/Pia; Kim+Lou/Max+Noa"));
    check("Oz vs Pia\n\nKim vs Max", Ok("Oz/Pia; Kim/Max"));
    check("Monday Kim vs Max", Err("does not read as names"));
}

#[test]
fn a_title_with_figures_is_no_result() {
    let table = "Home,Away,Score\nKim,Max,2-1\nOz,Kim,0-1";
    let lines = "Kim 2-1 Max\nOz 0-1 Kim";
    for title in ["Under 12 Section 2", "12 Players 3 Courts", "First to 11 Best of 5"] {
        for games in [table, lines] {
            check(&format!("{title}\n\n{games}"), Ok("Kim/Max; Oz/Kim"));
        }
    }
    for title in ["League 24/25 Division One", "Next week 7-9 Main Hall"] {
        check(&format!("{title}\n{table}"), Ok("Kim/Max; Oz/Kim"));
        check(&format!("{title}\n\n{lines}"), Err("may be a title"));
    }
}

#[test]
fn a_score_may_stand_between_the_sides() {
    for score in [
        "6-2",
        "6 - 2",
        "6:2",
        "21:15",
        "2-1 (1-0)",
        "6-2, 7-6(5)",
        "½-½",
        "3-4 pen. 1-1 a.e.t.",
        "\t6-2\t",
    ] {
        check(&format!("Sat May/3 19.30 Kim & Lou {score} Max & Noa @ Town Hall, Ely"), DOUBLES);
    }
    check("Owls 1-0 Cats\n  (Kim 12', Lou 45+1'; Max 90+2')", Ok("Owls/Cats"));
    check("Open 9-5 daily", Err("no games"));
}

#[test]
fn a_verb_or_a_dash_may_divide_the_sides() {
    for divider in ["beat", "lost to", "d.", "x", "-"] {
        check(&format!("Kim & Lou {divider} Max & Noa 6-2"), DOUBLES);
    }
    check("Kim vs Max 6-2\nOz beat Pia\nOz - Kim 1-0", Ok("Kim/Max; Oz/Pia; Oz/Kim"));
    check("Kim vs Max\nMax thrashed Kim", Err("line 2"));
    check("Darts - Town Hall", Err("no games"));
}
