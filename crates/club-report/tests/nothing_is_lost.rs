//! After any run of changes, saves and openings, in any form, played rounds and scores are as they were.

use cards_report::write_json;
use club_files::{Options, Score};
use club_report::{
    Absence, Change, Context, Evening, History, NightRequest, PlannedNight, Players,
};
use club_report::{Club, Ranking, Rename, Report, Settling, Sheet, Table};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

const NAMES: [&str; 29] = [
    "Ana",
    "Bo",
    "Bo (2)",
    "Cy",
    "Wu, J",
    "Hill & Dale",
    "=Eve",
    "Fay at",
    "Gus Round V",
    "Court 1",
    "李明",
    "7",
    "21-15",
    "nobody",
    "Bye",
    "vs",
    "#1",
    "O'Neil",
    "\"Q\"",
    "Di won",
    "W",
    "a | #b",
    "cancelled",
    "Mary Ann",
    "12",
    "Round 2",
    "a\"b\\",
    "x\u{1b}[2J",
    "di",
];
const SCORES: [&str; 12] = [
    "21-15",
    "0-0",
    "19:30",
    "2½-1½",
    "½-½",
    "11:9 8:11 7:11",
    "W-L",
    "D-D",
    "W-F",
    "F-F",
    "1-1 L-W",
    "2-0 11-9",
];
const SETTLING: Settling = Settling { flag: |_| String::new(), advice: |_| String::new() };

#[derive(Clone, Copy, Debug)]
enum Form {
    Text,
    Csv,
    Json,
}

fn change() -> impl Strategy<Value = Change> {
    let name = || select(&NAMES[..]).prop_map(String::from);
    let score = select(&SCORES[..]).prop_map(|text| Some(text.parse().unwrap()));
    let courts =
        select(&["1", "3", "enough", "6,5", "Centre,Main hall,2", "B,2a,vs", "=1,Round 2"][..]);
    prop_oneof![
        5 => (1..4_u32, 1..3_u32, score).prop_map(|(round, game, score)| Change::Score { round, game, score }),
        1 => (0..4_u32).prop_map(Change::Played),
        1 => (0..4_u32).prop_map(Change::Keep),
        1 => (1..7_u32).prop_map(Change::Rounds),
        1 => Just(Change::RankBy(Ranking::Points)),
        1 => Just(Change::Replan),
        1 => (name(), name()).prop_map(|(old, new)| Change::Rename(Rename { old, new })),
        1 => name().prop_map(Change::Join),
        1 => name().prop_map(Change::Leave),
        1 => name().prop_map(Change::Remove),
        1 => (name(), 1..6_u32).prop_map(|(name, first)| Change::Away(Absence { name, first, last: Some(first) })),
        1 => (name(), 1..6_u32).prop_map(|(name, last)| Change::Stay { name, first: None, last: Some(last) }),
        1 => courts.prop_map(|text| Change::Courts(text.parse().unwrap())),
        1 => (1..3_u32).prop_map(Change::TeamSize),
    ]
}

fn saved(evening: &Evening, form: Form) -> Vec<u8> {
    let report = PlannedNight::new(evening.clone(), &History::default()).unwrap();
    let mut bytes = Vec::new();
    match form {
        Form::Csv => report.write_csv_file(&mut bytes).unwrap(),
        Form::Json => write_json(&mut bytes, &report, None).unwrap(),
        Form::Text => {
            let mut text = String::new();
            report.write_text(&mut text).unwrap();
            bytes = text.into_bytes();
        }
    }
    bytes
}

/// A game's round, its sides, its court and its score.
type Record = (u32, [Vec<String>; 2], String, Option<Score>);

fn records(evening: &Evening) -> Vec<Record> {
    let mut records = Vec::new();
    for (number, round) in (1..).zip(evening.rounds()) {
        for (index, game) in round.games.iter().enumerate() {
            records.push((number, game.clone(), round.court(index), round.score(index).cloned()));
        }
    }
    records
}

/// The games that must be there after a change: those played or scored, with what it does to them.
fn must_stay(before: &Evening, change: &Change) -> Vec<Record> {
    let mut records = records(before);
    let last_scored = records.iter().filter(|it| it.3.is_some()).map(|it| it.0).max().unwrap_or(0);
    let mut played = before.played();
    match change {
        Change::Keep(rounds) => played = *rounds,
        Change::Score { round, game, score } => {
            let mut in_round = records.iter_mut().filter(|record| record.0 == *round);
            in_round.nth(*game as usize - 1).unwrap().3.clone_from(score);
        }
        Change::Rename(Rename { old, new }) => {
            let names = records.iter_mut().flat_map(|record| record.1.iter_mut().flatten());
            names.filter(|name| *name == old).for_each(|name| name.clone_from(new));
        }
        _ => {}
    }
    records.retain(|record| record.0 <= played.max(last_scored));
    records
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn played_rounds_and_scores_are_as_they_were(
        names in subsequence(&NAMES[..], 5..12).prop_shuffle(),
        steps in prop::collection::vec((change(), select(&[Form::Text, Form::Csv, Form::Json][..])), 20),
    ) {
        let mut request = NightRequest::default();
        request.rounds = Some(4);
        let players = Players::Named(names.into_iter().map(String::from).collect());
        let context = &mut Context::new(1);
        let mut evening = request.plan(&players, context).unwrap().evening;
        let mut changes_made = 0;
        for (change, form) in steps {
            let Ok(changed) = evening.apply(std::slice::from_ref(&change), &History::default(), context) else {
                continue;
            };
            changes_made += 1;
            prop_assert!(records(&changed).starts_with(&must_stay(&evening, &change)), "{change:?}");

            let bytes = saved(&changed, form);
            let text = String::from_utf8_lossy(&bytes);
            let sheet = Sheet::open(&bytes, &Options::default(), SETTLING);
            let sheet = sheet.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            prop_assert_eq!(&sheet.evening, &changed, "{}", text);
            prop_assert!(sheet.doubts.is_empty() && sheet.left_behind.is_none(), "{sheet:?}\n{text}");
            evening = sheet.evening;

            // `standings` reads the same file as it does any club's.
            let mut options = Options::default();
            options.scores = true;
            let club = Club::new(club_files::read(&bytes, &options).unwrap(), SETTLING).unwrap();
            let results = |table: club_report::Standings| {
                let rows = table.rows.iter().filter(|row| row.played > 0);
                rows.map(|row| (row.name.clone(), row.figures())).collect::<Vec<_>>()
            };
            let table = club_report::standings(club, evening.ranking());
            prop_assert_eq!(results(table), results(evening.standings()), "{}", text);
        }
        prop_assert!(changes_made > 0);
    }
}
