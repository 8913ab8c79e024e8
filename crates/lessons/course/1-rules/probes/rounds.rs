//! A second program, which plays one round on decks in many orders.

fn main() {
    for stride in 1..23 {
        let deck: Vec<u8> = (1..=21).map(|card: u32| (card * stride % 23) as u8).collect();
        for (chosen, order) in [(0, [1, 0, 2]), (1, [0, 1, 2]), (2, [0, 2, 1])] {
            let heap = |index: usize| deck.iter().copied().skip(index).step_by(3);
            let expected: Vec<u8> = order.into_iter().flat_map(heap).collect();

            let heaps = trick::deal(&deck);
            let gathered = trick::gather(heaps, chosen);
            assert_eq!(gathered[..], expected[..], "a round on {deck:?}, with heap {chosen}");
        }
    }
}
