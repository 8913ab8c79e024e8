//! What holds for any names and for any text.

use proptest::prelude::*;
use proptest::sample::select;

use club_files::{Options, Roster, read, write_csv, write_line};
use proptest::test_runner::RngSeed;
use user_text::key;

use crate::check::{named, sides};

/// Pieces that mean something to a reader, set apart by `~`.
const PIECES: &str = "vs~v~V~and~Bye~TBD~6-2~#1~#~1~2~30~A & B~Wu, J~\"~'~\\~\\n~:~|~;~,~\t~\n~\
    (~ ~ ~ ~)~[~]~{~=Eve~-~+~/~*~.~李明~é~Player~Player 3~R2~Court~A~Final~Monday~Home~Away~Total~at~x~Kim~\
    Team 1 Player 1~Team 2 Player 1~Game~7pm~1.~FC~May~Sat~cancelled~#N/A~beat~_~**~`~\u{1b}~\u{202e}~\u{feff}~🎾";

fn text(most_pieces: usize) -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('~').collect::<Vec<_>>());
    let glue = select(vec!["", " "]);
    (prop::collection::vec(piece, 1..=most_pieces), glue).prop_map(|(all, glue)| all.join(glue))
}

/// Everyone plays each game, from a different first player on.
fn plan(roster: &Roster) -> Vec<[Vec<&str>; 2]> {
    let count = roster.len();
    let game = |first| {
        let mut names: Vec<_> = (0..count).map(|n| roster.name((first + n) % count + 1)).collect();
        [names.split_off(names.len() / 2), names]
    };
    (0..count).map(game).collect()
}

fn written(games: &[[Vec<&str>; 2]]) -> [Vec<u8>; 3] {
    let (mut lines, mut csv) = (b"# A plan, in short\n".to_vec(), Vec::new());
    for [first, second] in games {
        write_line(&mut lines, [first, second]).unwrap();
    }
    write_csv(&mut csv, games).unwrap();
    let json = serde_json::json!({"games": games, "lower_bound": 3, "seed": "7"});
    [lines, csv, json.to_string().into_bytes()]
}

#[test]
fn ordinary_names_are_written_without_quotes() {
    let [lines, csv, _] = written(&[[vec!["Zoë K.", "Player 3"], vec!["7", "O'Hara", "=Max"]]]);
    assert!(lines.ends_with("\nZoë K. & Player 3 vs 7 & O'Hara & \"=Max\"\n".as_bytes()));
    assert!(csv.ends_with("Team 2 Player 3\n1,Zoë K.,Player 3,7,O'Hara,'=Max\n".as_bytes()));
}

#[test]
fn separators_inside_quoted_names_do_not_make_a_table() {
    for sign in [';', ',', '|'] {
        let names = ["A@", "%B", "%_B%", "W@71"].map(|name| name.replace('%', &sign.to_string()));
        let [a, b, c, d] = names.each_ref().map(String::as_str);
        let games = [[vec![a, b], vec![c, d]], [vec![a, c], vec![b, d]]];
        let [lines, ..] = written(&games);
        assert_eq!(named(&read(lines, &Options::default()).unwrap()), games);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_plan_reads_back_with_the_same_names(names in prop::collection::vec(text(3), 2..7)) {
        let mut roster = Roster::default();
        for name in names.iter().filter(|name| !key(name).is_empty()) {
            roster.add(name).unwrap();
        }
        prop_assume!(roster.len() > 1);
        let games = plan(&roster);
        for bytes in written(&games) {
            let text = String::from_utf8(bytes).unwrap();
            let reading = read(&text, &Options::default());
            let reading = reading.map_err(|e| TestCaseError::fail(format!("{e} in\n{text}")))?;
            prop_assert_eq!(&named(&reading), &games, "in\n{}", text);
        }
    }
}

proptest! {
    // A text that is refused does not count as a case, and too many refusals fail the test.
    #![proptest_config(ProptestConfig {
        cases: 2000,
        max_global_rejects: 4000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_games_or_an_error(
        start in select(vec!["", "Home,Away\n", "Kim vs Max\n", "Round|Court\n1|a v b\n"]),
        text in text(30),
        bytes in prop::collection::vec(any::<u8>(), 0..20),
    ) {
        let mut readings = Vec::new();
        for text in [format!("{start}{text}").into_bytes(), bytes] {
            for mut options in [Options::default(), sides(&["1", "2"])] {
                options.skip_invalid = true;
                options.planned = true;
                if let Ok(reading) = read(&text, &options) {
                    readings.push(reading);
                }
            }
        }
        prop_assume!(!readings.is_empty());
        for reading in &readings {
            let games = named(reading);
            let is_game = |game: &Vec<Vec<&str>>| game.len() > 1 && !game.contains(&vec![]);
            prop_assert!(!games.is_empty() && games.iter().all(is_game));
        }
    }
}
