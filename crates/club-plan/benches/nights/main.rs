//! Our planner against what apps do, and against OR-Tools' CP-SAT. The README in the folder above
//! has the method and the figures.

mod round_by_round;

use std::process::Command;
use std::time::{Duration, Instant};

use club_plan::nights::{Night, Request};
use deck_types::SeededRng;

/// Players, courts and rounds.
type Size = (u32, u32, u32);
/// Two teams of two.
type Game = [[u32; 2]; 2];

/// Two nights with rests, one with hardly a meeting to spare, a whole Americano, and two large ones.
const SIZES: [Size; 6] =
    [(11, 2, 8), (13, 3, 7), (20, 5, 10), (20, 5, 19), (30, 7, 15), (40, 10, 12)];

/// How good a night is. Less is better, and the graver fault comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Quality {
    repeated_partners: u64,
    unmet: u64,
    least_unmet: u64,
}

fn main() {
    // `cargo test` passes no `--bench`. One night and a short search then show that all still runs.
    let is_measuring = std::env::args().any(|arg| arg == "--bench");
    let (sizes, seconds) = if is_measuring { (&SIZES[..], 10) } else { (&SIZES[..1], 2) };
    let import = Command::new("python3").args(["-c", "import ortools"]).output();
    let has_cp_sat = import.is_ok_and(|output| output.status.success());
    if !has_cp_sat {
        eprintln!("Left out: CP-SAT, which needs python3 and OR-Tools");
    }

    println!("| Night | Least by counting | `Request::plan` | Round by round | CP-SAT |");
    println!("|---|--:|--:|--:|--:|");
    for &size in sizes {
        let (players, courts, rounds) = size;
        let request = Request::new(players).courts(courts).rounds(rounds);
        let ours = over_five_seeds(size, |rng| request.plan(rng).unwrap());
        let apps = over_five_seeds(size, |rng| round_by_round::plan(players, courts, rounds, rng));
        let solver = has_cp_sat.then(|| cp_sat(size, seconds).map_or("no night".into(), cell));
        println!(
            "| {players}x{courts}x{rounds} | {} | {} | {} | {} |",
            ours.0.least_unmet,
            cell(ours),
            cell(apps),
            solver.unwrap_or_default()
        );
    }
}

/// The median quality and the median time of five searches.
fn over_five_seeds(size: Size, plan: impl Fn(&mut SeededRng) -> Night) -> (Quality, Duration) {
    let mut qualities = Vec::new();
    let mut times = Vec::new();
    for seed in 0..5 {
        let start = Instant::now();
        let night = plan(&mut SeededRng::new(seed));
        times.push(start.elapsed());
        qualities.push(judge(&night, size));
    }
    qualities.sort();
    times.sort();
    (qualities[2], times[2])
}

/// Lets CP-SAT search for so many seconds. Returns `None` if it finds no night.
fn cp_sat(size: Size, seconds: u32) -> Option<(Quality, Duration)> {
    let (players, courts, rounds) = size;
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/nights/cp_sat.py");
    let numbers = [players, courts, rounds, seconds].map(|number| number.to_string());
    let output = Command::new("python3").arg(script).args(numbers).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (seconds, found): (f64, Option<Vec<Vec<Game>>>) =
        serde_json::from_slice(&output.stdout).unwrap();

    let mut night = Night::new(players).unwrap();
    for games in found? {
        let is_resting = |player: &u32| !games.as_flattened().as_flattened().contains(player);
        let resting: Vec<u32> = (1..=players).filter(is_resting).collect();
        night.push(games, &resting).unwrap();
    }
    Some((judge(&night, size), Duration::from_secs_f64(seconds)))
}

/// Checks that a night is the one asked for, with even rests, and says how good it is.
fn judge(night: &Night, (players, courts, rounds): Size) -> Quality {
    assert_eq!((night.players(), night.team_size()), (players, Some(2)));
    assert_eq!(night.rounds().len(), rounds as usize);
    for round in night.rounds() {
        assert_eq!(round.games().len(), courts as usize, "a court is empty");
        assert!(round.away().is_empty(), "someone is left out");
    }
    let fairness = night.fairness();
    assert!(fairness.rests_are_even, "the rests are uneven");
    Quality {
        repeated_partners: fairness.partners.repeats,
        unmet: fairness.opponents.missing,
        least_unmet: fairness.opponents.least_missing,
    }
}

/// For example, `14 (15 repeated) in 19.8ms`.
fn cell((quality, time): (Quality, Duration)) -> String {
    match quality.repeated_partners {
        0 => format!("{} in {time:.1?}", quality.unmet),
        repeated => format!("{} ({repeated} repeated) in {time:.1?}", quality.unmet),
    }
}
