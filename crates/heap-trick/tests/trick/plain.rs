//! The plain simulation against its shortcut, and against the tuned versions of both.

use deck_types::SeededRng;
use heap_trick::{Card, Deck, plain};
use proptest::prelude::*;

#[test]
fn a_deal_or_a_gather_that_cannot_be_made_is_refused() {
    assert_eq!(plain::deal(&['a', 'b'], 0), None);
    assert_eq!(plain::deal(&['a', 'b'], 3), None);
    let heaps = vec![vec!['a'], vec!['b']];
    assert_eq!(plain::gather(heaps.clone(), 'a', 1), Some(vec!['b', 'a']));
    assert_eq!(plain::gather(heaps.clone(), 'a', 2), None);
    assert_eq!(plain::gather(heaps, 'c', 1), None);
}

proptest! {
    #[test]
    fn the_shortcut_finds_every_card_where_the_simulation_leaves_it(
        n_heaps in prop::sample::select(vec![1, 3, 5, 7, 9]),
        cards_per_heap in 1..20usize,
    ) {
        let deck: Vec<usize> = (0..n_heaps * cards_per_heap).collect();
        for &card in &deck {
            let simulated = plain::run(&deck, card, n_heaps);
            prop_assert!(simulated.is_some());
            prop_assert_eq!(plain::mrun(&deck, card, n_heaps), simulated, "left: mrun, right: run, for card {}", card);
        }
    }

    #[test]
    fn the_tuned_versions_answer_and_refuse_as_the_plain_ones_do(
        cards in 1..200u64,
        n_heaps in prop_oneof![9 => 0..8usize, 1 => any::<usize>()],
        card in (0..220u32).prop_map(Card::new),
        seed: u64,
    ) {
        let deck = Deck::ordered(cards)?.shuffled(&mut SeededRng::new(seed));
        let simulated = plain::run(&deck, card, n_heaps);
        prop_assert_eq!(plain::mrun(&deck, card, n_heaps), simulated);

        let expected = simulated.map(|position| position as u64);
        prop_assert_eq!(heap_trick::run(&deck, card, n_heaps as u64).ok(), expected);
        prop_assert_eq!(heap_trick::mrun(&deck, card, n_heaps as u64).ok(), expected);
    }
}
