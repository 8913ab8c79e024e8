//! The six steps of the exercise, and its known results.

use std::collections::HashMap;

use deck_types::SeededRng;
use heap_trick::{
    Card, Deck, Error, collect_heaps, create_deck, make_heaps, mrun, pick_card, run, table,
};
use proptest::prelude::*;

#[track_caller]
fn check(n_heaps: u64, cards_per_heap: u64, expected: &[u64]) {
    let deck = create_deck(n_heaps, cards_per_heap).unwrap();
    assert_eq!(table(&deck, n_heaps).unwrap(), expected);
    for (&card, &position) in deck.iter().zip(expected) {
        assert_eq!(run(&deck, card, n_heaps), Ok(position));
        assert_eq!(mrun(&deck, card, n_heaps), Ok(position));
    }
}

#[test]
fn some_decks_end_in_the_middle() {
    check(3, 7, &[10; 21]);
    check(5, 3, &[7; 15]);
}

#[test]
fn some_decks_do_not() {
    check(3, 4, &[[5; 6], [6; 6]].concat());
    check(3, 11, &[&[15; 3][..], &[16; 27], &[17; 3]].concat());
}

#[test]
fn cards_are_dealt_one_at_a_time() {
    let heaps = make_heaps(&create_deck(3, 7).unwrap(), 3).unwrap();
    assert_eq!(
        format!("{:?}", Vec::from_iter(heaps.iter())),
        "[[AA, AD, AG, AJ, AM, AP, AS], [AB, AE, AH, AK, AN, AQ, AT], [AC, AF, AI, AL, AO, AR, AU]]"
    );
}

#[test]
fn the_other_heaps_are_collected_in_every_order_equally_often() {
    let deck = create_deck(5, 1).unwrap();
    let (heaps, mut rng) = (make_heaps(&deck, 5).unwrap(), SeededRng::new(1));
    let mut seen: HashMap<Deck, u32> = HashMap::new();
    for _ in 0..24_000 {
        *seen.entry(collect_heaps(&heaps, deck[1], &mut rng).unwrap()).or_default() += 1;
    }
    assert_eq!(seen.len(), 24);
    for (collected, times) in seen {
        assert_eq!(collected[2], deck[1]);
        // Five standard deviations either way.
        assert!((845..1155).contains(&times), "{collected} came {times} times");
    }
}

#[test]
fn any_card_may_be_picked_and_a_seed_picks_the_same_for_ever() {
    let (deck, mut rng) = (create_deck(3, 1).unwrap(), SeededRng::new(7));
    let picks: Vec<Card> = (0..8).map(|_| pick_card(&deck, &mut rng)).collect();
    assert_eq!(format!("{picks:?}"), "[AA, AA, AC, AC, AB, AB, AA, AC]");
}

proptest! {
    #[test]
    fn mrun_answers_and_refuses_exactly_as_run_does(
        cards in 1..200u64,
        n_heaps in prop_oneof![9 => 0..8u64, 1 => any::<u64>()],
        card in 0..220u32,
        seed: u64,
    ) {
        let (deck, card) = (Deck::ordered(cards)?.shuffled(&mut SeededRng::new(seed)), Card::new(card));
        prop_assert_eq!(mrun(&deck, card, n_heaps), run(&deck, card, n_heaps));
    }

    #[test]
    fn the_steps_add_up_to_run(n_heaps in (0..5u64).prop_map(|half| 2 * half + 1), per_heap in 1..30u64, seed: u64) {
        let mut rng = SeededRng::new(seed);
        let mut deck = create_deck(n_heaps, per_heap)?.shuffled(&mut rng);
        let card = pick_card(&deck, &mut rng);
        let position = run(&deck, card, n_heaps)?;
        for _ in 0..3 {
            deck = collect_heaps(&make_heaps(&deck, n_heaps)?, card, &mut rng)?;
        }
        prop_assert_eq!(deck[position as usize], card);
    }
}

#[test]
fn the_one_off_run_is_right_for_many_heaps_and_for_a_deck_on_huge_pages() {
    for (heaps, per_heap) in [(7, 9), (27, 300), (999, 20), (3, 1_500_000)] {
        let deck = create_deck(heaps, per_heap).unwrap();
        let routine = heap_trick::Routine::classic(heaps * per_heap, heaps).unwrap();
        for start in [0, heaps * per_heap - 1] {
            let expected = crate::by_hand::by_counting(&routine, start);
            assert_eq!(run(&deck, deck[start as usize], heaps), Ok(expected));
        }
    }
}

#[test]
fn run_and_mrun_take_cards_of_any_type() {
    let text = String::from("a b c d e f g h i j k l");
    let words: Vec<&str> = text.split(' ').collect();
    assert_eq!([run(&words, "f", 3), mrun(&words[..], "f", 3)], [Ok(5), Ok(5)]);
    assert_eq!([run(&[0, 0, 7], 7, 3), mrun(&[0, 0, 7], 7, 3)], [Ok(1), Ok(1)]);
    assert_eq!(run(&[0, 0, 7], 0, 3), Err(Error::NotChosenOnce(2)));
    assert_eq!(mrun(&words, "z", 3), Err(Error::NotChosenOnce(0)));
    assert_eq!(mrun(&words[..0], "a", 3), Err(Error::NoCards));
}

#[test]
fn a_deck_may_be_behind_a_pointer() {
    let deck = create_deck(3, 7).unwrap();
    assert_eq!(run(&&deck, deck[4], 3), Ok(10));
    assert_eq!(mrun(&std::rc::Rc::new(deck), Card::new(4), 3), Ok(10));
}

#[test]
fn heaps_can_be_looped_over() {
    let mut tops = Vec::new();
    for heap in &make_heaps(&create_deck(3, 7).unwrap(), 3).unwrap() {
        tops.push(heap[0].to_string());
    }
    assert_eq!(tops, ["AA", "AB", "AC"]);
}
