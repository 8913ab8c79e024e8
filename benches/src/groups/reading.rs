//! The whole `cards` command on a file, from starting the process to its answer.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use deck_types::SeededRng;
use puzzles::pairs::Schedule;
use rand::seq::SliceRandom;
use serde_json::Value;

use super::pairs::{missing_pairs, random_games};
use crate::Bench;

pub fn group(bench: &mut Bench) {
    let Some(cards) = bench.command.clone() else { return };
    let folder = tempfile::tempdir().unwrap();
    let file = &folder.path().join("input");

    for games in [1_000, 10_000, 1_000_000].into_iter().take(if bench.quick { 2 } else { 3 }) {
        let (lines, table) = season(games);
        let mut case = bench.case(games.to_string(), Some(games));
        for (contender, text) in [("check-lines", lines), ("check-csv", table)] {
            fs::write(file, text).unwrap();
            case.contender(contender, &games, || field("games", &cards, "check", file));
        }
    }

    let players = 200_000;
    let games = random_games(players);
    let lists = games.iter().map(|game| Vec::from_iter(game.iter().map(u32::to_string)).join(" "));
    fs::write(file, format!("{players}\n{}\n{}\n", games.len(), Vec::from_iter(lists).join(",")))
        .unwrap();
    let mut case = bench.case(format!("{players}x{}", games.len()), None);
    case.contender("solve", &missing_pairs(&games), || {
        field("missing_count", &cards, "solve", file)
    });
    case.contender("byte-loop", &missing_pairs(&games), || solve_by_byte_loop(file));
}

fn field(name: &str, cards: &Path, command: &str, file: &Path) -> u64 {
    let output = Command::new(cards).args(["pairs", command, "--json"]).arg(file).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()[name].as_u64().unwrap()
}

/// A club of 40 playing doubles, as lines of text and as CSV.
fn season(games: u64) -> (String, String) {
    let first_names = ["Ana María", "Bo", "Chloé", "Dev", "Eli", "Fay", "Gustav", "Hana"];
    let mut club = Vec::from_iter(
        first_names
            .iter()
            .flat_map(|name| "KLMNP".chars().map(move |initial| format!("{name} {initial}."))),
    );
    let (mut lines, mut table) = (String::new(), "Game,Team A,Team B,Score\n".to_owned());
    let mut rng = SeededRng::new(1);
    for game in 1..=games {
        let ([a, b, c, d], _) = club.partial_shuffle(&mut rng, 4) else { unreachable!() };
        writeln!(lines, "Court 1: {a} & {b} vs {c} & {d} 6-2").unwrap();
        writeln!(table, "{game},{a} & {b},{c} & {d},6-2").unwrap();
    }
    (lines, table)
}

/// The tightest plain reader, which trusts its input, in front of the same library calls.
fn solve_by_byte_loop(file: &Path) -> u64 {
    let (mut numbers, mut number) = (Vec::new(), 0);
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
