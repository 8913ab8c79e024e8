//! Player pairs: `by_opponents` marks every meeting, and `by_sides` compares each player's sides.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use deck_types::SeededRng;
use puzzles::pairs::{Meetings, Schedule};
use rand::seq::SliceRandom;

fn who_has_met(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("pairs");
    group.sample_size(10);
    for players in [200, 2_000, 20_000] {
        let mut rng = SeededRng::new(1);
        let mut games: Vec<Vec<u32>> = vec![(1..=players).collect(); 30];
        for game in &mut games {
            game.shuffle(&mut rng);
        }
        let schedule = Schedule::from_halves(players, &games).unwrap();
        let by_opponents = || Meetings::by_opponents(black_box(&schedule)).unwrap().missing_count();
        let by_sides = || Meetings::by_sides(black_box(&schedule)).unwrap().missing_count();
        assert_eq!(by_opponents(), by_sides());

        group.bench_function(BenchmarkId::new("Meetings::by_opponents", players), |bencher| {
            bencher.iter(by_opponents);
        });
        group.bench_function(BenchmarkId::new("Meetings::by_sides", players), |bencher| {
            bencher.iter(by_sides);
        });
    }
    group.finish();
}

criterion_group!(benches, who_has_met);
criterion_main!(benches);
