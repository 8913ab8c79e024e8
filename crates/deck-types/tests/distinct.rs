//! `check_distinct` against looking back over every earlier number.

use deck_types::{Flaw, check_distinct};
use proptest::prelude::*;

fn by_looking_back(numbers: &[u32], lowest: u32, highest: u32) -> Result<(), Flaw> {
    for (index, &number) in numbers.iter().enumerate() {
        if number < lowest || number > highest {
            return Err(Flaw::OutOfRange(number));
        }
        if numbers[..index].contains(&number) {
            return Err(Flaw::Repeated(number));
        }
    }
    Ok(())
}

#[test]
fn an_endless_list_is_refused_at_its_first_flaw() {
    assert_eq!(check_distinct(std::iter::repeat(1), 1..=5), Err(Flaw::Repeated(1)));
    assert_eq!(check_distinct(u32::MAX - 1.., 1..=5), Err(Flaw::OutOfRange(u32::MAX - 1)));
}

proptest! {
    #[test]
    fn dense_and_sparse_numbers_give_the_first_flaw(
        numbers in prop::collection::vec(prop_oneof![20 => 0..40u32, 1 => Just(u32::MAX)], 0..10),
        lowest in 0..3u32,
        highest in prop_oneof![0..2u32, 35..40u32, Just(u32::MAX)],
    ) {
        let expected = by_looking_back(&numbers, lowest, highest);
        prop_assert_eq!(check_distinct(numbers, lowest..=highest), expected);
    }
}
