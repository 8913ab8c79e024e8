//! The scan against the exhaustive search, and the odds against listing every outcome.

use std::collections::BTreeMap;

use cards_core::{
    Error, Fraction, Goal, MAX_CARDS_FOR_ODDS, MAX_CARDS_TO_SEARCH, Selection, Tops, advise,
    advise_exhaustively, generate_cards, hardest_hand, is_valid, odds, sure_sum,
};
use deck_types::SeededRng;
use proptest::prelude::*;

/// Every `size` of `numbers`.
fn choices(numbers: &[u32], size: usize) -> impl Iterator<Item = Vec<u32>> {
    let masks = (0..1u32 << numbers.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(|mask| {
        (0..numbers.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| numbers[bit]).collect()
    })
}

fn all_tops(cards: u32) -> Vec<Tops> {
    choices(&Vec::from_iter(1..=2 * cards), cards as usize)
        .map(|tops| Tops::new(tops).unwrap())
        .collect()
}

fn random_tops(cards: u64, seed: u64) -> Tops {
    Tops::of(&generate_cards(cards, &mut SeededRng::new(seed)).unwrap()).unwrap()
}

#[track_caller]
fn check(tops: &[u32], goal: Goal, flip: &[u32], sure: u128, mean: &str) {
    let advice = advise(&Tops::new(tops).unwrap(), goal).unwrap();
    assert_eq!((&advice.flip[..], advice.sure, advice.mean), (flip, sure, mean.parse().unwrap()));
}

#[test]
fn small_hands_match_arithmetic_by_hand() {
    check(&[], Goal::Sure, &[], 0, "0");
    check(&[1, 4], Goal::Simple, &[], 5, "5");
    check(&[1, 2], Goal::Simple, &[1, 2], 7, "7");
    check(&[5, 1, 4], Goal::Sure, &[1], 11, "38/3");
}

#[test]
fn a_tie_on_the_mean_goes_to_the_higher_sure_sum() {
    check(&[1, 3], Goal::Mean, &[1, 3], 6, "6");
}

#[test]
fn a_full_tie_goes_to_fewer_flips() {
    check(&[2, 3], Goal::Sure, &[], 5, "5");
}

#[test]
fn the_bound_is_tight_over_all_hands_of_up_to_eight_cards() {
    for cards in 0..=8 {
        let best_sure_sums =
            all_tops(cards).into_iter().map(|tops| advise(&tops, Goal::Sure).unwrap().sure);
        assert_eq!(best_sure_sums.min(), Some(sure_sum(cards.into())));
        assert_eq!(sure_sum(cards.into()), u128::from(cards * (2 * cards + 1)).div_ceil(2));
    }
}

#[test]
fn the_hardest_hand_attains_the_bound() {
    for cards in 0..200 {
        let hand = hardest_hand(cards).unwrap();
        assert!(is_valid(&hand) && hand.len() as u64 == cards);
        assert_eq!(advise(&Tops::of(&hand).unwrap(), Goal::Sure).unwrap().sure, sure_sum(cards));
    }
    assert!(hardest_hand(50).unwrap().iter().map(|card| card.visible).eq(26..=75));
}

#[test]
fn the_bound_does_not_overflow() {
    assert_eq!(sure_sum(u64::MAX), u128::from(u64::MAX).pow(2) + (1 << 63));
}

#[test]
fn the_scan_matches_the_search_on_every_small_hand_and_goal() {
    for tops in (0..=4).flat_map(all_tops) {
        let targets = (0..=28).chain([u128::MAX]).map(Goal::Target);
        for goal in targets.chain([Goal::Sure, Goal::Mean, Goal::Simple]) {
            assert_eq!(advise(&tops, goal), advise_exhaustively(&tops, goal), "{tops:?} {goal:?}");
        }
    }
}

#[test]
fn the_largest_odds_are_exact() {
    // With 129 to 256 hidden, one set in C(128, 64) is the 64 smallest.
    let tops = Tops::new(Vec::from_iter(1..=128)).unwrap();
    let outcomes = odds(&tops, &tops.visible()[..64]).unwrap();
    let rarest = "1/23951146041928082866135587776380551750".parse().unwrap();
    assert_eq!((outcomes[0].sum, outcomes[0].chance), ((65..=192).sum(), rarest));
    assert_eq!(odds(&tops, Selection::All).unwrap()[0].sum, (129..=256).sum());
    assert_eq!(outcomes.len(), 64 * 64 + 1);
}

#[test]
fn each_method_stops_at_its_limit() {
    let search = |cards| advise_exhaustively(&random_tops(cards, 1), Goal::Sure).err();
    assert_eq!((search(MAX_CARDS_TO_SEARCH), search(13)), (None, Some(Error::TooManyToSearch(13))));
    let aim = |cards| advise(&random_tops(cards, 1), Goal::Target(20_000)).err();
    assert_eq!((aim(MAX_CARDS_FOR_ODDS), aim(129)), (None, Some(Error::TooManyForOdds(129))));
    assert_eq!(odds(&Tops::new([1]).unwrap(), &[2]), Err(Error::InvalidSelection(vec![2])));
}

#[test]
fn fractions_are_in_lowest_terms_and_compare_without_overflow() {
    let fraction = Fraction::new(9, 6).unwrap();
    assert_eq!((fraction.numerator(), fraction.denominator()), (3, 2));
    assert_eq!(format!("{fraction:?}|{fraction:>4}|{}", fraction.to_f64()), "3/2| 3/2|1.5");
    assert!(Fraction::new(u128::MAX - 2, u128::MAX - 1) < Fraction::new(u128::MAX - 1, u128::MAX));
    assert_eq!(Fraction::new(1, 0), None);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn the_scan_matches_the_search_on_larger_hands(cards in 5..=9u64, seed: u64, ambition in 0..25u128) {
        let tops = random_tops(cards, seed);
        for goal in [Goal::Sure, Goal::Mean, Goal::Simple, Goal::Target(sure_sum(cards) + ambition)] {
            prop_assert_eq!(advise(&tops, goal), advise_exhaustively(&tops, goal));
        }
    }

    #[test]
    fn the_odds_of_any_flip_count_what_it_can_reveal(cards in 0..=9u64, seed: u64, choice: u32) {
        let tops = random_tops(cards, seed);
        let (flip, kept): (Vec<u32>, Vec<u32>) = tops.visible().iter().partition(|&&top| choice >> top & 1 == 1);
        let mut ways: BTreeMap<u32, u128> = BTreeMap::new();
        for shown in choices(tops.hidden(), flip.len()) {
            *ways.entry(kept.iter().chain(&shown).sum()).or_default() += 1;
        }
        let all = ways.values().sum();
        let expected = ways.into_iter().map(|(sum, ways)| (sum.into(), Fraction::new(ways, all).unwrap()));
        let outcomes = odds(&tops, &flip.repeat(2))?.into_iter().map(|outcome| (outcome.sum, outcome.chance));
        prop_assert_eq!(Vec::from_iter(outcomes), Vec::from_iter(expected));
    }

    #[test]
    fn any_text_is_a_fraction_or_an_error_that_quotes_it(text in "\\PC{0,4}|[0-9]{0,41}(/[0-9]{0,2})?") {
        match text.parse::<Fraction>() {
            Ok(fraction) => prop_assert_eq!(fraction.to_string().parse(), Ok(fraction)),
            Err(error) => prop_assert_eq!(error, Error::NotAFraction(text)),
        }
    }
}
