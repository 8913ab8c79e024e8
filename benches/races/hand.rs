//! The two sums of a random valid hand, and the check that it is valid.

use cards_core::{TwoSided, generate_cards, is_valid, maximum, visible};
use deck_types::SeededRng;
use fair_race::{Error, Race};

use crate::python::{self, Numbers};
use crate::sizes;

pub fn race() -> Result<(), Error> {
    let sizes = sizes(&[100, 10_000, 1_000_000], &[10_000, 1_000_000]);
    let arguments = |hand: &Vec<TwoSided>| [Numbers::new(numbers(hand))];

    let race = Race::new("hand-visible", deal)
        .plain("sum", |hand| hand.iter().map(|card| u128::from(card.visible)).sum())
        .contender("visible", |hand| visible(hand))
        .sizes(sizes.clone());
    python::enter(race, ("hand", "numpy-visible", usize::MAX), arguments).run()?;

    let larger = |card: &TwoSided| u128::from(card.visible.max(card.hidden));
    let race = Race::new("hand-maximum", deal)
        .plain("sum-of-larger", move |hand| hand.iter().map(larger).sum())
        .contender("maximum", |hand| maximum(hand))
        .sizes(sizes.clone());
    python::enter(race, ("hand", "numpy-maximum", usize::MAX), arguments).run()?;

    let spoilt_by = |wrong_number| {
        let mut hand = deal(100, 1);
        hand[99].visible = wrong_number;
        hand
    };
    Race::new("hand-valid", deal)
        .plain("sort", |hand| is_valid_by_sorting(hand))
        .contender("is_valid", |hand| is_valid(hand))
        .edge_cases([deal(100, 1)[0].visible, 0, 201].map(spoilt_by))
        .seeds(1)
        .sizes(sizes)
        .run()
}

pub fn deal(cards: usize, seed: u64) -> Vec<TwoSided> {
    generate_cards(cards as u64, &mut SeededRng::new(seed)).unwrap()
}

fn numbers(hand: &[TwoSided]) -> impl Iterator<Item = u32> {
    hand.iter().flat_map(|card| [card.visible, card.hidden])
}

fn is_valid_by_sorting(hand: &[TwoSided]) -> bool {
    let mut numbers: Vec<u32> = numbers(hand).collect();
    numbers.sort_unstable();
    numbers.into_iter().zip(1..).all(|(number, place)| number == place)
}
