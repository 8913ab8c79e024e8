//! Verdicts, and the ways out, against dealing every card.

use heap_trick::{Deal, Fewest, Routine, fewest_rounds};
use proptest::prelude::*;

use crate::by_hand::{by_counting, finals, round, small_routines};

fn works(routine: &Routine) -> bool {
    let end = |start| by_counting(routine, start);
    (0..routine.cards()).all(|start| end(start) == end(0))
}

#[test]
fn a_power_of_three_needs_that_many_rounds() {
    for power in [1, 3, 37] {
        let fewest = fewest_rounds(3u64.pow(power), &[round(3, 1, Deal::FaceUp)]);
        assert_eq!(fewest, Ok(Fewest::Rounds(power as usize)));
    }
}

#[test]
fn one_card_needs_no_rounds_and_one_heap_is_no_help() {
    assert_eq!(fewest_rounds(1, &[round(1, 0, Deal::FaceUp)]), Ok(Fewest::Rounds(0)));
    assert_eq!(fewest_rounds(5, &[round(1, 0, Deal::FaceDown)]), Ok(Fewest::Never(0..=4)));
}

proptest! {
    #[test]
    fn the_range_is_exactly_where_the_cards_end(routine in small_routines()) {
        let mut ends = finals(&routine);
        ends.sort_unstable();
        ends.dedup();
        prop_assert_eq!(routine.works(), ends.len() == 1);
        prop_assert_eq!(Vec::from_iter(routine.final_range()), ends);
    }

    #[test]
    fn the_fewest_rounds_are_the_first_that_work(routine in small_routines()) {
        let (cards, pattern) = (routine.cards(), routine.rounds());
        prop_assume!(!pattern.is_empty());
        let repeated = |rounds| Routine::repeating(cards, pattern, rounds).unwrap();
        let expected = match (0..60).find(|&rounds| works(&repeated(rounds))) {
            Some(rounds) => Fewest::Rounds(rounds),
            None => Fewest::Never(repeated(60).final_range()),
        };
        prop_assert_eq!(fewest_rounds(cards, pattern)?, expected);
    }

    #[test]
    fn another_gather_works_whenever_the_answers_can_tell_the_cards_apart(routine in small_routines()) {
        let answers: u64 = routine.rounds().iter().map(|round| round.heaps()).product();
        let other = routine.regathered();
        prop_assert_eq!(other.is_some(), answers >= routine.cards());
        if let Some(other) = other {
            let deals = |routine: &Routine| Vec::from_iter(routine.rounds().iter().map(|round| (round.heaps(), round.deal())));
            prop_assert!(works(&other));
            prop_assert_eq!(deals(&other), deals(&routine));
        }
    }

    #[test]
    fn the_nearest_decks_are_the_nearest_that_work(routine in small_routines(), within in 0..12u16) {
        let (cards, reach) = (routine.cards(), u64::from(within));
        let good = |&size: &u64| Routine::new(size, routine.rounds()).is_ok_and(|other| works(&other));
        let smaller = (cards.saturating_sub(reach)..cards).rfind(good);
        let larger = (cards + 1..=cards + reach).find(good);
        prop_assert_eq!(routine.nearest_working_decks(within), (smaller, larger));
    }
}
