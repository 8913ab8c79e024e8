//! The heap trick: `run` deals every card, and `mrun` does the maths.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use deck_types::SeededRng;
use heap_trick::{Card, Deck, mrun, pick_card, plain, run};

fn three_rounds(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("heap");
    let mut rng = SeededRng::new(1);
    for size in [21, 999, 99_999, 999_999] {
        let deck = Deck::ordered(size).unwrap().shuffled(&mut rng);
        // A processor learns the branches of one input, so each call follows another card.
        let cards: Vec<Card> = (0..10_000).map(|_| pick_card(&deck, &mut rng)).collect();
        assert_eq!(run(&deck, cards[0], 3), mrun(&deck, cards[0], 3));
        let mut cards = cards.into_iter().cycle();
        let mut card = || cards.next().unwrap();

        group.bench_function(BenchmarkId::new("run", size), |bencher| {
            bencher.iter(|| run(black_box(&deck), card(), black_box(3)));
        });
        group.bench_function(BenchmarkId::new("mrun", size), |bencher| {
            bencher.iter(|| mrun(black_box(&deck), card(), black_box(3)));
        });
        group.bench_function(BenchmarkId::new("plain::run", size), |bencher| {
            bencher.iter(|| plain::run(black_box(&deck), card(), black_box(3)));
        });
    }
    group.finish();
}

criterion_group!(benches, three_rounds);
criterion_main!(benches);
