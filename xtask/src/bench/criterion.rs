//! Reads criterion's files. It calls them private, so this is the only module that knows them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::run::Entry;

#[derive(Deserialize)]
struct Samples {
    iters: Vec<f64>,
    times: Vec<f64>,
}

/// The nanoseconds that a call took, in each sample.
pub fn samples(home: &Path, entry: &Entry) -> Result<Vec<f64>> {
    let path =
        home.join(&entry.group).join(&entry.contender).join(&entry.case).join("new/sample.json");
    let json = fs::read_to_string(&path).with_context(|| {
        format!(
            "criterion left no {}; use only letters, digits and dashes in names",
            path.display()
        )
    })?;
    let Samples { iters, times } = serde_json::from_str(&json)?;
    Ok(times.iter().zip(iters).map(|(time, calls)| time / calls).collect())
}
