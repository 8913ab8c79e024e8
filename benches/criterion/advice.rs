//! Two-sided cards: `advise_exhaustively` tries every flip, and `advise` makes one scan.

use cards_core::{Goal, Tops, advise, advise_exhaustively, generate_cards};
use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use deck_types::SeededRng;

fn best_flip(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("advice");
    for size in [4, 8, 12] {
        // A processor learns the branches of one input, so each call gets another hand.
        let deal = |seed| Tops::of(&generate_cards(size, &mut SeededRng::new(seed)).unwrap());
        let hands: Vec<Tops> = (0..1_000).map(|seed| deal(seed).unwrap()).collect();
        assert_eq!(advise(&hands[0], Goal::Sure), advise_exhaustively(&hands[0], Goal::Sure));
        let mut hands = hands.iter().cycle();

        group.bench_function(BenchmarkId::new("advise_exhaustively", size), |bencher| {
            bencher.iter(|| advise_exhaustively(hands.next().unwrap(), Goal::Sure));
        });
        group.bench_function(BenchmarkId::new("advise", size), |bencher| {
            bencher.iter(|| advise(hands.next().unwrap(), Goal::Sure));
        });
    }
    group.finish();
}

criterion_group!(benches, best_flip);
criterion_main!(benches);
