//! Races every group. `cargo xtask bench` runs this with the Python peers, and reports on it.

fn main() -> Result<(), fair_race::Error> {
    benches::run(concat!(env!("CARGO_TARGET_TMPDIR"), "/results.json").as_ref())
}
