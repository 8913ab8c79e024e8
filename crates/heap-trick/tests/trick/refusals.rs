//! Bad input gets an error that names the cause, and extreme input never panics.

use std::fmt::Debug;

use deck_types::SeededRng;
use heap_trick::Deal::{FaceDown, FaceUp};
use heap_trick::{
    Card, Deal, Deck, Error, Gather, Heaps, MAX_CARDS, MAX_LAID_OUT, Round, Routine, collect_heaps,
    create_deck, fewest_rounds, make_heaps, run, steer, steer_in, table,
};
use proptest::prelude::*;

use crate::by_hand::round;

#[track_caller]
fn check<T: Debug>(result: Result<T, Error>, message: &str) {
    assert_eq!(result.unwrap_err().to_string(), message);
}

#[test]
fn the_classroom_needs_an_odd_number_of_equal_heaps_and_a_card_of_the_deck() {
    let (deck, stranger) = (create_deck(3, 7).unwrap(), Card::new(675));
    check(create_deck(0, 7), "a round needs at least one heap, not 0");
    check(create_deck(3, 0), "a deck needs at least one card, not 0");
    check(
        create_deck(1 << 32, 1 << 32),
        "18446744073709551616 cards are past the limit of 100000000",
    );
    check(create_deck(3, MAX_LAID_OUT), "300000000 cards are past the limit of 100000000");
    check(make_heaps(&deck, 4), "4 heaps have no middle one");
    check(table(&deck, 5), "21 cards do not make 5 equal heaps");
    check(run(&deck, deck[0], 23), "there are more heaps (23) than cards (21)");
    check(run(&deck, stranger, 3), "card ZZ is not in the deck");
    let heaps = make_heaps(&deck, 3).unwrap();
    check(collect_heaps(&heaps, stranger, &mut SeededRng::new(1)), "card ZZ is not in the deck");
}

#[test]
fn a_routine_stays_within_its_limits() {
    check(
        Round::new(3, Gather::Above(3), FaceUp),
        "cannot put 3 of 3 heaps above the chosen one: the most is 2",
    );
    check(Routine::classic(0, 3), "a deck needs at least one card, not 0");
    check(
        Routine::classic(MAX_CARDS + 1, 3),
        "1000000000000000001 cards are past the limit of 1000000000000000000",
    );
    check(
        Routine::new(9, vec![round(3, 1, FaceUp); 1001]),
        "1001 rounds are past the limit of 1000",
    );
    check(Routine::repeating(9, &[], 3), "a pattern needs at least one round");
    check(fewest_rounds(9, &[]), "a pattern needs at least one round");
    check(steer(9, &[], FaceUp, 3), "a pattern needs at least one round");
    let too_large = Routine::classic(MAX_LAID_OUT + 1, 3).unwrap().closed_form();
    check(too_large.table(), "100000001 cards are past the limit of 100000000");
}

#[test]
fn a_question_must_fit_its_routine() {
    let routine = Routine::classic(3, 3).unwrap();
    let outside = "position 3 is outside the deck, which runs from 0 to 2";
    check(routine.closed_form().position(3), outside);
    check(routine.trace(3), outside);
    check(steer(3, &[3], FaceUp, 3), outside);
    check(routine.closed_form().fill_table(&mut [0; 4]), "the routine is for 3 cards, not 4");
    check(routine.simulate(b"ab", &b'a'), "the routine is for 3 cards, not 2");
    check(routine.simulate(b"abc", &b'z'), "the chosen card must be in the deck once, not 0 times");
    check(routine.simulate(b"aab", &b'a'), "the chosen card must be in the deck once, not 2 times");
    check(routine.reveal(&[1, 1, 4]), "there is no heap 4: the heaps are numbered 1 to 3");
    check(routine.reveal(&[1; 4]), "there are more answers (4) than rounds (3)");
}

#[test]
fn only_equal_heaps_may_be_gathered_in_random_order() {
    let heaps = Heaps::deal(b"abcd", 3, FaceUp).unwrap();
    check(
        heaps.gather_shuffled(1, Gather::Top, &mut SeededRng::new(1)),
        "4 cards do not make 3 equal heaps",
    );
    check(heaps.gather(0, Gather::Top), "there is no heap 0: the heaps are numbered 1 to 3");
}

fn extreme() -> impl Strategy<Value = u64> {
    let edges = vec![1 << 32, MAX_CARDS - 1, MAX_CARDS, MAX_CARDS + 1, 1 << 63, u64::MAX];
    prop_oneof![0..5u64, prop::sample::select(edges)]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn extreme_numbers_give_an_answer_within_the_deck_or_an_error(
        [cards, heaps, above, position, rounds] in prop::array::uniform5(extreme()),
    ) {
        let (rounds, small_deck) = (usize::try_from(rounds).unwrap_or(usize::MAX), Deck::ordered(9)?);
        let mut routines = vec![
            Routine::classic(cards, heaps).ok(),
            steer(cards, &[heaps], FaceUp, position).ok().flatten(),
            steer_in(cards, &[heaps, 2], FaceDown, position, rounds).ok().flatten(),
        ];
        if let Ok(round) = Round::new(heaps, Gather::Above(above), FaceDown) {
            routines.push(Routine::repeating(cards, &[round], rounds).ok());
            prop_assert_eq!(fewest_rounds(cards, &[round]).is_ok(), Routine::new(cards, [round]).is_ok());
        }
        for routine in routines.into_iter().flatten() {
            prop_assert!(*routine.final_range().end() < cards);
            prop_assert_eq!(routine.closed_form().position(position), routine.trace(position).map(|trace| trace.position()));
            prop_assert!(routine.reveal(&[above]).ok().is_none_or(|fit| fit.count() <= cards));
            prop_assert!(routine.regathered().is_none_or(|other| other.works()));
            prop_assert!(routine.nearest_working_decks(3).1 <= Some(MAX_CARDS));
        }
        prop_assert!(create_deck(heaps, cards).ok().is_none_or(|deck| deck.len() as u64 == heaps * cards));
        let gathered = Heaps::deal(&small_deck, heaps, FaceDown).and_then(|dealt| dealt.gather(position, Gather::Above(above)));
        prop_assert_eq!(gathered.is_ok(), heaps <= 9 && above < heaps && (1..=heaps).contains(&position));
    }

    #[test]
    fn any_text_is_a_keyword_or_an_error_that_quotes_it(text in "\\PC{0,6}|[0-9]{1,22}") {
        match text.parse::<Gather>() {
            Ok(gather) => prop_assert_eq!(gather.to_string().parse(), Ok(gather)),
            Err(error) => prop_assert_eq!(error, Error::UnknownGather(text.clone())),
        }
        prop_assert_eq!(text.parse::<Deal>(), Err(Error::UnknownDeal(text)));
    }
}
