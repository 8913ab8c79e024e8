//! Both simulations move the cards as a person does.

use heap_trick::{Deal, Dealer, Gather, Heaps, Round, Routine};
use proptest::prelude::*;

use crate::by_hand::{medium_routines, play, small_routines, steps, with_start};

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
fn a_routine_prints_its_rounds_with_like_ones_together() {
    let rounds = [(3, 1), (3, 1), (4, 2)];
    let rounds = rounds.map(|(heaps, above)| crate::by_hand::round(heaps, above, Deal::FaceUp));
    assert_eq!(
        Routine::new(36, rounds).unwrap().to_string(),
        "36 cards; 3 heaps face-up, gather middle (2 rounds); 4 heaps face-up, gather 2"
    );
    assert_eq!(Routine::new(1, []).unwrap().to_string(), "1 card");
}

#[test]
fn the_initials_of_a_crib_sheet_are_gathers() {
    assert_eq!(
        ["T", "m", "B"].map(str::parse),
        [Gather::Top, Gather::Middle, Gather::Bottom].map(Ok)
    );
}

#[test]
fn shuffling_the_other_heaps_moves_their_cards_and_not_the_chosen_one() {
    let routine = Routine::classic(35, 7).unwrap();
    let deck: Vec<u64> = (0..35).collect();
    let mut rng = deck_types::SeededRng::new(1);
    let mut seen = Vec::new();
    let watch = |step, deck: &[u64]| seen.push((step, deck.to_vec()));
    routine.simulate_shuffled(&deck, &4, &mut rng, watch).unwrap();
    assert!(seen.iter().map(|(step, _)| *step).eq(steps(&routine, 4)));
    assert_ne!(seen[0].1, play(&deck, routine.rounds()[0], 4).1);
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
    fn every_card_is_in_its_place_after_every_round((routine, card) in with_start(medium_routines())) {
        let start = Vec::from_iter(0..routine.cards());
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
    fn the_tuned_simulation_follows_the_card((routine, card) in with_start(medium_routines())) {
        let trace = routine.simulate(&Vec::from_iter(0..routine.cards()), &card)?;
        prop_assert_eq!(trace.start(), card);
        prop_assert_eq!(trace.steps(), steps(&routine, card));
        prop_assert_eq!(routine.closed_form().position(card)?, trace.position());
        prop_assert_eq!(routine.trace(card)?, trace);
    }

    // It tries every card, so that a failure can shrink to a smaller deck.
    #[test]
    fn the_simulation_and_the_formula_tell_the_same_story(routine in small_routines()) {
        for start in 0..routine.cards() {
            let simulated = steps(&routine, start);
            let worked_out = routine.trace(start)?.steps().to_vec();
            prop_assert!(
                simulated == worked_out,
                "{routine}\nthe card starts at position {start}\nsimulation: {simulated:?}\nformula:    {worked_out:?}\n"
            );
        }
    }
}
