//! Games are added in a file's own encoding, line ends and layout, or not at all.

use club_files::{Options, append, check_appended};

fn added(file: impl AsRef<[u8]>, first: &[&str], second: &[&str]) -> Result<Vec<u8>, String> {
    let games = [[first.to_vec(), second.to_vec()]];
    append(file.as_ref(), &games, &Options::default()).map_err(|error| error.to_string())
}

#[track_caller]
fn check(file: &str, expected: &str) {
    let bytes = added(file, &["Kim", "Wu, J"], &["=Oz"]).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), expected, "after {file:?}");
}

#[test]
fn games_are_added_in_the_layout_of_the_file() {
    check("Kim v Max", "\nKim & \"Wu, J\" vs \"=Oz\"\n");
    check("Round 1\r\nKim v Max\r\n", "\r\n# More games\r\nKim & \"Wu, J\" vs \"=Oz\"\r\n");
    check("No\tA1\tA2\tPts\tB1\tB2\n1\tKim\tLou\t3\tMax\tNoa\n", "\tKim\tWu, J\t\t'=Oz\t\n");
    check("Home;Away\nKim;Max\n", "\"Kim & \"\"Wu, J\"\"\";\"'\"\"=Oz\"\"\"\n");
    check("|Round|Court 1|\n|-|-|\n|1|Kim v Max|\n", "|  | Kim & \"Wu, J\" vs \"=Oz\" |\n");
}

#[test]
fn the_header_comes_again_where_the_table_has_ended() {
    let row = |file| String::from_utf8(added(file, &["Kim"], &["Oz"]).unwrap()).unwrap();
    assert_eq!(row("Home,Away\nKim,Max\n\nName,Points\nKim,3\n"), "\nHome,Away\nKim,Oz\n");
    assert_eq!(
        row("|Home|Away|\n|-|-|\n|Kim|Max|\n\nBye now\n"),
        "\n| Home | Away |\n|---|---|\n| Kim | Oz |\n"
    );
}

#[test]
fn games_are_added_in_the_encoding_of_the_file() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf_16 = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        assert_eq!(
            added(utf_16("\u{feff}Kim v Max\r\n"), &["王"], &["Max"]),
            Ok(utf_16("王 vs Max\r\n"))
        );
    }
    assert_eq!(added(b"Zo\xEB v Max\r", &["Zoë"], &["Oz"]).unwrap(), b"Zo\xEB vs Oz\r");
    assert!(added(b"Zo\xEB v Max\n", &["王"], &["Oz"]).unwrap_err().contains("has no '王'"));
}

#[test]
fn what_would_not_read_back_is_refused() {
    assert!(added("[[1, 2]]", &["1"], &["3"]).unwrap_err().contains("cannot be added"));
    // Another game of singles would make it unclear whether these are partners.
    let refusal = added("A & B v C\nC v D\n", &["C"], &["E"]).unwrap_err();
    assert!(refusal.contains("would not read back"));

    let games = [[vec!["Zoë"], vec!["Oz"]]];
    let check =
        |file: &[u8]| check_appended(file, "Zoë vs Oz\n".as_bytes(), &games, &Options::default());
    assert!(check("Zoë vs Max\n".as_bytes()).is_ok());
    assert!(check(b"Zo\xEB vs Max\n").is_err() && check(b"Kim vs Max").is_err());
}
