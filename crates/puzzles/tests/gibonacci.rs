//! The cycle against the recurrence.

use num_bigint::BigInt;
use proptest::prelude::*;
use puzzles::gibonacci::{Error, Terms, gibonacci, gibonacci_mod};

/// The recurrence, in a type wide enough never to overflow.
fn exact(n: usize, x: i8, y: i8) -> i32 {
    (0..n).fold((i32::from(x), i32::from(y)), |(earlier, later), _| (later, later - earlier)).0
}

fn edgy() -> impl Strategy<Value = i8> {
    prop_oneof![any::<i8>(), Just(i8::MIN), Just(i8::MAX), -1..=1i8]
}

#[test]
fn the_sequence_goes_on_past_the_first_cycle() {
    let terms: Vec<_> = (0..14).map(|n| gibonacci(n, 3, 8).unwrap()).collect();
    assert_eq!(terms, [3, 8, 5, -3, -8, -5, 3, 8, 5, -3, -8, -5, 3, 8]);
}

#[test]
fn big_integers_work_as_index_and_as_terms() {
    let big = BigInt::from(10).pow(60);
    // Every power of ten but 1 leaves 4 over when divided by 6, so the term is -y.
    assert_eq!(gibonacci(big.clone(), BigInt::from(1), big.clone()), Ok(-&big));
    assert_eq!(Terms::new(BigInt::from(1), big.clone()).nth(10), Some(Ok(-big)));
    assert_eq!(gibonacci(u128::MAX, 3, 8), Ok(-3));
}

#[test]
fn bad_arguments_are_named() {
    assert_eq!(gibonacci(-6, 3, 8), Err(Error::NegativeIndex("-6".into())));
    let overflow = gibonacci(8, -1, i8::MAX).unwrap_err().to_string();
    assert_eq!(overflow, "the term is y - x, which does not fit this integer type");
    assert_eq!(gibonacci_mod(1, 3, 8, 0), Err(Error::BadModulus("0".into())));
    assert_eq!(gibonacci_mod(1, i8::MIN, 8, -1), Err(Error::BadModulus("-1".into())));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn overflow_is_an_error_exactly_when_the_term_does_not_fit(n in 0..40usize, x in edgy(), y in edgy()) {
        prop_assert_eq!(gibonacci(n, x, y).ok(), i8::try_from(exact(n, x, y)).ok());
    }

    #[test]
    fn the_iterator_follows_the_cycle_and_ends_with_its_first_overflow(x in edgy(), y in edgy()) {
        let mut expected: Vec<_> = (0..20).map(|n| gibonacci(n, x, y)).collect();
        expected.truncate(expected.iter().position(Result::is_err).map_or(20, |first| first + 1));
        prop_assert_eq!(Vec::from_iter(Terms::new(x, y).take(20)), expected);
    }

    #[test]
    fn a_residue_never_overflows(n in 0..40usize, x in edgy(), y in edgy(), modulus in 1..=i8::MAX) {
        let residue = gibonacci_mod(n, x, y, modulus)?;
        prop_assert_eq!(i32::from(residue), exact(n, x, y).rem_euclid(modulus.into()));
    }
}
