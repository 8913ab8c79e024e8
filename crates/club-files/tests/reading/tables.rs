//! CSV, TSV and Markdown.

use crate::check::{DOUBLES, check, check_doubts, check_with, reading, sides};

#[test]
fn headings_name_a_column_for_each_player() {
    for header in [
        "A1,A2,B1,B2",
        "Winner 1,Winner 2,Loser 1,Loser 2",
        "T1P1,T1P2,T2P1,T2P2",
        "red_defense,red_offense,black_defense,black_offense",
        "Home,Home,Away,Away",
        "Home,Home Partner,Away,Away Partner",
        "Player,Teammate,Opponent 1,Opponent 2",
        "player_A1,player_A2,player_B1,player_B2",
        "Player,Partner,Opponent 1,Opponent 2",
        "homePlayer1,homePlayer2,awayPlayer1,awayPlayer2",
    ] {
        for separator in [",", ";", "\t", "|"] {
            check(&format!("{header}\nKim,Lou,Max,Noa").replace(',', separator), DOUBLES);
        }
    }
    check("Player 1,Player 2,Winner\n\"Wu, J\",'=Max,Max", Ok("Wu, J/=Max"));
    check("Player 1, Player 2\nKim, \"Wu, J\"", Ok("Kim/Wu, J"));
}

#[test]
fn scores_results_and_team_names_are_not_sides() {
    check("Home Team,Home Score,Away Score,Away Team\nKim/Lou,1,2,Max/Noa", DOUBLES);
    check("#,Team A,,Team B,Winner\n1,Kim & Lou,vs,Max & Noa,Team A", DOUBLES);
    check("Team A\tvs\tTeam B\nKim & Lou\tvs\tMax & Noa", DOUBLES);
    check("Red,Red 1,Red 2,Blue,Blue 1,Blue 2\nOwls,Kim,Lou,Cats,Max,Noa", DOUBLES);
}

#[test]
fn titles_repeated_headers_and_totals_are_passed_over() {
    let text = "sep=;\nOwls vs Cats\n\nHome;Away;Pts\nKim;Max;1\nWeek 2;;\n\
                Pts;Home;Away\n2;Lou;Noa;\nTotal;;3\n";
    check(text, Ok("Kim/Max; Lou/Noa"));
    let reading = reading(text);
    assert_eq!(
        reading.source.layout.to_string(),
        "a table separated by semicolons, header on line 4"
    );
    assert_eq!(reading.side_columns(), ["Home", "Away"]);
    assert_eq!(reading.passed_over, [1, 2, 6, 7, 9]);
}

#[test]
fn a_line_break_in_a_cell_divides_partners_and_counts_as_a_line() {
    check("Home,Away\n\"Kim\nLou\",\"Max &\nNoa\"", DOUBLES);
    check("Home,Away\n\"Kim\nLou\",Max\n\nOz,oz", Err("line 5"));
}

#[test]
fn a_row_may_hold_several_courts() {
    check("Home,Away,Home,Away\nKim,Max,Lou,Noa\nKim,Noa", Ok("Kim/Max; Lou/Noa; Kim/Noa"));
    check("Time,Board 1,Board 2,Notes\n7pm,Kim v Max,Lou v Noa,us vs them", Ok("Kim/Max; Lou/Noa"));
    check("Week,Match\n1,\"Kim, Lou vs Max, Noa\"", DOUBLES);
    check("Week | Match\n---|---\n1 | **Kim & Lou** vs Max & Noa", DOUBLES);
}

#[test]
fn a_spreadsheet_error_does_not_begin_a_comment() {
    check("Week,Home,Away\n# Oz, Pia, Rex\n#REF!,Kim 🎯,Max", Ok("Kim 🎯/Max"));
}

#[test]
fn lines_may_follow_a_table() {
    check("Home,Away\nKim,Max\nBye: Oz, Pia\n\"vs\" v \"6-2\"", Ok("Kim/Max; vs/6-2"));
}

#[test]
fn a_bye_column_adds_its_people() {
    let reading = reading("Home,Away,Sitting out\nKim,Max,\"Oz, Pia\"");
    assert_eq!(reading.roster().len(), 4);
}

#[test]
fn unclear_sides_are_refused() {
    for header in [
        "Player 1,Player 2,Player 3,Player 4",
        "A,B,C,D",
        "N,S,E,W",
        "Oz,Pia,Rex,Sue",
        "Home,,Away,",
    ] {
        check(&format!("{header}\nKim,Lou,Max,Noa"), Err("the sides are not clear"));
    }
    check("N,S,E,W\n1,2,3,4", Err("the sides are not clear"));
}

#[test]
fn chosen_columns_are_found_by_name_or_number() {
    let text = "Bridge,2026\nN,E,S,W\nKim,Max,Lou,Noa";
    check_with(&sides(&["n, s", "2,4"]), text, DOUBLES);
    check_with(&sides(&["N", "Dummy"]), "N,S\nKim,Max", Err("no column `Dummy`"));
    check_with(&sides(&["N", "1"]), text, Err("twice"));
    check_with(&sides(&["N"]), text, Err("only one"));
}

#[test]
fn a_game_is_not_taken_for_the_header() {
    check("Red,Blue\nBlue,Green", Err("the sides are not clear"));
    check_with(&sides(&["1", "2"]), "Kim,Max\nKim,Lou", Ok("Kim/Max; Kim/Lou"));
}

#[test]
fn a_header_is_not_made_a_game_where_markdown_marks_it() {
    let mut options = sides(&["1", "2"]);
    options.no_header = true;
    check_with(&options, "|Home|Away|\n|-|-|\n|Kim|Max|", Ok("Kim/Max"));
}

#[test]
fn a_damaged_row_is_an_error() {
    for row in ["Kim,", "Oz & Pia,", "Oz,Pia,Rex", "\"Oz,Pia\nRex,Sue", "Oz,6-2"] {
        check(&format!("Home,Away\nKim,Max\n{row}\nMax,Kim"), Err("line 3"));
    }
    check("Week,Match\n1,Kim v Max\n2,Kim - Max", Err("line 3"));
    check("Match,Result\nKim v Max,2-1\nOwls at Cats,0-1", Err("line 3"));
}

#[test]
fn a_lone_name_under_a_side_is_half_a_game() {
    check("Home,Away\nKim,Max\nNoa,", Err("line 3: `Noa,` lacks a side"));
    check("Home,Away\n,7\n1,2", Err("line 2"));
    check("Home,Away\nKim,Max\nFinal,\nKim,Noa", Ok("Kim/Max; Kim/Noa"));
}

#[test]
fn scores_under_the_players_headings_are_not_a_second_court() {
    check("Home,Away,Home,Away\nKim,Max,6,2", Ok("Kim/Max"));
    check_with(&sides(&["1", "2"]), "Home,Away,Home,Away\nKim,Max,6,2", Ok("Kim/Max"));
}

#[test]
fn an_unheaded_column_of_row_numbers_is_no_partner() {
    check("Home,Away,\nKim,Max,1", Ok("Kim/Max"));
    check_doubts("Home,Away,\nKim,Max,Oz", &["line 1: left out what is under `column 3`"]);
}

#[test]
fn results_odds_and_countries_are_not_sides() {
    check(
        "HomeTeam,AwayTeam,FTR,HTR,B365H,B365A\nOwls,Cats,A,D,2.1,3.5\nCats,Bats,D,A,1.1,9.0",
        Ok("Owls/Cats; Cats/Bats"),
    );
    check("winner_name,winner_nat,loser_name,loser_nat\nKim,Peru,Max,Chile", Ok("Kim/Max"));
    check("Team 1,Team 2,Player1,Player2\nKim & Lou,Max & Noa,1,2", DOUBLES);
    check("Home,Home,Away,Away\nKim,6,Max,2", Ok("Kim/Max"));
}

#[test]
fn people_on_both_sides_of_a_result_are_opponents() {
    check("Name;Rtg;Result;Name;Rtg\nWu, Kim;1500;1 - 0;Wu, Max;1400", Ok("Wu, Kim/Wu, Max"));
    check("Player 1,Player 2,,Player 3,Player 4\nKim,Lou,vs,Max,Noa", DOUBLES);
    check("Player 1,Player 2,vs,Player 1,Player 2\nKim,Lou,vs,Max,Noa", DOUBLES);
}

#[test]
fn a_heading_that_may_cover_two_columns_is_asked_about() {
    let text = "Home,,Away,\nKim,Lou,Max,Noa";
    check(text, Err("the sides are not clear"));
    check_with(&sides(&["1,2", "3,4"]), text, DOUBLES);
}

#[test]
fn standings_below_the_games_are_passed_over() {
    let text = "Home,Away\nKim,Max\n\nName,Points\nKim,3\nMax,0\n\nRound,Black,White\n2,Oz,Kim";
    check(text, Ok("Kim/Max; Oz/Kim"));
    assert_eq!(reading(text).passed_over, [4, 5, 6, 8]);
}

#[test]
fn a_venue_in_the_first_game_does_not_make_it_a_header() {
    check_with(&sides(&["2", "3"]), "Main Court,Kim,Max\nMain Court,Kim,Oz", Ok("Kim/Max; Kim/Oz"));
}
