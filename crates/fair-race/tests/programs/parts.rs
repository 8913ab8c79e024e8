//! The benchmarks and the script that the tests start.

use std::hint::black_box;
use std::process::{Command, ExitCode, Termination};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, io, thread};

use fair_race::{Race, numbers};
use serde_json::{Value, json};

/// A command that starts this program in a part.
pub fn command(part: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env("PART", part);
    command
}

/// The part is the name of a race, such as `hang`, or of a script, such as `script 500`.
pub fn play(part: &str) -> ExitCode {
    if let Some(manner) = part.strip_prefix("script ") {
        script(manner);
        return ExitCode::SUCCESS;
    }
    let digits = |size, seed| numbers(seed).map(|n| n % 10).take(size).collect::<Vec<u64>>();
    let sum = |list: &Vec<u64>| list.iter().sum::<u64>();
    let race = Race::new(part.split(' ').next().unwrap(), digits)
        .plain("loop", sum)
        .sizes([2_000])
        .longest_call(Duration::from_secs(2));
    let race = match part.split_once(' ').unwrap_or((part, "")) {
        ("scripted", manner) => {
            let limit = if manner == "hang" { 1 } else { 60 };
            race.script("script", sum, command(&format!("script {manner}")))
                .time_limit(Duration::from_secs(limit))
        }
        ("alone", _) => race.up_to(100).contender("culprit", sum).sizes([100]),
        ("hang", _) => race.time_limit(Duration::from_secs(1)).contender("culprit", move |list| {
            while list.len() == 7 {
                thread::sleep(Duration::from_millis(5));
            }
            sum(list)
        }),
        ("overflow", _) => race.contender("culprit", move |list| sum(list) + dive(list.len() == 7)),
        ("batches", _) => return batches(),
        _ => race
            .contender("right", sum)
            .contender("wrong", |_| panic!("it was called"))
            .kind("zeros", |size, _| vec![0; size])
            .sizes([1_000]),
    };
    race.run().report()
}

fn dive(is_endless: bool) -> u64 {
    if black_box(is_endless) { black_box(dive(is_endless)) } else { 0 }
}

/// It is sent the sums themselves. It gives them back, and says that each took `manner` microseconds.
fn script(manner: &str) {
    let mut inputs = Vec::new();
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        inputs = request["inputs"].as_array().cloned().unwrap_or(inputs);
        let calls = inputs.len() as f64 * request["passes"].as_f64().unwrap();
        match manner {
            "hang" => thread::sleep(Duration::from_mins(1)),
            "quit" => return,
            "babble" => println!("Hello"),
            "wrong" => println!("{}", json!({"seconds": 0.0, "answer": 1})),
            _ => {
                let seconds = calls * manner.parse::<f64>().unwrap() / 1e6;
                println!("{}", json!({"seconds": seconds, "answer": inputs.last()}));
            }
        }
    }
}

/// Prints the seeds of the last eight set-ups (`s`), calls (`c`) and dropped answers (`d`) of a
/// race, the latest first.
fn batches() -> ExitCode {
    static EVENTS: Mutex<Vec<(char, u64)>> = Mutex::new(Vec::new());
    fn note(event: char, seed: u64) -> u64 {
        EVENTS.lock().unwrap().push((event, seed));
        seed
    }
    #[derive(Debug, PartialEq)]
    struct Answer(u64);
    impl Drop for Answer {
        fn drop(&mut self) {
            note('d', self.0);
        }
    }
    let result = Race::new("batches", |_, seed| seed)
        .plain("plain", |&seed| Answer(seed))
        .contender_with_set_up("noted", |&seed| note('s', seed), |seed| Answer(note('c', seed)))
        .sizes([1 << 14])
        .run();
    let events = EVENTS.lock().unwrap();
    for kind in ['s', 'c', 'd'] {
        let seeds = events.iter().rev().filter(|event| event.0 == kind).map(|event| event.1);
        println!("{kind} {:?}", seeds.take(8).collect::<Vec<_>>());
    }
    result.report()
}
