//! The sums of a random valid hand, and the check that it is valid.

use std::hint::black_box;

use cards_core::{TwoSided, generate_cards, is_valid, maximum, visible};
use deck_types::SeededRng;
use serde_json::json;

use crate::Bench;

pub fn group(bench: &mut Bench) {
    for cards in [100, 10_000, 1_000_000] {
        let hand = &generate_cards(cards, &mut SeededRng::new(1)).unwrap();
        let tops: u128 = hand.iter().map(|card| u128::from(card.visible)).sum();
        let best: u128 = hand.iter().map(|card| u128::from(card.visible.max(card.hidden))).sum();

        let mut case = bench.case(cards.to_string(), Some(cards));
        case.share(numbers(hand), json!({"visible": tops, "maximum": best}));
        case.contender("visible", &tops, || visible(black_box(hand)));
        case.contender("maximum", &best, || maximum(black_box(hand)));
        case.contender("isvalid", &true, || is_valid(black_box(hand)));
        case.contender("sort", &true, || is_valid_by_sorting(black_box(hand)));
    }
}

fn numbers(hand: &[TwoSided]) -> impl Iterator<Item = u32> {
    hand.iter().flat_map(|card| [card.visible, card.hidden])
}

fn is_valid_by_sorting(hand: &[TwoSided]) -> bool {
    let mut numbers: Vec<u32> = numbers(hand).collect();
    numbers.sort_unstable();
    numbers.into_iter().zip(1..).all(|(number, place)| number == place)
}
