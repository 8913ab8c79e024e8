//! Enters the Python contenders, which are in `benches/peers`.

use std::fmt::Debug;
use std::process::Command;
use std::{env, fs};

use fair_race::Race;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use tempfile::{NamedTempFile, TempPath};

/// Numbers in a file, which numpy reads far faster than JSON. Python is sent the file's path.
pub struct Numbers(TempPath);

impl Numbers {
    pub fn new(numbers: impl Iterator<Item = u32>) -> Self {
        let file = NamedTempFile::new().unwrap().into_temp_path();
        let words: Vec<[u8; 4]> = numbers.map(u32::to_le_bytes).collect();
        fs::write(&file, words.as_flattened()).unwrap();
        Self(file)
    }
}

impl Serialize for Numbers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// Enters the Python function `GROUP_NAME` for sizes up to `largest`. `describe` gives its arguments.
/// `cargo xtask bench` lists in `BENCH_PYTHON` the contenders that this machine can run.
pub fn enter<I: Debug, A: PartialEq + Debug + DeserializeOwned, T: Serialize>(
    race: Race<'static, I, A>,
    (group, name, largest): (&str, &str, usize),
    describe: impl Fn(&I) -> T + 'static,
) -> Race<'static, I, A> {
    let function = format!("{group}_{name}").replace('-', "_");
    if !env::var("BENCH_PYTHON").unwrap_or_default().lines().any(|line| line == function) {
        return race;
    }
    let mut python = Command::new("python3");
    python.args(["-B", "peers/run.py", &function]);
    race.script(name, describe, python).up_to(largest)
}
