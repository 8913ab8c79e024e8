//! The cards that fit some answers, against asking each card.

use heap_trick::Routine;
use proptest::prelude::*;

use crate::by_hand::{huge_routines, small_routines, steps};

fn answers_of(routine: &Routine, card: u64) -> Vec<u64> {
    steps(routine, card).iter().map(|step| step.heap).collect()
}

proptest! {
    #[test]
    fn the_candidates_are_the_cards_that_answer_so(routine in small_routines(), choices: [u64; 5], asked in 0..=5usize) {
        let rounds = routine.rounds().iter().zip(choices).take(asked);
        let answers: Vec<u64> = rounds.map(|(round, choice)| choice % round.heaps() + 1).collect();
        let expected: Vec<u64> = (0..routine.cards()).filter(|&card| answers_of(&routine, card).starts_with(&answers)).collect();

        let candidates = routine.reveal(&answers)?;
        prop_assert_eq!(candidates.count(), expected.len() as u64);
        prop_assert_eq!(candidates.only(), (expected.len() == 1).then(|| expected[0]));
        prop_assert_eq!(Vec::from_iter(candidates.starts()), expected);
    }

    #[test]
    fn in_a_huge_deck_the_candidates_surround_the_card_and_answer_as_it_does(routine in huge_routines(), card: u64) {
        let answers_of = |card| Vec::from_iter(routine.trace(card).unwrap().steps().iter().map(|step| step.heap));
        let card = card % routine.cards();
        let starts = routine.reveal(&answers_of(card))?.starts();
        let (first, last) = (starts.clone().next().unwrap(), starts.clone().next_back().unwrap());
        prop_assert!((first..=last).contains(&card));
        prop_assert_eq!([answers_of(first), answers_of(last)], [answers_of(card), answers_of(card)]);
    }
}

#[test]
fn candidates_are_equal_when_they_are_the_same_cards() {
    let fitting = |cards, answers: &[u64]| {
        heap_trick::Routine::classic(cards, 3).unwrap().reveal(answers).unwrap()
    };
    assert_eq!(fitting(21, &[1]), fitting(20, &[1])); // 0, 3, … 18
    assert_ne!(fitting(21, &[1]), fitting(22, &[1]));
    assert_ne!(fitting(9, &[1]), fitting(21, &[1, 2])); // 0, 3, 6 and 0, 9, 18
    assert_eq!(fitting(21, &[1, 1, 1]), fitting(3, &[1, 1])); // no card
}
