//! The grammar loses nothing, and gives each span the right role.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::token::is_filler;
use super::{Dialect, parse};

const PIECES: &str = "Kim~Lou~vs~v~V~beat~-~&~,~/~and~Bye~:~Court~Round~R2~1~2~1.~6-2~19:30~pm~(~)~[~]~\
    #~\"~*~@~Sat~May~won~rain~Final~;~|~\t~🎾~é~½~1/2-1/2";

#[track_caller]
fn check(text: &str, expected: &str) {
    let line = parse(text, &Dialect::default()).unwrap();
    let spans = line.spans.iter().map(|span| format!("{:?}<{}>", span.role, span.text));
    assert_eq!(spans.collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn each_span_has_its_role() {
    check(
        "R2 Court 1: Kim & Lou vs Max 6-2 (windy day) # ok",
        "Round<R2> Court<Court 1> Sign<:> Side<Kim & Lou> Divider<vs> Side<Max> Score<6-2> \
         Sign<(> Unexplained<windy day> Sign<)> Remark<# ok>",
    );
    check(
        "Sat 3 May Owls 2-1 (0-0) Cats",
        "Time<Sat 3 May> Side<Owls> Divider<2-1 (0-0)> Side<Cats>",
    );
    check("Round 3 bye: Oz", "Round<Round 3> Remark<bye:> Resting<Oz>");
}

proptest! {
    // A refused line does not count as a case, and too many refusals fail the test.
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        max_global_rejects: 5_000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_spans_of_a_line_hold_all_of_it_once_and_in_order(
        pieces in prop::collection::vec(select(PIECES.split('~').collect::<Vec<_>>()), 0..14),
        glue in select(vec!["", " "]),
        verbs_divide: bool,
    ) {
        let text = pieces.join(glue);
        let parsed = parse(&text, &Dialect { verbs_divide, ..Dialect::default() });
        prop_assume!(parsed.is_ok());
        let kept: String = parsed?.spans.iter().map(|span| span.text).collect();
        prop_assert_eq!(kept.replace(is_filler, ""), text.replace(is_filler, ""));
    }
}
