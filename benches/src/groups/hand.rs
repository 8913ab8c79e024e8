//! The sums of a random valid hand, and the check that it is valid.

use std::hint::black_box;

use cards_core::{TwoSided, generate_cards, is_valid, maximum, visible};
use deck_types::SeededRng;
use fair_race::suite::{Case, Suite};
use serde_json::json;

use crate::peers::{as_bytes, race_with_python};
use crate::settings::sizes;

pub fn group(suite: &mut Suite) {
    let valid = random_hand(100);
    suite.trial(|case| enter(case, &valid, true));
    for wrong_number in [valid[0].visible, 0, 201] {
        let mut invalid = valid.clone();
        invalid[99].visible = wrong_number;
        suite.trial(|case| enter(case, &invalid, false));
    }
    for cards in sizes(&[100, 10_000, 1_000_000], &[10_000, 1_000_000]) {
        suite.case(&cards.to_string(), Some(cards), |case| enter(case, &random_hand(cards), true));
    }
}

fn enter<'a>(mut case: Case<'a>, hand: &'a [TwoSided], valid: bool) {
    let tops: u128 = hand.iter().map(|card| u128::from(card.visible)).sum();
    let best: u128 = hand.iter().map(|card| u128::from(card.visible.max(card.hidden))).sum();

    case.contender("visible", &tops, move || visible(black_box(hand)));
    case.contender("maximum", &best, move || maximum(black_box(hand)));
    case.contender("isvalid", &valid, move || is_valid(black_box(hand)));
    case.contender("sort", &valid, move || is_valid_by_sorting(black_box(hand)));

    let facts = json!({"visible": tops, "maximum": best});
    race_with_python(case, "hand", &as_bytes(numbers(hand)), &facts);
}

fn random_hand(cards: u64) -> Vec<TwoSided> {
    generate_cards(cards, &mut SeededRng::new(1)).unwrap()
}

fn numbers(hand: &[TwoSided]) -> impl Iterator<Item = u32> {
    hand.iter().flat_map(|card| [card.visible, card.hidden])
}

fn is_valid_by_sorting(hand: &[TwoSided]) -> bool {
    let mut numbers: Vec<u32> = numbers(hand).collect();
    numbers.sort_unstable();
    numbers.into_iter().zip(1..).all(|(number, place)| number == place)
}
