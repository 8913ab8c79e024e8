//! What `cargo xtask bench` tells the benchmark, through the environment.

use std::env;
use std::path::PathBuf;

/// The one group to run, if not all.
pub fn group() -> Option<String> {
    env::var("BENCH_GROUP").ok()
}

/// Where to write the results as JSON.
pub fn results() -> Option<PathBuf> {
    env::var_os("BENCH_RESULTS").map(PathBuf::from)
}

/// Something that was built beside this benchmark, such as the `cards` command or the Python peers.
/// Without it, its contenders are left out.
pub fn built(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env::var_os("BENCH_BUILD")?).join(name);
    path.exists().then_some(path)
}

/// The sizes to measure: `all`, or in a quick run only `few`.
pub fn sizes<T: Copy>(all: &[T], few: &[T]) -> Vec<T> {
    if env::var_os("BENCH_QUICK").is_some() { few.to_vec() } else { all.to_vec() }
}
