//! Decks, from a list of names.

use cards_report::heap::{DeckRequest, DeckSize, Faces, MrunRequest, Pick, list_deck};
use cards_report::parse::names;
use cards_report::{Context, Report};
use proptest::prelude::*;

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    assert_eq!(names(text), Ok(expected.iter().map(ToString::to_string).collect()), "{text}");
}

#[test]
fn whatever_python_prints_for_a_deck_gives_its_names() {
    for text in [
        "AD AF",
        "AD, AF\n",
        "[AD;AF]",
        "['AD' 'AF']",
        "('AD', 'AF')",
        "(AD, AF)",
        "[b'AD', u'AF']",
        "array(['AD',\n       'AF'], dtype='<U2')",
        "np.array(['AD', 'AF'])",
        "array(['AD', 'AF'], shape=(2,), dtype=object)",
        "deque(['AD', 'AF'])",
        "[np.str_('AD'), np.str_('AF')]",
        "(np.str_('AD'), np.str_('AF'))",
        "[\n  \"AD\",\n  \"AF\"\n]",
        "{\n  \"deck\": [\n    \"AD\",\n    \"AF\"\n  ]\n}",
        "‘AD’, “AF”",
    ] {
        check(text, &["AD", "AF"]);
    }
    check("[np.int64(3), np.int64(1)]", &["3", "1"]);
}

#[test]
fn escapes_become_their_characters() {
    check(r#"["Ren\u00e9", "\ud83c\udca1", "say \"hi\""]"#, &["René", "🂡", "say \"hi\""]);
    check(r"['Ren\xe9', '\U0001f0a1', 'O\'Neil', 'a\qb']", &["René", "🂡", "O'Neil", r"a\qb"]);
}

#[test]
fn quotes_and_brackets_inside_a_word_are_part_of_the_name() {
    check("O'Neil D'Arcy 'tis", &["O'Neil", "D'Arcy", "'tis"]);
    check("(a) (b) f(x) :)", &["(a)", "(b)", "f(x)", ":)"]);
    check("AA 'Red King' \"O'Neil\"", &["AA", "Red King", "O'Neil"]);
}

#[test]
fn code_is_refused_and_never_becomes_cards() {
    for (text, message) in [
        ("['AA' 'AB' ... 'ZY' 'ZZ']", "not printed"),
        ("deck = ['AA', 'AB']", "looks like code"),
        ("Out[3]: array([1, 2])", "looks like code"),
        ("[['AA', 'AB'], ['AC']]", "looks like code"),
        ("{'AA', 'AB'}", "looks like code"),
        ("{'deck': ['AA']}", "looks like code"),
        ("[Card('AA'), Card('AB')]", "looks like code"),
        ("['AA', 'AB'] ['AC']", "looks like code"),
        ("array(['AA']) array(['AB'])", "looks like code"),
        ("0    AA\n1    AB\ndtype: object", "looks like code"),
        ("['AA', 'AB]", "looks like code"),
        ("[AA AB", "never closed"),
        (r"'\ud83c'", "not a character"),
        (r"'\u00é'", "not a character"),
        (r#"{"cards": []}"#, "not a deck"),
    ] {
        let error = names(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

fn typed(text: &str) -> DeckRequest {
    let mut request = DeckRequest::default();
    request.size = DeckSize::Names(text.into());
    request
}

/// Expects these names with bars between them, or an error that holds these words.
#[track_caller]
fn check_deck(text: &str, faces: Option<Faces>, expected: Result<&str, &str>) {
    let mut request = typed(text);
    request.faces = faces;
    let listed = list_deck(&request, 1, &mut Context::new(0));
    match (listed.map(|listed| Vec::from_iter(listed.deck.rows())), expected) {
        (Ok(names), Ok(expected)) => assert_eq!(names.join("|"), expected),
        (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
        (got, _) => panic!("expected {expected:?}, got {got:?}"),
    }
}

#[test]
fn typed_names_are_kept_unless_they_are_faces() {
    check_deck("'Red King', 'Fool'", None, Ok("Red King|Fool"));
    check_deck("Th as", Some(Faces::Playing), Ok("10♥|A♠"));
}

#[test]
fn names_must_be_distinct_and_safe_to_print() {
    check_deck("Cat dog CAT", None, Err("`CAT` is in the deck more than once"));
    check_deck("10h Th", Some(Faces::Playing), Err("`Th` is in the deck more than once"));
    check_deck("10h 1x", Some(Faces::Playing), Err("`1x` is not a card"));
    check_deck("a\x1b", None, Err("control character"));
    check_deck(r"'a\x1b'", None, Err("control character"));
    check_deck("'a' ''", None, Err("card 2 has a blank name"));
    check_deck("[]", None, Err("at least one card"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    /// Each name ends in its own number, so the deck is valid and must be accepted.
    #[test]
    fn a_deck_of_any_names_is_listed_so_that_it_reads_back_and_each_card_is_found(
        starts in prop::collection::vec(r#"[abu.'"“\\ ,\[\]({]{0,4}|np\.a|dtype=|[\pL\pP\pS]{1,4}"#, 1..4),
    ) {
        let deck: Vec<String> = starts.iter().zip(0..).map(|(start, at)| format!("{start}{at}")).collect();
        let request = typed(&serde_json::to_string(&deck)?);
        let mut text = String::new();
        list_deck(&request, 1, &mut Context::new(0))?.write_text(&mut text)?;
        prop_assert_eq!(&names(&text)?, &deck);

        for (name, start) in deck.iter().zip(0..) {
            let mut mrun = MrunRequest::default();
            mrun.trick.deck = request.clone();
            mrun.trick.routine.heaps = vec![1];
            mrun.card = Pick::Named(name.clone());
            prop_assert_eq!(mrun.answer(&mut Context::new(0))?.start, start);
        }
    }

    #[test]
    fn a_printed_deck_is_read_and_damage_to_it_invents_no_text(
        deck in prop::collection::vec("[a-zé0-9]{1,3}", 1..4),
        damage in r#"[anpxu0.'"‘é\\ ,\[\]()]{1,3}"#,
        place: prop::sample::Index,
    ) {
        let mut text = format!("['{}']", deck.join("', '"));
        prop_assert_eq!(names(&text)?, deck);
        text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), &damage);
        if let Ok(read) = names(&text) {
            prop_assert!(read.concat().len() <= text.len());
        }
    }
}

#[test]
fn names_that_look_like_code_are_listed_in_quotes() {
    let deck = ["...", "dtype=", "a'", "(", "b\\", "np.a("];
    let listed = list_deck(&typed(&serde_json::to_string(&deck).unwrap()), 1, &mut Context::new(0));
    let mut text = String::new();
    listed.unwrap().write_text(&mut text).unwrap();
    check(&text, &deck);
}
