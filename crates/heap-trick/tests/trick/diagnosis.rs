//! Every remedy works when it is tried by hand.

use heap_trick::{Deal, Fewest, Gather, Pattern, Routine};
use proptest::prelude::*;

use crate::by_hand::{any_deal, finals};

fn works_by_hand(routine: &Routine) -> bool {
    finals(routine).windows(2).all(|pair| pair[0] == pair[1])
}

#[test]
fn a_deck_too_small_for_its_heaps_is_no_remedy() {
    let usual = Pattern::new(&[3], &[Gather::Middle], Deal::FaceUp).unwrap();
    assert!(usual.diagnose(21, 0).unwrap().other_decks.is_empty());
}

#[test]
fn other_gathers_keep_the_heap_counts_in_turn() {
    // Round 4 would put 4 of 3 heaps above, and three rounds tell only 75 cards apart.
    let pattern = Pattern::new(&[5, 3], &[4, 0, 0].map(Gather::Above), Deal::FaceUp).unwrap();
    let diagnosis = pattern.diagnose(100, 3).unwrap();
    assert_eq!(diagnosis.rounds_needed, None);
    let other = diagnosis.other_gathers.unwrap();
    assert!(other.rounds().iter().map(|round| round.heaps()).eq([5, 3, 5, 3]));
}

proptest! {
    #[test]
    fn every_remedy_works(
        (cards, rounds) in (6..50u64, 0..5usize),
        heaps in prop::collection::vec(2..6u64, 1..3),
        gathers in prop::collection::vec((0..2u64).prop_map(Gather::Above), 1..3),
        deal in any_deal(),
    ) {
        let pattern = Pattern::new(&heaps, &gathers, deal)?;
        let diagnosis = pattern.diagnose(cards, rounds)?;
        let ends = finals(&diagnosis.routine);
        prop_assert_eq!(diagnosis.top_ends_at, ends[0]);
        prop_assert_eq!(diagnosis.bottom_ends_at, ends[ends.len() - 1]);

        if let Some(Fewest::Rounds(needed)) = diagnosis.rounds_needed {
            prop_assert!(works_by_hand(&pattern.routine(cards, needed)?));
            prop_assert!(!works_by_hand(&pattern.routine(cards, needed - 1)?));
        } else {
            prop_assert!(!works_by_hand(&pattern.routine(cards, 20)?));
        }
        prop_assert!(diagnosis.other_gathers.iter().all(works_by_hand));
        for other in diagnosis.other_decks {
            prop_assert!(works_by_hand(&pattern.routine(other, rounds)?));
        }
    }
}
