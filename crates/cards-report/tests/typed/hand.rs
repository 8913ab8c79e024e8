//! Hands of two-sided cards.

use cards_report::hand::TwoSided;
use cards_report::parse::{hand, tops};
use proptest::prelude::*;

use crate::numbers_in;

#[test]
fn every_form_gives_the_same_hand() {
    let forms = [
        "5/9 6/10",
        "5 / 9, 6 / 10",
        "[(5, 9), (6, 10)]",
        "[[ 5  9]\n [ 6 10]]",
        "array([[5, 9], [6, 10]])",
        "array([[ 5,  9],\n       [ 6, 10]], dtype=uint32)\n",
        "np.array([(5, 9), (6, 10)])",
        "[(np.int64(5), np.int64(9)), (np.int64(6), np.int64(10))]",
        "(5,9) (6,10)",
        "[5/9, 6/10]",
        "5 9\n\n6;10\n,\n",
        r#"{"cards":[[5,9],[6,10]],"seed":"1"}"#,
    ];
    for form in forms {
        assert_eq!(hand(form).unwrap(), [TwoSided::new(5, 9), TwoSided::new(6, 10)], "{form}");
    }
}

#[test]
fn a_bad_card_is_named() {
    for (text, message) in [
        ("1/2 3", "card 2, `3`: a card has two numbers, not 1"),
        ("1//2", "card 1, `1//2`: `/2` cannot be read"),
        ("1 2 3 4", "card 1, `1 2 3 4`: a card has two numbers, not 4"),
        ("[(1, 2), (3, -4)]", "card 2, `3, -4`: `-4` cannot be read"),
        ("array([[1.5, 2.]])", "card 1, `1.5, 2.`: `1.5` cannot be read"),
        ("array([[1, 2]]) 3/4", "`array` stands outside"),
        ("array([[1, 2], ..., [3, 4]], shape=(999, 2))", "`, ...,` stands outside"),
        ("1/4294967296", "card 1, `1/4294967296`: `4294967296` is past the limit of 4294967295"),
    ] {
        let error = hand(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn tops_come_from_numbers_or_from_a_hand_but_not_from_what_could_be_either() {
    for text in ["1 4", "[1, 4]", "1\n4\n", "1/2 4/3", "[[1,2],[4,3]]"] {
        assert_eq!(tops(text).unwrap(), [1, 4], "{text}");
    }
    for text in ["array([1, 4])", "array([[1, 2], [4, 3]])", "[np.int64(1), np.int64(4)]"] {
        assert_eq!(tops(text).unwrap(), [1, 4], "{text}");
    }
    assert!(tops("1 2\n4 3\n").unwrap_err().to_string().contains("may be 4 visible numbers"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn a_written_hand_is_read_and_damage_to_it_loses_no_number(
        cards in prop::collection::vec(any::<(u32, u32)>(), 2..5),
        form in prop::sample::select(vec!["X/Y ", "X / Y, ", "(X, Y) ", "[X Y]\n"]),
        damage in "[0-9/ ,\n()\\[\\]]{1,3}|\\PC",
        place: prop::sample::Index,
    ) {
        let written = |&(x, y): &(u32, u32)| form.replace('X', &x.to_string()).replace('Y', &y.to_string());
        let mut text: String = cards.iter().map(written).collect();
        prop_assert_eq!(hand(&text)?, Vec::from_iter(cards.iter().copied().map(TwoSided::from)));
        prop_assert_eq!(tops(&text)?, Vec::from_iter(cards.iter().map(|card| card.0)));

        text.insert_str(place.index(text.len() + 1), &damage);
        if let Ok(read) = hand(&text) {
            prop_assert_eq!(2 * read.len(), numbers_in(&text));
        }
        if let Ok(read) = tops(&text) {
            prop_assert!([read.len(), 2 * read.len()].contains(&numbers_in(&text)));
        }
    }
}
