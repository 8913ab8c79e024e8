//! The benchmarks. Each file in `groups` makes its cases and names its contenders; `harness`
//! checks their answers and measures them. `cargo xtask bench` runs it all and writes the report.

mod groups;
mod harness;

pub use harness::{Bench, Meter};
