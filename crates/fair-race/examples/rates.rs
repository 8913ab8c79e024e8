//! Measures how often `cargo race --against` finds 5% more work, and how often it gives equal code a
//! verdict. It prints the rates as a Markdown table.
//!
//! ```sh
//! cargo run --release -p fair-race --example rates -- 50         # 50 runs of each
//! cargo run --release -p fair-race --example rates -- 50 busy    # while every core copies memory
//! ```

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs, thread};

/// A small race. Each contender counts the distinct numbers in `CHUNKS` parts of its input, so 21
/// chunks are 5% more work than 20. `SPARE` is unrelated code, which moves all the rest.
const BENCHMARK: &str = r#"
use std::collections::HashSet;
use std::hint::black_box;

fn in_chunks(list: &[u64], count: impl Fn(&[u64]) -> usize) -> usize {
    list.chunks(list.len().div_ceil(21).max(1)).take(black_box(CHUNKS)).map(count).sum()
}

fn by_looking_back(list: &[u64]) -> usize {
    (0..list.len()).filter(|&place| !list[..place].contains(&list[place])).count()
}

fn by_sorting(list: &[u64]) -> usize {
    let mut list = list.to_vec();
    list.sort_unstable();
    list.dedup();
    list.len()
}

fn main() -> Result<(), fair_race::Error> {
    SPARE
    let make = |size, seed| fair_race::numbers(seed).take(size).map(|n| n % 100).collect::<Vec<_>>();
    fair_race::Race::new("distinct", make)
        .plain("look back", |list| in_chunks(list, by_looking_back))
        .contender("hash", |list| in_chunks(list, |it| it.iter().collect::<HashSet<_>>().len()))
        .contender("sort", |list| in_chunks(list, by_sorting))
        .sizes([2_100])
        .run()
}
"#;
const ROWS: usize = 3;

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let (runs, is_busy) = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // To save building `cargo race` too, this program stands in for it.
        ["race", ..] => return fair_race::cargo_race::main(),
        [runs] => (runs.parse().ok(), false),
        [runs, "busy"] => (runs.parse().ok(), true),
        _ => (None, false),
    };
    let Some(runs @ 1usize..) = runs else {
        eprintln!("Give the number of runs, and perhaps the word `busy`.");
        return ExitCode::from(2);
    };

    let project = tempfile::tempdir().unwrap();
    set_up(project.path());
    if is_busy {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            thread::spawn(copy_for_ever);
        }
    }
    let mut false_verdicts = 0;
    let mut found = 0;
    let mut seconds = Vec::new();
    for run in 1..=runs {
        for chunks in [20, 21] {
            let start = Instant::now();
            let report = race(project.path(), chunks, run);
            seconds.push(start.elapsed().as_secs());
            eprintln!("Run {run}, with {chunks} chunks against 20:{report}");
            match chunks {
                20 => false_verdicts += usize::from(report.matches("cannot tell").count() < ROWS),
                _ => found += report.matches("SLOWER").count(),
            }
        }
    }
    seconds.sort_unstable();
    println!(
        "| Machine | Equal code, given a verdict | 5% more work, found | Median length of a run |"
    );
    println!("|---|---|---|---|");
    println!(
        "| {} | {false_verdicts} of {runs} runs | {found} of {} rows | {} s, at most {} s |",
        if is_busy { "Busy" } else { "Quiet" },
        runs * ROWS,
        seconds[runs],
        seconds[2 * runs - 1]
    );
    ExitCode::SUCCESS
}

/// Makes a project with one commit, and races it once so that its dependencies are built.
fn set_up(project: &Path) {
    let fair_race = env!("CARGO_MANIFEST_DIR");
    let manifest = format!(
        "package = {{ name = 'rates', edition = '2024' }}\n\
         bench = [{{ name = 'race', path = 'race.rs', harness = false }}]\n\
         dev-dependencies.fair-race.path = '{fair_race}'"
    );
    fs::write(project.join("Cargo.toml"), manifest).unwrap();
    write_benchmark(project, 20, 0);
    for args in ["init -q", "add .", "-c user.name=A -c user.email=a@example.com commit -qmA"] {
        let status = Command::new("git").args(args.split(' ')).current_dir(project).status();
        assert!(status.unwrap().success(), "git {args} failed");
    }
    eprintln!("Building");
    race(project, 20, 0);
}

fn write_benchmark(project: &Path, chunks: usize, run: usize) {
    let functions = (0..run % 8).map(|n| format!("black_box::<fn(u64) -> u64>(|x| x / 1{n}7);"));
    let spare: String = functions.collect();
    let source = BENCHMARK.replace("CHUNKS", &chunks.to_string()).replace("SPARE", &spare);
    fs::write(project.join("race.rs"), source).unwrap();
}

/// Races a changed benchmark against the commit, and returns the report.
fn race(project: &Path, chunks: usize, run: usize) -> String {
    write_benchmark(project, chunks, run);
    let mut race = Command::new(env::current_exe().unwrap());
    let output = race.args(["race", "--against", "HEAD"]).current_dir(project).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let rows = report.matches("| 2100 |").count();
    assert_eq!(rows, ROWS, "{}", String::from_utf8_lossy(&output.stderr));
    report
}

fn copy_for_ever() {
    let source = vec![1u8; 64 << 20];
    let mut target = source.clone();
    loop {
        black_box(&mut target).copy_from_slice(black_box(&source));
    }
}
