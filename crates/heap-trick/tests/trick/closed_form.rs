//! One division says where every card ends.

use heap_trick::{Deal, MAX_CARDS, MAX_ROUNDS, Routine};
use proptest::prelude::*;

use crate::by_hand::{by_counting, finals, huge_routines, round, small_routines};

#[test]
fn neighbours_that_never_merge_stay_apart_through_the_longest_routine() {
    let routine = Routine::repeating(MAX_CARDS, &[round(5, 2, Deal::FaceUp)], MAX_ROUNDS).unwrap();
    let (closed_form, half) = (routine.closed_form(), MAX_CARDS / 2);
    let ends = [0, half - 1, half, MAX_CARDS - 1].map(|start| closed_form.position(start).unwrap());
    assert_eq!(ends, [half - 1, half - 1, half, half]);
}

proptest! {
    #[test]
    fn the_table_is_where_the_cards_end(routine in small_routines()) {
        prop_assert_eq!(routine.closed_form().table()?, finals(&routine));
    }

    #[test]
    fn huge_decks_are_exact(routine in huge_routines(), start: u64) {
        for start in [0, start % routine.cards(), routine.cards() - 1] {
            let expected = by_counting(&routine, start);
            prop_assert_eq!(routine.closed_form().position(start)?, expected);
            prop_assert_eq!(routine.trace(start)?.position(), expected);
        }
    }
}

#[test]
fn the_21_card_trick_is_10_plus_p_plus_3_over_27() {
    let closed_form = |cards| heap_trick::Routine::classic(cards, 3).unwrap().closed_form();
    let numbers = heap_trick::Numbers { from_bottom: false, base: 10, rest: 3, divisor: 27 };
    assert_eq!(closed_form(21).numbers(), numbers);
    assert_eq!(heap_trick::Routine::classic(21, 3).unwrap().rounds()[0].constant(21), Ok(21));
    assert_ne!(closed_form(21), closed_form(27));
}
