use flip::{Card, flip};

fn cards(sides: [(u32, u32); 2]) -> [Card; 2] {
    sides.map(|(visible, hidden)| Card { visible, hidden })
}

#[test]
fn the_cards_that_are_asked_for_turn_over_once_and_no_others() {
    for (numbers, expected) in [
        (&[][..], [(1, 3), (4, 2)]),
        (&[1], [(3, 1), (4, 2)]),
        (&[1, 1], [(3, 1), (4, 2)]),
        (&[4, 1], [(2, 4), (3, 1)]),
    ] {
        let mut hand = cards([(1, 3), (4, 2)]);
        assert_eq!(flip(&mut hand, numbers), Ok(()));
        hand.sort();
        assert_eq!(hand, cards(expected));
    }
}

#[test]
fn a_number_that_is_not_showing_is_named_and_nothing_changes() {
    for (numbers, absent) in [([1, 9], &[9][..]), ([1, 3], &[3]), ([8, 9], &[8, 9])] {
        let mut hand = cards([(1, 3), (4, 2)]);
        let named = flip(&mut hand, &numbers).unwrap_err();
        assert!(absent.contains(&named));
        assert_eq!(hand, cards([(1, 3), (4, 2)]));
    }
}
