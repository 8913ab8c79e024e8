use flip::{Card, flip};

#[test]
fn a_card_that_is_asked_for_turns_over() {
    let mut hand = [Card { visible: 1, hidden: 2 }];
    assert_eq!(flip(&mut hand, &[1]), Ok(()));
    assert_eq!(hand, [Card { visible: 2, hidden: 1 }]);
}
