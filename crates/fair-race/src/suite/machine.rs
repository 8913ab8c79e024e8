//! Which machine a run was made on.

use std::env::consts::{ARCH, OS};
use std::{fs, thread};

/// For example, `AMD EPYC, AVX2, 2 cores, linux`.
pub fn describe() -> String {
    let cpu_info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpu_info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let vectors = ["avx512f", "avx2"].into_iter().find(|flag| cpu_info.contains(flag));

    let mut parts = vec![model.map_or(ARCH, |(_, model)| model).to_owned()];
    parts.extend(vectors.map(str::to_uppercase));
    parts.extend(thread::available_parallelism().map(|cores| format!("{cores} cores")));
    parts.push(OS.to_owned());
    parts.join(", ")
}
