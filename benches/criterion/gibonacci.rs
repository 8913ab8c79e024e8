//! Gibonacci: `Terms::nth` follows the recurrence, and `gibonacci` looks in the cycle of six.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use puzzles::gibonacci::{Terms, gibonacci};

fn nth_term(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("gibonacci");
    for n in [10, 1_000, 1_000_000] {
        assert_eq!(Terms::new(3, 8).nth(n), Some(gibonacci(n, 3, 8)));

        group.bench_function(BenchmarkId::new("Terms::nth", n), |bencher| {
            bencher.iter(|| Terms::new(black_box(3i64), black_box(8)).nth(black_box(n)));
        });
        group.bench_function(BenchmarkId::new("gibonacci", n), |bencher| {
            bencher.iter(|| gibonacci(black_box(n), black_box(3i64), black_box(8)));
        });
    }
    group.finish();
}

criterion_group!(benches, nth_term);
criterion_main!(benches);
