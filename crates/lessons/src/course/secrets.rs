//! Lesson 2: hide a decision.
//!
//! The student gets a fresh copy of both designs for each change. What a change touched is then
//! just the difference from the starter, and no history has to be kept.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::facts::same_lines;
use crate::files::{self, Files};
use crate::lesson::{Lesson, Step, starter};
use crate::source::essence;
use crate::work::Work;

pub const LESSON: Lesson = Lesson {
    folder: "2-secrets",
    page: include_str!("../../course/2-secrets/README.md"),
    package: "pairs",
    uses_serde: false,
    starter: six_programs,
    steps: &[
        Step {
            fact: "Players have names, and by secrets that changes one module",
            check: |work| change_is_made(work, "names", Some("player.rs")),
            hint: "Change the type that holds a player, and let the compiler show you who else \
                   knew it. Work in both src/bin/names_by_steps and src/bin/names_by_secrets.",
        },
        Step {
            fact: "A game has any number of sides, and by secrets that changes one module",
            check: |work| change_is_made(work, "sides", Some("game.rs")),
            hint: "Split the line at every ` vs `. Players meet everyone on every other side.",
        },
        Step {
            fact: "The answer says when each pair first met",
            check: |work| change_is_made(work, "when", None),
            hint: "Games count from 1, and a second meeting must not replace the first.",
        },
    ],
    remark: Some(side_by_side),
};

const CHANGES: [&str; 3] = ["names", "sides", "when"];

fn six_programs() -> Files {
    let two_designs = starter!("2-secrets":
        "by_steps/main.rs", "by_steps/read.rs", "by_steps/check.rs", "by_steps/tally.rs",
        "by_steps/print.rs", "by_secrets/main.rs", "by_secrets/player.rs", "by_secrets/game.rs",
        "by_secrets/meetings.rs", "by_secrets/report.rs"
    );
    let mut files = Files::new();
    for change in CHANGES {
        for (path, text) in &two_designs {
            files.insert(format!("src/bin/{change}_{}", path.display()).into(), text.clone());
        }
    }
    files
}

fn change_is_made(work: &Work, change: &str, keeper: Option<&str>) -> Result<()> {
    let by_secrets = format!("{change}_by_secrets");
    let traced = work.planted(|function| {
        (!function.is_const).then(|| r#"eprintln!("ran {}", module_path!());"#.into())
    })?;
    for program in [&by_secrets, &format!("{change}_by_steps")] {
        works(work, &traced, change, program).with_context(|| format!("In {program}:"))?;
    }
    let touched = touched(work, &by_secrets);
    ensure!(
        keeper.is_none_or(|keeper| touched == [keeper]),
        "In {by_secrets} you changed {}. Change only the module whose secret this is.",
        touched.join(", ")
    );
    Ok(())
}

/// Checks the program's answers, and that each of its modules still has a part in them. In the
/// `traced` copy of the work, each function says that it has run.
fn works(work: &Work, traced: &Work, change: &str, program: &str) -> Result<()> {
    let root = format!("src/bin/{program}/main.rs");
    // If it does not compile, show the errors in the code as the student wrote it.
    let built =
        traced.build_alone(&root).or_else(|error| work.build_alone(&root).and(Err(error)))?;
    let mut trace = String::new();
    for players in 5..=11 {
        let (games, expected) = example(change, players);
        let output = work.run(&built, &[], &games)?;
        let complaint = output.stderr.lines().filter(|line| !line.starts_with("ran "));
        let given = format!("Given {games:?}: {}", complaint.collect::<Vec<_>>().join("\n"));
        same_lines(&output.stdout, &expected).context(given)?;
        trace += &output.stderr;
    }
    let player = name(change, 1);
    for bad in [format!("{player} vs {player}\n"), format!("{player}\n")] {
        ensure!(!work.run(&built, &[], &bad)?.status.success(), "It no longer refuses {bad:?}.");
    }
    for (path, _) in files::rust_in(&six_programs(), &format!("src/bin/{program}")) {
        let module = path.file_stem().unwrap_or_default().to_string_lossy();
        let ran = module == "main" || trace.contains(&format!("ran main::{module}"));
        ensure!(ran, "Nothing in {module}.rs runs. Keep the program divided as it was.");
    }
    Ok(())
}

/// Three games among the players from 1 to `players`, and the right answer for them.
fn example(change: &str, players: usize) -> (String, String) {
    let sides = if change == "sides" { players / 3 + 2 } else { 2 };
    // The games take the players in turn singly, in twos and in fours. Player 5 misses the first.
    let side = |player: usize, game: usize| {
        (game != 1 || player != 5).then_some(((player - 1) >> (game - 1)) % sides)
    };
    let mut games = String::new();
    for game in 1..=3 {
        let mut teams = vec![Vec::new(); sides];
        for player in (1..=players).rev() {
            if let Some(side) = side(player, game) {
                teams[side].push(name(change, player));
            }
        }
        teams.retain(|team| !team.is_empty());
        games += &(teams.iter().map(|team| team.join(" ")).collect::<Vec<_>>().join(" vs ") + "\n");
    }

    let mut answer = String::new();
    for a in 1..=players {
        for b in a + 1..=players {
            let opposed =
                |&game: &usize| side(a, game).zip(side(b, game)).is_some_and(|(x, y)| x != y);
            let verdict = match (1..=3).find(opposed) {
                None => "have not met".into(),
                Some(game) if change == "when" => format!("first met in game {game}"),
                Some(_) => "have met".into(),
            };
            writeln!(answer, "{} and {} {verdict}.", name(change, a), name(change, b)).ok();
        }
    }
    (games, answer)
}

/// What a player from 1 to 11 is called. The names are in alphabetical order.
fn name(change: &str, player: usize) -> String {
    let names = ["Al", "An", "Ana", "Bartholomew", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal"];
    if change == "names" { names[player - 1].into() } else { player.to_string() }
}

/// The starter's files whose code the student has changed or deleted.
fn touched(work: &Work, program: &str) -> Vec<String> {
    let starter = six_programs();
    let now =
        |path: &Path| work.files.get(path).map(|text| essence(&String::from_utf8_lossy(text)));
    let mut modules = files::rust_in(&starter, &format!("src/bin/{program}"));
    modules.retain(|(path, text)| now(path) != Some(essence(text)));
    modules.iter().filter_map(|(path, _)| Some(path.file_name()?.to_str()?.to_owned())).collect()
}

fn side_by_side(work: &Work) -> String {
    let mut table = "Modules touched   by steps   by secrets".to_owned();
    for change in CHANGES {
        let count = |design| touched(work, &format!("{change}_by_{design}")).len();
        write!(table, "\n{change:15}{:11}{:13}", count("steps"), count("secrets")).ok();
    }
    table
}
