//! Lists the games in a file, or in a small sample:
//! `cargo run -p club-files --example games -- FILE`.

use std::error::Error;
use std::{env, fs};

use club_files::Options;
use user_text::printable;

const SAMPLE: &str = "\
Round,Court,Team A,Team B,Sitting out
1,1,Ana & Bo,Cy & Di,Eli
2,1,Ana & Eli,Bo & Cy,Di";

fn main() -> Result<(), Box<dyn Error>> {
    let bytes = match env::args_os().nth(1) {
        Some(path) => fs::read(path)?,
        None => SAMPLE.into(),
    };
    let reading =
        club_files::read(bytes, &Options::default()).map_err(|error| error.to_string())?;
    let name = |player| printable(reading.roster().name(player));
    let label = |label: Option<&str>| printable(label.unwrap_or("-")).into_owned();

    for doubt in reading.doubts() {
        println!("In doubt, {doubt}");
    }
    for game in reading.games() {
        let mut sides = Vec::new();
        for side in game.sides() {
            let names: Vec<_> = side.iter().map(|&player| name(player)).collect();
            sides.push(names.join(" + "));
        }
        println!(
            "Round {}, court {}: {}",
            label(game.round()),
            label(game.court()),
            sides.join(" against ")
        );
    }
    for rest in reading.rests() {
        println!("Round {}: {} rests", label(rest.round), name(rest.player));
    }
    Ok(())
}
