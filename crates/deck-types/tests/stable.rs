//! What users store or replay must never change. A failure here is a breaking change: keep the
//! old form or the old algorithm.

#[cfg(feature = "seeded")]
mod seeded {
    use deck_types::{Deck, SeededRng};
    use rand::{Rng, SeedableRng};

    #[test]
    fn a_seed_gives_the_same_shuffle_for_ever() {
        let deck = Deck::ordered(10).unwrap().shuffled(&mut SeededRng::new(7));
        assert_eq!(deck.to_string(), "AA AH AF AC AJ AB AG AI AD AE");
    }

    #[test]
    fn rand_seeds_it_as_new_does() {
        assert_eq!(SeededRng::seed_from_u64(7), SeededRng::new(7));
        assert_ne!(SeededRng::from_seed([1; 32]), SeededRng::from_seed([2; 32]));
    }

    #[test]
    fn words_and_bytes_come_from_one_stream() {
        let mut bytes = [0; 8];
        SeededRng::new(7).fill_bytes(&mut bytes);
        assert_eq!(SeededRng::new(7).next_u64(), u64::from_le_bytes(bytes));
        assert_eq!(SeededRng::new(7).next_u32().to_le_bytes(), bytes[..4]);
    }
}

#[cfg(feature = "serde")]
mod stored {
    use deck_types::{Card, Deck, Faces, TwoSided};
    use serde_json::{from_str, to_string};

    #[test]
    fn the_forms_are_pinned() {
        let json = r#"["AB",["AD","AAA"],["letters","playing","numbers"],[5,9]]"#;
        let values = (
            Card::new(1),
            "AD AAA".parse::<Deck>().unwrap(),
            [Faces::Letters, Faces::Playing, Faces::Numbers],
            TwoSided::new(5, 9),
        );
        assert_eq!(to_string(&values).unwrap(), json);
        assert_eq!(values, from_str(json).unwrap());
    }

    #[test]
    fn an_invalid_deck_cannot_be_read() {
        for (json, cause) in
            [("[]", "at least one"), (r#"["AA","aa"]"#, "AA"), (r#"["A"]"#, "not a card")]
        {
            let error = from_str::<Deck>(json).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
