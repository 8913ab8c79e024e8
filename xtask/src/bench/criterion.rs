//! Runs the criterion benchmarks, and reads their results. criterion calls its files private, so
//! only this module knows them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fair_race::report::Measurement;
use serde_json::Value;
use xshell::{Shell, cmd};

/// Runs the benchmark of one puzzle. Its results are in the group `criterion-NAME`.
pub fn measure(sh: &Shell, name: &str, is_quick: bool) -> Result<Vec<Measurement>> {
    let home = tempfile::tempdir()?;
    let [warm_up, measuring] = if is_quick { ["0.1", "0.3"] } else { ["1", "3"] };
    let options = ["--warm-up-time", warm_up, "--measurement-time", measuring, "--nresamples=1001"];
    let bench = cmd!(sh, "cargo bench --package benches --bench {name} -- {options...}");
    let mut bench = std::process::Command::from(bench.env("CRITERION_HOME", home.path()));
    ensure!(bench.stdout(std::io::stderr()).status()?.success(), "the benchmark {name} failed");

    let mut results = Vec::new();
    for function in sh.read_dir(home.path().join(name))? {
        for size in sh.read_dir(function)? {
            let result = read(sh, name, &size.join("new"));
            results.push(result.context("criterion's files have changed their form")?);
        }
    }
    results.sort_by_key(|result| result.size);
    Ok(results)
}

fn read(sh: &Shell, name: &str, folder: &Path) -> Option<Measurement> {
    let json = |file| serde_json::from_str::<Value>(&sh.read_file(folder.join(file)).ok()?).ok();
    let id = json("benchmark.json")?;
    let sample = json("sample.json")?;
    let mut samples_ns = Vec::new();
    for (ns, calls) in sample["times"].as_array()?.iter().zip(sample["iters"].as_array()?) {
        samples_ns.push(ns.as_f64()? / calls.as_f64()?);
    }
    let size = id["value_str"].as_str()?.parse().ok()?;
    let result = Measurement::new(&format!("criterion-{name}"), id["function_id"].as_str()?, size);
    Some(result.with_samples(&samples_ns))
}
