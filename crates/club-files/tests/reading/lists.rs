//! Lists of names as people paste and keep them.

use club_files::{ListOptions, read_list};

const FOUR: Result<&str, &str> = Ok("Ana María|Bo|Cy de Vries|Di");

#[track_caller]
fn check(text: &str, expected: Result<&str, &str>) {
    check_column(text, None, expected);
}

/// Expects the names between bars, or an error that holds the given words.
#[track_caller]
fn check_column(text: &str, column: Option<&str>, expected: Result<&str, &str>) {
    let mut options = ListOptions::default();
    options.column = column.map(String::from);
    match (read_list(text, &options), expected) {
        (Ok(roster), Ok(expected)) => {
            let names: Vec<&str> = (1..=roster.len()).map(|player| roster.name(player)).collect();
            assert_eq!(names.join("|"), expected, "in {text:?}");
        }
        (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{text:?}: {error}"),
        (got, _) => panic!("in {text:?}: expected {expected:?}, got {got:?}"),
    }
}

#[test]
fn a_name_stands_on_each_line_or_between_commas() {
    check("\u{feff}Ana María\r\n\r\n Bo \r\n# not Eli\r\nCy de Vries\r\nDi", FOUR);
    check("Who is coming:\nAna María,\nBo,\nCy de Vries,\nDi", FOUR);
    check("Tuesday\n\nName\nAna María\nBo\nCy de Vries\nDi", FOUR);
    check("Tonight: Ana María, Bo, Cy de Vries and Di\n", FOUR);
    check(r#"["Ana María", "Bo", "Cy de Vries", "Di"]"#, FOUR);
    check("```\nAna María\nBo\n\nCy de Vries\nDi\n```", FOUR);
    check("| Ana María | Bo | Cy de Vries | Di |", FOUR);
    check(r#"["vs", "Bye", "Bo & Di"]"#, Ok("vs|Bye|Bo & Di"));
    check("7\n8\n9", Ok("7|8|9"));
}

#[test]
fn a_comment_may_stand_straight_above_the_header() {
    check("# Tuesday\nName,Level\nAna María,3\nBo,2\nCy de Vries,3\nDi,1", FOUR);
}

#[test]
fn numbers_bullets_titles_and_free_places_are_no_names() {
    check("1. Ana María\n2) Bo\n3 - Cy de Vries\n4 Di", FOUR);
    check("Padel, Tuesday 7pm\n1.\u{2060} Ana María\n2.Bo\n3. Cy de Vries\n4. Di\n5.\n6.", FOUR);
    check("Players\n- Ana María\n- Bo\n* Cy de Vries\n• Di", FOUR);
    check("1.\tAna María\n2.\tBo\n3.\tCy de Vries\n4.\tDi", FOUR);
}

#[test]
fn names_above_a_word_that_could_be_a_heading_are_not_dropped() {
    check("Ana\nBo\nCy\nPlayer\nDi", Ok("Ana|Bo|Cy|Player|Di"));
}

#[test]
fn a_comma_may_be_part_of_a_name() {
    check("Lee, K\nWu, J\nBo", Ok("Lee, K|Wu, J|Bo"));
    check("Lee, K", Ok("Lee, K"));
    check("Lee, Bo", Ok("Lee|Bo"));
    check("Name\nLee, K\nWu, J", Ok("Lee, K|Wu, J"));
    check("Name,Level\n\"Lee, K\",3\n'=Eve,4", Ok("Lee, K|=Eve"));
    check("\"Lee, K\", Bo", Ok("Lee, K|Bo"));
    check("\"A;1\"\n\"B;2\"\n\"O\"\"Neil\"", Ok("A;1|B;2|O\"Neil"));
}

#[test]
fn a_table_has_a_column_of_names() {
    check("Level;Name\n3;Ana María\n3;Bo\n;;\n4;Cy de Vries\n2;Di\nTotal;12", FOUR);
    check("Players\n#,Player,Club\n1,Ana María,X\n2,Bo,Y\n3,Cy de Vries,X\n4,Di,Z\n5,,", FOUR);
    check("Last name\tFirst name\nMaría\tAna\n\tBo\nde Vries\tCy\n\tDi", FOUR);
    check("| Name |\n|---|\n| **Ana María** |\n| Bo |\n| Cy de Vries |\n| Di |", FOUR);
    check("Ana María,3.5,a@x.org\nBo,4,b@x.org\nCy de Vries,3,\nDi,2,", FOUR);
}

#[test]
fn the_column_can_be_chosen() {
    let table = "Pelaaja,Seura\nAna,X\nBo,Y";
    check(table, Err("which of these columns has the names"));
    check_column(table, Some("pelaaja"), Ok("Ana|Bo"));
    check_column("Ana,X\nBo,X", Some("1"), Ok("Ana|Bo"));
    check_column(table, Some("Nimi"), Err("there is no column `Nimi`"));
    check_column(table, Some("3"), Err("there is no column `3`"));
}

#[test]
fn what_leaves_the_list_unclear_is_refused() {
    check("Oakfield\n\nAna\nBo\nCy", Err("line 1: `Oakfield` may be a player or not"));
    check("Ana,Coach\nBo,Player\nCy,Guest", Err("which of these columns"));
    check("Ana\nBo\nANA", Err("line 3: `ANA` is on the list twice"));
    check("1. Ana\n2. Bo\nUp next\n3. Cy", Err("line 3: `Up next` may be a player or not"));
    check("Ana\nBo\nOthers:\nCy", Err("line 3: `Others:` may be a player or not"));
    check("Venue: Oak Hall\nAna\nBo", Err("line 1: `Venue: Oak Hall` may be a player or not"));
    check("1. Ana\n2. Bo (dropped out, sorry)", Err("line 2: `Bo (dropped out, sorry)` may be"));
    check("Ana\nBo, Cy, Di\nEli", Err("line 2: `Bo, Cy, Di` may be more than a name"));
    check("Ana vs Bo\nCy vs Di", Err("line 1: `Ana vs Bo` may be more than a name"));
    check("Name,Club\nAna,X\n,Y", Err("line 3: a name is blank"));
    check("Name,Level\nAna,3\n#N/A,4", Err("line 3: `#N/A` is a spreadsheet's error"));
    check("\n# nobody\n", Err("no names found"));
    check(r#"{"games": []}"#, Err("no names found"));
}
