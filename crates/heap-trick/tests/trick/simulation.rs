//! Both simulations move the cards as a person does.

use heap_trick::{Deal, Dealer, Gather, Heaps, Round, Routine};
use proptest::prelude::*;

use crate::by_hand::{medium_routines, play, steps};

#[test]
fn published_routines_end_where_their_authors_say() {
    let accounts: [(u64, u64, &[&str], &str, u64); 4] = [
        (27, 3, &["0", "2", "1"], "face-down", 10), // Gergonne
        (256, 4, &["2", "3", "0", "1"], "face-down", 126), // Gergonne
        (27, 3, &["middle", "bottom", "middle"], "face-up", 17), // OEIS A264386
        (27, 3, &["Middle", "Bottom", "Middle"], "Face-Down", 11),
    ];
    for (cards, heaps, gathers, deal, nth) in accounts {
        let round = |gather: &&str| Round::new(heaps, gather.parse()?, deal.parse()?);
        let rounds: Vec<Round> = gathers.iter().map(round).collect::<Result<_, _>>().unwrap();
        let routine = Routine::new(cards, rounds).unwrap();
        let deck: Vec<String> = (0..cards).map(|card| format!("card {card}")).collect();
        for card in &deck {
            assert_eq!(routine.simulate(&deck, card).unwrap().position() + 1, nth);
        }
    }
}

#[test]
fn a_round_names_its_gather_where_it_can() {
    let named =
        |heaps, above| crate::by_hand::round(heaps, above, Deal::FaceUp).gather().to_string();
    assert_eq!([0, 1, 2, 3, 4].map(|above| named(5, above)), ["top", "1", "middle", "3", "bottom"]);
    assert_eq!(named(4, 2), "2");
    assert_eq!("top".parse(), Ok(Gather::Top));
    assert_eq!(
        [Deal::FaceUp, Deal::FaceDown].map(|deal| deal.to_string()),
        ["face-up", "face-down"]
    );
}

#[test]
fn a_dealer_can_go_from_a_large_deck_to_a_small_one() {
    let mut dealer = Dealer::default();
    for (cards, middle) in [(27, 13), (21, 10), (9, 4), (27, 13)] {
        let (routine, deck) = (Routine::classic(cards, 3).unwrap(), Vec::from_iter(0..cards));
        let watch = |_, gathered: &[u64]| assert_eq!(gathered.len(), deck.len());
        assert_eq!(dealer.simulate(&routine, &deck, &2, watch), Ok(middle));
    }
}

proptest! {
    #[test]
    fn every_card_is_in_its_place_after_every_round(routine in medium_routines(), card: u64) {
        let (start, card) = (Vec::from_iter(0..routine.cards()), card % routine.cards());
        let mut fused = Vec::new();
        Dealer::new().simulate(&routine, &start, &card, |_, deck| fused.push(deck.to_vec()))?;
        prop_assert_eq!(fused.len(), routine.rounds().len());

        let mut deck = start;
        for (&round, fused) in routine.rounds().iter().zip(fused) {
            let (heap, expected) = play(&deck, round, card);
            let heaps = Heaps::deal(&deck, round.heaps(), round.deal())?;
            prop_assert_eq!(heaps.find(&card), Some(heap));
            prop_assert_eq!(&heaps.gather(heap, round.gather())?, &expected);
            prop_assert_eq!(&fused, &expected);
            deck = expected;
        }
    }

    #[test]
    fn the_simulation_and_the_formula_tell_the_same_story(routine in medium_routines(), card: u64) {
        let (deck, card) = (Vec::from_iter(0..routine.cards()), card % routine.cards());
        let trace = routine.simulate(&deck, &card)?;
        prop_assert_eq!((trace.start(), trace.steps()), (card, &steps(&routine, card)[..]));
        prop_assert_eq!(routine.closed_form().position(card)?, trace.position());
        prop_assert_eq!(routine.trace(card)?, trace);
    }
}
