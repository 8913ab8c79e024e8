//! Rounds are gathered from a file, and written so that they read back.

use club_files::{NamedRound, Reading, write_round, write_rounds_csv};
use proptest::prelude::*;

use crate::check::reading;

/// Each round as its label, the first player of each game, and who rests.
fn outline(reading: &Reading) -> Vec<String> {
    let name = |player: &u32| reading.roster().name(*player);
    let mut outline = Vec::new();
    for round in reading.rounds().unwrap() {
        let first: Vec<&str> =
            round.games.iter().map(|game| name(&game.sides().next().unwrap()[0])).collect();
        let resting: Vec<&str> = round.resting.iter().map(name).collect();
        outline.push(format!("{}: {} / {}", round.label, first.join(" "), resting.join(" ")));
    }
    outline
}

#[test]
fn numbered_rounds_and_courts_are_put_in_order() {
    let by_court =
        "Court,Round,Home,Away,Bye\n2,10,Cy,Di,\n2,9,Bo,Di,Eli\n1,10,Ana,Bo,\n1,9,Ana,Cy,";
    assert_eq!(outline(&reading(by_court)), ["9: Ana Bo / Eli", "10: Ana Cy / "]);
}

#[test]
fn the_same_round_on_two_dates_is_two_rounds_whose_rests_are_not_known() {
    let sheet = reading("Date,Round,Home,Away,Bye\n2026-03-01,1,Ana,Bo,Cy\n2026-03-08,1,Cy,Ana,Bo");
    assert_eq!(outline(&sheet), ["1: Ana / ", "1: Cy / "]);
    assert!(!sheet.lists_rests());
}

#[test]
fn a_game_in_no_round_is_named() {
    let error = reading("Ana vs Bo\nRound 2\nAna vs Cy").rounds().unwrap_err();
    assert_eq!(error.line, 1);
}

#[test]
fn a_file_lists_its_rests_even_if_it_says_that_nobody_rests() {
    assert!(!reading("Round 1\nAna vs Bo").lists_rests());
    assert!(reading("Round 1\nAna vs Bo\nBye: nobody").lists_rests());
    assert!(reading("Round 1\nAna vs Bo\nCy vs BYE").lists_rests());
    assert!(reading(r#"{"rounds":[{"games":[[["Ana"],["Bo"]]],"resting":[]}]}"#).lists_rests());
}

const AWKWARD: [&str; 16] = [
    "Ana",
    "bo",
    "7",
    "12",
    "=Eve",
    "Lee, K",
    "Hill & Dale",
    "Round 2",
    "Court 1",
    "Bye",
    "nobody",
    "李明",
    "O'Neil",
    "a\"b\\",
    "cancelled",
    "x\u{1b}[2J",
];

proptest! {
    #[test]
    fn written_rounds_read_back_with_the_same_names_and_rests(
        orders in prop::collection::vec(Just(AWKWARD.to_vec()).prop_shuffle(), 1..4),
        team_size in 1..=3usize,
        courts in 1..=2usize,
        rests in 0..4usize,
    ) {
        let mut rounds = Vec::new();
        for order in &orders {
            let (playing, others) = order.split_at(2 * team_size * courts);
            let mut round = NamedRound::default();
            for game in playing.chunks(2 * team_size) {
                round.games.push([game[..team_size].to_vec(), game[team_size..].to_vec()]);
            }
            round.resting = others[..rests].to_vec();
            round.away = others[rests..].to_vec();
            rounds.push(round);
        }
        let mut text = Vec::new();
        for (number, round) in (1..).zip(&rounds) {
            write_round(&mut text, number, round)?;
        }
        let mut csv = Vec::new();
        write_rounds_csv(&mut csv, &rounds)?;

        for file in [text, csv] {
            let file = String::from_utf8(file)?;
            let sheet = reading(&file);
            let names = |players: &[u32]| -> Vec<&str> {
                players.iter().map(|&player| sheet.roster().name(player)).collect()
            };
            prop_assert!(sheet.lists_rests(), "{file}");
            prop_assert_eq!(sheet.rounds()?.len(), rounds.len(), "{}", file);
            for (read, written) in sheet.rounds()?.iter().zip(&rounds) {
                let games: Vec<Vec<Vec<&str>>> =
                    read.games.iter().map(|game| game.sides().map(names).collect()).collect();
                prop_assert_eq!(&games, &written.games, "{}", file);
                let resting = names(&read.resting);
                prop_assert_eq!(resting.len(), rests, "{}", file);
                prop_assert!(written.resting.iter().all(|name| resting.contains(name)), "{file}");
            }
        }
    }
}

#[test]
fn only_a_night_that_is_carried_on_keeps_those_who_never_came() {
    let text = "Round 1\nAna vs Bo\nBye: nobody\n# Not here: Cy, \"Wu, J\"\n";
    let json =
        r#"{"rounds": [{"games": [[["Ana"], ["Bo"]]], "resting": [], "absent": ["Cy", "Wu, J"]}]}"#;
    for sheet in [text, json] {
        let options = club_files::Options::default();
        assert_eq!(club_files::read(sheet, &options).unwrap().roster().len(), 2);
        let night = club_files::read_night(sheet, &options).unwrap();
        assert_eq!([night.roster().name(3), night.roster().name(4)], ["Cy", "Wu, J"]);
    }
}
