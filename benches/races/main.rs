//! Our tuned code against the physical limit, numpy and Python. `cargo xtask bench` runs these races.

mod advice;
mod gibonacci;
mod hand;
mod heap;
mod pairs;
mod python;
mod table;

fn main() -> Result<(), fair_race::Error> {
    heap::race()?;
    table::race()?;
    hand::race()?;
    advice::race()?;
    gibonacci::race()?;
    pairs::race()
}

/// Has `cargo xtask bench` asked for fewer sizes?
fn is_quick() -> bool {
    std::env::var_os("BENCH_QUICK").is_some()
}

/// The sizes to time: `all`, or in a quick run only `few`.
fn sizes(all: &[usize], few: &[usize]) -> Vec<usize> {
    if is_quick() { few.to_vec() } else { all.to_vec() }
}
