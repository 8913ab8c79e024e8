//! From a file to the number of pairs that have still to meet. Ours is the whole `cards` command,
//! which also pays for starting a process.

use std::collections::HashSet;
use std::env::consts::EXE_SUFFIX;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use deck_types::SeededRng;
use fair_race::suite::{Case, Suite};
use hashbrown::HashMap;
use puzzles::pairs::Schedule;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::pairs::{GAMES, missing_pairs, random_games};
use crate::peers::{file_of, race_with_python};
use crate::settings::{built, sizes};

pub fn group(suite: &mut Suite) {
    let Some(cards) = &built(&format!("cards{EXE_SUFFIX}")) else { return };
    for seed in [2, 3] {
        suite.trial(|case| enter_season(case, cards, &Season::new(200, seed)));
    }
    for games in sizes(&[1_000, 10_000, 1_000_000], &[10_000, 1_000_000]) {
        suite.case(&games.to_string(), Some(games), |case| {
            enter_season(case, cards, &Season::new(games, 1));
        });
    }

    for games in [2, 5] {
        suite.trial(|case| enter_contest(case, cards, &random_games(50, games)));
    }
    suite.case(&format!("200000x{GAMES}"), None, |case| {
        enter_contest(case, cards, &random_games(200_000, GAMES));
    });
}

fn enter_season<'a>(mut case: Case<'a>, cards: &'a Path, season: &'a Season) {
    let Season { lines, table, missing } = season;
    case.contender("check-lines", missing, || ask(cards, "check", lines.path()));
    case.contender("check-csv", missing, || ask(cards, "check", table.path()));
    case.contender("bare-csv", missing, || check_by_bare_loop(table.path()));
    race_with_python(case, "reading", &fs::read(table).unwrap(), &json!({"missing": missing}));
}

fn enter_contest<'a>(mut case: Case<'a>, cards: &'a Path, games: &[Vec<u32>]) {
    let mut lists = Vec::new();
    for game in games {
        lists.push(game.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
    }
    let text = format!("{}\n{}\n{}\n", games[0].len(), games.len(), lists.join(","));
    let missing = missing_pairs(games);

    let file = file_of(text.as_bytes());
    case.contender("solve", &missing, move || ask(cards, "solve", file.path()));
    let file = file_of(text.as_bytes());
    case.contender("byte-loop", &missing, move || solve_by_byte_loop(file.path()));
    case.race();
}

/// How many pairs are missing, by a command of `cards pairs`.
fn ask(cards: &Path, command: &str, file: &Path) -> u64 {
    let output = Command::new(cards).args(["pairs", command, "--json"]).arg(file).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["missing_count"].as_u64().unwrap()
}

/// A club of 40 playing doubles, in a file of lines and in a CSV file.
struct Season {
    lines: NamedTempFile,
    table: NamedTempFile,
    missing: u64,
}

impl Season {
    fn new(games: u64, seed: u64) -> Self {
        let mut club = Vec::new();
        for name in ["Ana María", "Bo", "Chloé", "Dev", "Eli", "Fay", "Gustav", "Hana"] {
            club.extend("KLMNP".chars().map(|initial| format!("{name} {initial}.")));
        }
        let mut club: Vec<&str> = club.iter().map(String::as_str).collect();

        let mut rng = SeededRng::new(seed);
        let mut lines = String::new();
        let mut table = "Game,Team A,Team B,Score\n".to_owned();
        let mut met = HashSet::new();
        for game in 1..=games {
            let (&mut [a, b, c, d], _) = club.partial_shuffle(&mut rng, 4) else { unreachable!() };
            writeln!(lines, "Court 1: {a} & {b} vs {c} & {d} 6-2").unwrap();
            writeln!(table, "{game},{a} & {b},{c} & {d},6-2").unwrap();
            for (one, other) in [(a, c), (a, d), (b, c), (b, d)] {
                met.insert((one.min(other), one.max(other)));
            }
        }
        let pairs = club.len() * (club.len() - 1) / 2;
        let missing = (pairs - met.len()) as u64;
        Self { lines: file_of(lines.as_bytes()), table: file_of(table.as_bytes()), missing }
    }
}

/// The csv crate and a table of names, with no checks. It is told where the sides are, and that
/// there are at most 64 players.
fn check_by_bare_loop(file: &Path) -> u64 {
    let mut numbers: HashMap<Vec<u8>, usize> = HashMap::new();
    let mut number_of = |name: &[u8]| {
        let next = numbers.len();
        *numbers.entry_ref(name.trim_ascii()).or_insert(next)
    };

    let mut opponents = [0u64; 64];
    let mut reader = csv::Reader::from_path(file).unwrap();
    let mut row = csv::ByteRecord::new();
    while reader.read_byte_record(&mut row).unwrap() {
        let [[a, b], [c, d]] = [&row[1], &row[2]].map(|side| {
            let join = side.iter().position(|&byte| byte == b'&').unwrap();
            [number_of(&side[..join]), number_of(&side[join + 1..])]
        });
        for (player, other, partner_of_other) in [(a, c, d), (b, c, d), (c, a, b), (d, a, b)] {
            opponents[player] |= 1 << other | 1 << partner_of_other;
        }
    }

    let players = numbers.len() as u64;
    let meetings: u64 = opponents.iter().map(|bits| u64::from(bits.count_ones())).sum();
    (players * (players - 1) - meetings) / 2
}

/// The tightest plain reader, which trusts its input, in front of the same library calls.
fn solve_by_byte_loop(file: &Path) -> u64 {
    let mut numbers = Vec::new();
    let mut number = 0;
    for byte in fs::read(file).unwrap() {
        if byte >= b'0' {
            number = number * 10 + u32::from(byte - b'0');
        } else {
            numbers.push(std::mem::take(&mut number));
        }
    }
    let games = numbers[2..].chunks(numbers[0] as usize);
    Schedule::from_halves(numbers[0], games).unwrap().meetings().unwrap().missing_count()
}
