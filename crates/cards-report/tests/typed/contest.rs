//! The input of the pairs puzzle.

use cards_report::pairs::solve;
use proptest::prelude::*;
use puzzles::pairs::Meetings;

use crate::numbers_in;

#[test]
fn every_form_gives_the_same_games() {
    let forms = [
        "4\n2\n1 2 3 4,4 3 1 2\n",
        "4 2\n1 2 3 4 , 4 3 1 2,",
        "\n4\n\n2\n1 2 3 4\n\n4\t3\t1\t2",
        "4,,,\n2,,,\n1,2,3,4\n4, 3, 1, 2",
        "4\n2\n[[1,2,3,4],\n [4, 3, 1, 2]]",
    ];
    for form in forms {
        let solution = solve(form, 9).unwrap();
        assert_eq!(solution.games, 2, "{form}");
        assert!(solution.missing.pairs().eq([["1", "2"], ["3", "4"]]), "{form}");
    }
}

#[test]
fn an_error_names_the_game_and_the_value() {
    for (text, message) in [
        ("", "there is no input"),
        ("4", "the number of games is missing"),
        ("four 1", "the number of players: `four` cannot be read"),
        ("2 2 1 2,2 x", "game 2: `x` cannot be read"),
        ("2 2 1 2,2", "game 2 is missing player 1"),
        ("2 1 1 2,2 1", "the input declares 1 game but holds 2"),
        ("2 1000000000000000 1 2", "the input declares 1000000000000000 games but holds 1"),
        ("4294967298 0", "the number of players: 4294967298 players are past the limit"),
    ] {
        let error = solve(text, 9).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn written_games_are_read_and_damage_to_them_loses_no_number(
        games in prop::collection::vec(Just(vec![1u32, 2, 3, 4]).prop_shuffle(), 0..4),
        form in prop::sample::select(vec!["X,", "X\n", "[X]"]),
        damage in "[12 ,\n\\[\\]]{1,3}|\\PC",
        place: prop::sample::Index,
    ) {
        let mut text = format!("4\n{}\n", games.len());
        for game in &games {
            text += &form.replace('X', &Vec::from_iter(game.iter().map(u32::to_string)).join(" "));
        }
        let expected = Meetings::from_halves(4, &games)?;
        let names = expected.missing().map(|(a, b)| [a.to_string(), b.to_string()]);
        prop_assert!(solve(&text, 9)?.missing.pairs().eq(names));

        text.insert_str(place.index(text.len() + 1), &damage);
        if let Ok(read) = solve(&text, 9) {
            prop_assert_eq!(2 + read.players as usize * read.games, numbers_in(&text));
        }
    }
}
