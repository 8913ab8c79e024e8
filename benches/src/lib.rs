//! Our contenders. Each file in `groups` makes its cases and enters its contenders, and `fair-race`
//! checks and times them. `cargo xtask bench` runs it all and writes the report.

mod groups;
mod peers;
mod settings;

use std::path::Path;
use std::process;

use fair_race::Error;
use fair_race::suite::Suite;

use groups::GROUPS;

/// Races the group that the environment chooses, or all of them. The results go to
/// `default_results` and are printed, unless the environment names another file.
///
/// # Errors
///
/// Fails if a contender gives a wrong answer, or if the results cannot be written.
pub fn run(default_results: &Path) -> Result<(), Error> {
    let chosen = settings::group();
    let names: Vec<&str> = GROUPS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.as_deref().filter(|chosen| !names.contains(chosen)) {
        eprintln!("error: there is no group {unknown:?}; the groups are {}", names.join(", "));
        process::exit(2);
    }

    let mut suite = Suite::from_args();
    for &(name, group) in GROUPS {
        if chosen.as_deref().is_none_or(|chosen| chosen == name) {
            suite.group(name);
            group(&mut suite);
        }
    }
    let results = settings::results();
    let report = suite.finish(results.as_deref().unwrap_or(default_results))?;
    if results.is_none() && !report.is_empty() {
        println!("{report}");
    }
    Ok(())
}
