//! Times every contender.

use benches::{Bench, Meter};

fn main() {
    let criterion = criterion::Criterion::default().configure_from_args();
    Bench::from_env(Meter::Time(Box::new(criterion))).run();
}
