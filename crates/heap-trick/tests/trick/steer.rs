//! Steering, against trying every gather.

use std::collections::BTreeSet;

use heap_trick::{Deal, MAX_CARDS, MAX_ROUNDS, Routine, steer, steer_in};
use proptest::prelude::*;

use crate::by_hand::{any_deal, by_counting, finals, round};

/// For 0, 1, 2, … rounds, the positions to which some gathers bring every card.
fn by_trying_every_gather(cards: u64, heaps: &[u64], deal: Deal) -> impl Iterator<Item = Vec<u64>> {
    let mut outcomes = BTreeSet::from([BTreeSet::from_iter(0..cards)]);
    heaps.iter().cycle().map(move |&heaps| {
        let settled = outcomes.iter().filter(|ends| ends.len() == 1).flatten().copied().collect();
        let mut next = BTreeSet::new();
        for above in 0..heaps {
            let moves = finals(&Routine::new(cards, [round(heaps, above, deal)]).unwrap());
            next.extend(
                outcomes.iter().map(|ends| ends.iter().map(|&end| moves[end as usize]).collect()),
            );
        }
        outcomes = next;
        settled
    })
}

fn reachable_nths(cards: u64, deal: Deal, rounds: usize) -> Vec<u64> {
    (1..=cards)
        .filter(|nth| steer_in(cards, &[3], deal, nth - 1, rounds).unwrap().is_some())
        .collect()
}

#[test]
fn twenty_one_cards_reach_nine_places_in_three_rounds_and_all_in_four() {
    assert_eq!(reachable_nths(21, Deal::FaceUp, 3), [1, 4, 7, 8, 11, 14, 15, 18, 21]);
    assert_eq!(reachable_nths(21, Deal::FaceUp, 4).len(), 21);
}

#[test]
fn a_full_pack_face_down_reaches_thirty_places_in_four_rounds_and_all_in_five() {
    assert_eq!(reachable_nths(52, Deal::FaceDown, 4).len(), 30);
    assert_eq!(reachable_nths(52, Deal::FaceDown, 5).len(), 52);
}

#[test]
fn the_search_goes_as_far_as_the_longest_routine_and_no_further() {
    let rounds_needed = |idle_rounds| {
        let heaps = [vec![1; idle_rounds], vec![2]].concat();
        steer(2, &heaps, Deal::FaceUp, 0).unwrap().map(|routine| routine.rounds().len())
    };
    assert_eq!(rounds_needed(MAX_ROUNDS - 1), Some(MAX_ROUNDS));
    assert_eq!(rounds_needed(MAX_ROUNDS), None);
}

proptest! {
    #[test]
    fn no_routine_is_missed_and_none_is_shorter(
        (cards, heaps) in (2..40u64).prop_flat_map(|cards| {
            (Just(cards), prop::collection::vec(prop_oneof![2..=cards.min(5), 2..=cards], 1..3))
        }),
        deal in any_deal(),
    ) {
        let reached: Vec<Vec<u64>> = by_trying_every_gather(cards, &heaps, deal).take(9).collect();
        for target in 0..cards {
            let shortest = steer(cards, &heaps, deal, target)?.unwrap();
            prop_assert!((0..cards).all(|start| by_counting(&shortest, start) == target));
            prop_assert_eq!(Some(shortest.rounds().len()), reached.iter().position(|ends| ends.contains(&target)));
            for (rounds, ends) in reached.iter().enumerate() {
                let exact = steer_in(cards, &heaps, deal, target, rounds)?;
                let found = exact.map(|routine| (routine.rounds().len(), routine.final_range()));
                prop_assert_eq!(found, ends.contains(&target).then_some((rounds, target..=target)));
            }
        }
    }

    #[test]
    fn huge_decks_and_huge_heap_counts_are_steered(
        cards in MAX_CARDS / 2..=MAX_CARDS,
        heaps in prop_oneof![2..9u64, 2..1_000_000_000u64, 2..MAX_CARDS / 2],
        deal in any_deal(),
        target: u64,
    ) {
        let routine = steer(cards, &[heaps], deal, target % cards)?.unwrap();
        for start in [0, cards / 3, cards - 1] {
            prop_assert_eq!(by_counting(&routine, start), target % cards);
        }
    }
}
