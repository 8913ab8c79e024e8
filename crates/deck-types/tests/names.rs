//! Cards, decks and their names, to text and back.

use deck_types::{Card, Deck, Error, Faces, MAX_LAID_OUT, TwoSided};
use proptest::prelude::*;

const ALL_FACES: [Faces; 3] = [Faces::Letters, Faces::Playing, Faces::Numbers];

#[track_caller]
fn check(faces: Faces, index: u32, name: &str) {
    assert_eq!(faces.name(Card::new(index)).unwrap().to_string(), name);
    assert_eq!(faces.parse(name), Ok(Card::new(index)));
    assert_eq!(faces.parse(&name.to_lowercase()), Ok(Card::new(index)));
}

#[test]
fn letters_count_in_base_26_and_grow_when_they_run_out() {
    let names = [(0, "AA"), (25, "AZ"), (26, "BA"), (675, "ZZ"), (676, "AAA"), (18_252, "AAAA")];
    for (index, name) in names {
        check(Faces::Letters, index, name);
    }
}

#[test]
fn numbers_start_at_one() {
    for (index, name) in [(0, "1"), (8, "9"), (9, "10"), (u32::MAX, "4294967296")] {
        check(Faces::Numbers, index, name);
    }
}

#[test]
fn playing_cards_run_from_the_ace_of_spades_to_the_king_of_clubs() {
    for (index, name) in [(0, "A♠"), (22, "10♥"), (27, "2♦"), (51, "K♣")] {
        check(Faces::Playing, index, name);
    }
    for typed in ["10h", "Th", "tH", "T♥", "10♡", "10♥\u{fe0f}"] {
        assert_eq!(Faces::Playing.parse(typed), Ok(Card::new(22)), "{typed}");
    }
    let error = Faces::Playing.name(Card::new(52)).unwrap_err();
    assert_eq!(error.to_string(), "card number 53 is past the limit of 52 with playing faces");
}

#[test]
fn a_name_must_be_the_whole_text() {
    let near_misses = [
        (Faces::Letters, ["", "A", "AA ", "A1", "ZZZZZZZ", "AAAAAAAA"], "AA, AB"),
        (Faces::Playing, ["", "A", "Asx", "1s", "11h", "♥"], "As, 10h"),
        (Faces::Numbers, ["", "0", "-1", "1.0", "4294967297", "1x"], "1, 2"),
    ];
    for (faces, texts, hint) in near_misses {
        for text in texts {
            let error = faces.parse(text).unwrap_err();
            assert_eq!(error, Error::UnknownName { text: text.into(), faces });
            assert!(error.to_string().contains(hint), "{error}");
        }
    }
}

#[test]
fn names_can_be_padded_and_debugged() {
    let name = Faces::Playing.name(Card::new(0)).unwrap();
    assert_eq!(format!("{:>3}|{name:<3}|{name:?}", Card::new(0)), " AA|A♠ |\"A♠\"");
    assert_eq!(format!("{:?}", [Card::new(1)]), "[AB]");
    assert_eq!(format!("{:>5}", TwoSided::new(5, 9)), "  5/9");
    assert_eq!(name.as_ref(), "A♠");
}

#[test]
fn faces_round_trip_through_their_keywords() {
    assert_eq!(ALL_FACES.map(|faces| faces.to_string()), ["letters", "playing", "numbers"]);
    assert_eq!(ALL_FACES.map(|faces| faces.to_string().parse()), ALL_FACES.map(Ok));
    assert_eq!(ALL_FACES.map(Faces::capacity), [4_294_967_296, 52, 4_294_967_296]);
    assert_eq!("tarot".parse::<Faces>(), Err(Error::UnknownFaces("tarot".into())));
}

#[test]
fn a_deck_has_some_cards_and_none_twice() {
    assert_eq!(Deck::ordered(0), Err(Error::NoCards));
    assert_eq!(" , ".parse::<Deck>(), Err(Error::NoCards));
    assert_eq!("AC, ab ac".parse::<Deck>(), Err(Error::RepeatedCard(Card::new(2))));
    for cards in [MAX_LAID_OUT + 1, 1 << 32, u64::MAX] {
        assert_eq!(Deck::ordered(cards), Err(Error::TooManyCards(cards)));
    }
}

#[test]
fn a_two_sided_card_has_exactly_two_numbers() {
    assert_eq!("5/9".parse(), Ok(TwoSided { visible: 5, hidden: 9 }));
    for text in ["5", "5/", "5/9/1", "5/-9", "5/4294967296"] {
        assert_eq!(text.parse::<TwoSided>(), Err(Error::NotTwoSided(text.into())));
    }
}

proptest! {
    #[test]
    fn every_name_reads_back(index in prop_oneof![0..60u32, any::<u32>(), Just(u32::MAX)]) {
        for faces in ALL_FACES {
            let read_back = faces.name(Card::new(index)).and_then(|name| faces.parse(name.as_str()));
            let named = u64::from(index) < faces.capacity();
            prop_assert_eq!(read_back.ok(), named.then_some(Card::new(index)));
        }
    }

    #[test]
    fn a_deck_reads_back(indices in prop::collection::btree_set(any::<u32>(), 1..30)) {
        let cards: Vec<Card> = indices.into_iter().rev().map(Card::new).collect();
        let deck = Deck::try_from(cards.clone())?;
        prop_assert_eq!(deck.as_ref(), &cards[..]);
        prop_assert!((&deck).into_iter().eq(&cards) && deck.clone().into_iter().eq(cards.clone()));
        prop_assert_eq!(Vec::from(deck.to_string().parse::<Deck>()?), cards);
    }

    #[test]
    fn a_two_sided_card_reads_back(sides: (u32, u32)) {
        prop_assert_eq!(<(u32, u32)>::from(TwoSided::from(sides).to_string().parse::<TwoSided>()?), sides);
    }

    #[test]
    fn any_text_is_a_card_or_an_error_that_quotes_it(text in "\\PC{0,4}|[0-9AaTth♥/ ,+-]{0,12}") {
        for faces in ALL_FACES {
            match faces.parse(&text) {
                Ok(card) => prop_assert!(faces.name(card).is_ok()),
                Err(error) => prop_assert_eq!(error, Error::UnknownName { text: text.clone(), faces }),
            }
        }
        prop_assert!(text.parse::<Deck>().ok().is_none_or(|deck| !deck.is_empty()));
        prop_assert!(text.parse::<TwoSided>().is_err() || text.contains('/'));
    }
}

#[test]
fn a_whole_pack_is_written_and_read_back_with_any_faces() {
    let pack = Deck::ordered(52).unwrap();
    assert!(pack.to_string_with(Faces::Playing).unwrap().ends_with("10♣ J♣ Q♣ K♣"));
    for faces in [Faces::Letters, Faces::Playing, Faces::Numbers] {
        assert_eq!(Deck::parse_with(&pack.to_string_with(faces).unwrap(), faces), Ok(pack.clone()));
    }
    assert!(Deck::ordered(53).unwrap().to_string_with(Faces::Playing).is_err());
}

#[test]
fn a_repeated_playing_card_is_named_as_one() {
    let error = Deck::parse_with("10h, AS, Th", Faces::Playing).unwrap_err();
    assert_eq!(error.to_string(), "card 10♥ is in the deck more than once");
}
