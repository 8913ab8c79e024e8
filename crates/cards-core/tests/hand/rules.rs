//! The rules, against sorting and searching lists.

use std::collections::HashMap;

use cards_core::{
    Error, MAX_LAID_OUT, Selection, Tops, TwoSided, flip, generate_cards, hardest_hand, is_valid,
    maximum, validate, visible,
};
use deck_types::SeededRng;
use proptest::prelude::*;

fn hand(text: &str) -> Vec<TwoSided> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn number() -> impl Strategy<Value = u32> {
    prop_oneof![9 => 0..8u32, 1 => u32::MAX - 1..]
}

fn any_hand() -> impl Strategy<Value = Vec<TwoSided>> {
    prop::collection::vec((number(), number()).prop_map(TwoSided::from), 0..5)
}

#[test]
fn an_invalid_hand_says_why() {
    let why = |text| validate(&hand(text)).unwrap_err().to_string();
    assert_eq!(why("1/2 3/2"), "2 occurs more than once");
    assert_eq!(why("1/2 3/5"), "5 is outside 1 to 4, the numbers of a hand of this size");
    assert_eq!(why("0/1"), "0 is outside 1 to 2, the numbers of a hand of this size");
    assert_eq!(Tops::new([1, 1]), Err(Error::Repeated { number: 1 }));
    assert_eq!(Tops::new([1, 5]), Err(Error::OutOfRange { number: 5, highest: 4 }));
}

#[test]
fn a_refused_selection_has_the_puzzles_own_message() {
    assert_eq!(flip(&mut hand("1/2"), &[2]).unwrap_err().to_string(), "invalid selection");
}

#[test]
fn every_hand_of_two_cards_is_generated_equally_often() {
    let (mut rng, mut seen) = (SeededRng::new(1), HashMap::<_, u32>::new());
    for _ in 0..24_000 {
        *seen.entry(generate_cards(2, &mut rng).unwrap()).or_default() += 1;
    }
    assert_eq!(seen.len(), 24);
    // Five standard deviations either way.
    assert!(
        seen.iter().all(|(hand, times)| is_valid(hand) && (845..1155).contains(times)),
        "{seen:?}"
    );
}

#[test]
fn a_seed_generates_the_same_hand_for_ever() {
    assert_eq!(generate_cards(5, &mut SeededRng::new(7)), Ok(hand("1/8 6/3 10/2 7/9 4/5")));
}

#[test]
fn a_hand_may_be_empty_but_not_past_the_limit() {
    assert_eq!(generate_cards(0, &mut SeededRng::new(1)), Ok(vec![]));
    for cards in [MAX_LAID_OUT + 1, 1 << 32, u64::MAX] {
        assert_eq!(generate_cards(cards, &mut SeededRng::new(1)), Err(Error::TooManyCards(cards)));
        assert_eq!(hardest_hand(cards), Err(Error::TooManyCards(cards)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_hand_is_valid_when_its_sorted_numbers_count_from_one(hand in any_hand()) {
        let mut numbers: Vec<u32> = hand.iter().flat_map(|card| [card.visible, card.hidden]).collect();
        numbers.sort_unstable();
        prop_assert_eq!(is_valid(&hand), numbers.into_iter().eq(1..=2 * hand.len() as u32));
    }

    #[test]
    fn the_maximum_is_the_best_of_every_way_up(hand in any_hand()) {
        let sum_of = |turned: u32| -> u128 {
            let side = |(bit, card): (usize, &TwoSided)| [card.visible, card.hidden][turned as usize >> bit & 1];
            hand.iter().enumerate().map(side).map(u128::from).sum()
        };
        prop_assert_eq!(visible(&hand), sum_of(0));
        prop_assert_eq!(Some(maximum(&hand)), (0..1 << hand.len()).map(sum_of).max());
    }

    #[test]
    fn a_flip_turns_every_selected_card_once_or_changes_nothing(
        before in any_hand(),
        selection in prop::collection::vec(number(), 0..4),
    ) {
        let mut absent = selection.clone();
        absent.retain(|&number| before.iter().all(|card| card.visible != number));
        absent.sort_unstable();
        absent.dedup();

        let mut after = before.clone();
        let result = flip(&mut after, &selection);
        for (old, new) in before.iter().zip(after) {
            let turned = absent.is_empty() && selection.contains(&old.visible);
            prop_assert_eq!(new, if turned { TwoSided::new(old.hidden, old.visible) } else { *old });
        }
        prop_assert_eq!(result.err(), (!absent.is_empty()).then_some(Error::InvalidSelection(absent)));
    }

    #[test]
    fn the_two_sides_of_a_generated_hand_make_the_whole_total(cards in 0..200u64, seed: u64) {
        let mut hand = generate_cards(cards, &mut SeededRng::new(seed))?;
        let tops = visible(&hand);
        flip(&mut hand, Selection::All)?;
        prop_assert!(is_valid(&hand));
        prop_assert_eq!(tops + visible(&hand), u128::from(cards * (2 * cards + 1)));
    }
}

#[test]
fn long_hands_of_huge_numbers_add_up_to_the_arithmetic_series() {
    for cards in (0..70).chain([140_003]) {
        let hand: Vec<_> = (0..cards).map(|index| TwoSided::new(u32::MAX - index, index)).collect();
        let n = u128::from(cards);
        let expected = n * u128::from(u32::MAX) - n * n.saturating_sub(1) / 2;
        assert_eq!([visible(&hand), maximum(&hand)], [expected; 2]);
    }
}
