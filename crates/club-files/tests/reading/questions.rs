//! Where two readings differ in who played, the reader asks, and each answer gives its reading.

use club_files::{Names, Options, Remedy, read};

use crate::check::{check_with, options, sides};

#[track_caller]
fn remedies(text: &str) -> Vec<Remedy> {
    read(text, &Options::default()).expect_err(text).remedies()
}

#[test]
fn a_side_that_may_be_one_name_or_partners_is_asked_about() {
    for (text, whole, split) in [
        ("Fox & Hound v Owls 2-1", "Fox & Hound/Owls", "Fox+Hound/Owls"),
        ("Home;Away\nAsh, Kim;Elm, Max", "Ash, Kim/Elm, Max", "Ash+Kim/Elm+Max"),
        (
            "Kim Lou v Max Noa\nKim Max v Lou Noa",
            "Kim Lou/Max Noa; Kim Max/Lou Noa",
            "Kim+Lou/Max+Noa; Kim+Max/Lou+Noa",
        ),
    ] {
        assert_eq!(remedies(text), [Remedy::WholeNames, Remedy::SplitNames]);
        check_with(&options(|options| options.names = Names::Whole), text, Ok(whole));
        check_with(&options(|options| options.names = Names::Split), text, Ok(split));
    }
}

#[test]
fn a_shared_surname_is_no_line_up() {
    let text = "Kim Wu v Max Wu\nKim Li v Max Li\nKim Wu v Kim Li";
    check_with(&Options::default(), text, Ok("Kim Wu/Max Wu; Kim Li/Max Li; Kim Wu/Kim Li"));
}

#[test]
fn a_name_that_is_another_with_something_added_is_asked_about() {
    for other in ["Max b", "U11 Max", "Max 6", "Max (B)"] {
        let text = format!("Kim vs Max\nLou vs {other}");
        assert_eq!(remedies(&text), [Remedy::WholeNames]);
        let games = format!("Kim/Max; Lou/{other}");
        check_with(&options(|options| options.names = Names::Whole), text, Ok(&games));
    }
}

#[test]
fn a_letter_in_brackets_may_mark_the_venue_or_the_winner() {
    assert_eq!(remedies("Owls (H) v Cats\nBats v Owls (A)"), [Remedy::WholeNames]);
    check_with(&Options::default(), "Kim (S) v Kim (M)", Ok("Kim (S)/Kim (M)"));
}

#[test]
fn a_column_with_the_same_people_as_the_sides_is_asked_about() {
    let text = "Home,Away,Buddy\nKim,Max,Oz\nOz,Max,Kim";
    let error = read(text, &Options::default()).unwrap_err();
    let detected: Vec<_> = error.columns().iter().map(|column| column.side).collect();
    assert_eq!(detected, [Some(1), Some(2), None]);
    check_with(&sides(&["Home", "Away"]), text, Ok("Kim/Max; Oz/Max"));
    check_with(&sides(&["Home,Buddy", "Away"]), text, Ok("Kim+Oz/Max; Oz+Kim/Max"));
}

#[test]
fn a_top_row_that_may_be_a_game_is_asked_about() {
    let text = "Kim,Max\nLou,Noa";
    let mut options = sides(&["1", "2"]);
    let remedies = read(text, &options).unwrap_err().remedies();
    let [Remedy::NoHeader, Remedy::ChooseSides(Some(headings))] = &remedies[..] else { panic!() };
    options.no_header = true;
    check_with(&options, text, Ok("Kim/Max; Lou/Noa"));
    options.no_header = headings.no_header;
    options.sides.clone_from(&headings.sides);
    check_with(&options, text, Ok("Lou/Noa"));
}

#[test]
fn rows_that_may_be_half_a_game_each_are_asked_about() {
    for text in [
        "Game,Player 1,Player 2\n1,Kim,Lou\n1,Max,Noa\n2,Kim,Max\n2,Lou,Noa",
        "Player,Opponent\nKim,Max\nMax,Kim\nKim,Oz\nOz,Kim",
        "match,player,team\n7,Kim,Owls\n7,Max,Cats\n8,Kim,Owls\n8,Oz,Cats",
    ] {
        assert_eq!(remedies(text), [Remedy::ChooseSides(None)]);
    }
}
