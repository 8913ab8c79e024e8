//! The columns that a user can choose the sides from.

use club_files::{Options, outline, read};

#[track_caller]
fn check(file: impl AsRef<[u8]>, headings: &[&str]) {
    let found = outline(file, &Options::default()).unwrap().columns;
    assert_eq!(found.iter().map(|column| &column.heading).collect::<Vec<_>>(), headings);
}

#[test]
fn tables_and_json_have_columns_and_lines_have_none() {
    check("Spring league\nHome;Away;Sub\nAna;Bo;Cy\n", &["Home", "Away", "Sub"]);
    check("| **Home** | Away |\n|---|---|\n| Ana | Bo |\n", &["Home", "Away"]);
    let json =
        r#"{"players": [{"name": "Ana"}], "games": [{"home": "Ana", "away": "Bo", "sub": "Cy"}]}"#;
    check(json, &["home", "away", "sub"]);
    check("Ana vs Bo\n", &[]);
}

#[test]
fn a_workbook_has_the_columns_that_were_read_as_its_sides() {
    let file = include_bytes!("night.xls");
    let reading = read(file, &Options::default()).unwrap();
    let found = outline(file, &Options::default()).unwrap().columns;
    let first_side = &reading.side_columns()[0];
    assert!(found.iter().any(|column| first_side.starts_with(&column.heading)), "{found:?}");
}

#[test]
fn an_error_gives_its_columns_apart_from_its_headline() {
    let mut options = Options::default();
    options.sides = vec!["Home".into(), "Guest".into()];
    let error = read("Home,Away\nAna,Bo\n", &options).unwrap_err();
    assert_eq!(error.headline(), "line 1: there is no column `Guest` among these:");
    assert_eq!(error.columns()[1].samples, ["Bo"]);
}
