//! One whole number, as people type it. It is exact, and never passes through a float.
//!
//! ```text
//! number     =  sign?  ( grouped | power | scientific )
//! grouped    =  1000  |  1,000  |  1 000  |  1_000
//! power      =  10^30  |  10**30  |  10³⁰
//! scientific =  1e30  |  2.5e3  |  2.5×10^3  |  2.5 x 10³
//! ```

use num_bigint::{BigInt, BigUint};

/// The signs that may stand between groups of three digits. The last three are kinds of space.
const GROUP_SIGNS: [char; 6] = [',', '_', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];
/// The signs that may stand for "times" before a power of ten.
const TIMES_SIGNS: [char; 6] = ['×', 'x', 'X', '*', '·', '⋅'];
/// The raised digits from 0 to 9.
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The most digits in a typed number.
pub const MAX_DIGITS: usize = 100_000;

/// Why some text gave no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is in none of the forms above, or it has a fraction. Its value may still be whole.
    Unreadable,
    /// It is written out in this many digits, which is more than [`MAX_DIGITS`].
    TooManyDigits(usize),
    /// It is a power whose value has more than [`MAX_DIGITS`] digits.
    PowerTooLarge,
}

pub fn integer(text: &str) -> Result<BigInt, Fault> {
    let text = text.trim();
    match text.strip_prefix(['-', '−']) {
        Some(rest) => Ok(-BigInt::from(unsigned(rest)?)),
        None => Ok(unsigned(text.strip_prefix('+').unwrap_or(text))?.into()),
    }
}

fn unsigned(text: &str) -> Result<BigUint, Fault> {
    if let Some((base, exponent)) = text.split_once('^').or(text.split_once("**")) {
        return times_power(base.trim_end(), &grouped(exponent.trim_start())?);
    }
    if let Some(start) = text.find(RAISED_DIGITS) {
        let (base, exponent) = text.split_at(start);
        return times_power(base, &raised(exponent)?);
    }
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        return scientific(mantissa, &digits(exponent.strip_prefix('+').unwrap_or(exponent))?);
    }
    grouped(text)
}

/// Reads what stands before an exponent: a base such as `2`, or a multiple of ten such as `2.5×10`.
fn times_power(base: &str, exponent: &BigUint) -> Result<BigUint, Fault> {
    match base.split_once(TIMES_SIGNS) {
        Some((mantissa, ten)) if ten.trim() == "10" => scientific(mantissa.trim_end(), exponent),
        _ => power(&grouped(base)?, exponent),
    }
}

/// Reads digits and nothing else.
fn digits(text: &str) -> Result<BigUint, Fault> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::Unreadable);
    }
    if text.len() > MAX_DIGITS {
        return Err(Fault::TooManyDigits(text.len()));
    }
    text.parse().map_err(|_| Fault::Unreadable)
}

/// Reads digits that may be in threes. `1,5` and `0,125` are decimals in many countries, so they
/// are refused.
fn grouped(text: &str) -> Result<BigUint, Fault> {
    let Some(sign) = GROUP_SIGNS.into_iter().find(|&sign| text.contains(sign)) else {
        return digits(text);
    };
    let mut groups = text.split(sign);
    let first = groups.next().unwrap_or_default();
    let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    if !starts_well || groups.any(|group| group.len() != 3) {
        return Err(Fault::Unreadable);
    }
    digits(&text.replace(sign, ""))
}

/// Reads `³⁰` as 30.
fn raised(text: &str) -> Result<BigUint, Fault> {
    let mut lowered = String::new();
    for raised_digit in text.chars() {
        let digit = RAISED_DIGITS.iter().position(|&known| known == raised_digit);
        lowered += &digit.ok_or(Fault::Unreadable)?.to_string();
    }
    digits(&lowered)
}

/// Reads `2.5e3` as 25 × 10^2: each digit after the point uses up one power of ten.
fn scientific(mantissa: &str, exponent: &BigUint) -> Result<BigUint, Fault> {
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let significant = digits(&format!("{whole}{decimals}"))?;
    if *exponent < decimals.len().into() {
        return Err(Fault::Unreadable);
    }
    within_limit(significant * power(&10_u32.into(), &(exponent - decimals.len()))?)
}

fn power(base: &BigUint, exponent: &BigUint) -> Result<BigUint, Fault> {
    // A base of b bits is at least 2^(b-1), and four bits are more than a digit. So a power that
    // is far past the limit is refused here, without being worked out.
    let exponent = u32::try_from(exponent).map_err(|_| Fault::PowerTooLarge)?;
    let fewest_bits = base.bits().saturating_sub(1) * u64::from(exponent);
    if fewest_bits > 4 * MAX_DIGITS as u64 {
        return Err(Fault::PowerTooLarge);
    }
    within_limit(base.pow(exponent))
}

fn within_limit(number: BigUint) -> Result<BigUint, Fault> {
    if number.to_string().len() > MAX_DIGITS { Err(Fault::PowerTooLarge) } else { Ok(number) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[track_caller]
    fn check(texts: &[&str], expected: Result<&str, Fault>) {
        for text in texts {
            let found = integer(text).map(|number| number.to_string());
            assert_eq!(found, expected.map(String::from), "{text}");
        }
    }

    #[test]
    fn every_form_gives_the_exact_number() {
        let thirty_zeros = format!("1{}", "0".repeat(30));
        check(
            &["10^30", "10 ^ 30", "10**30", "10³⁰", "1e30", "1E+30", "1,000^10"],
            Ok(&thirty_zeros),
        );
        check(
            &["2.5e3", "2.5000e3", ".25e4", "2,500", "2 500", "2\u{202f}500", "2_500"],
            Ok("2500"),
        );
        check(&["2.5×10^3", "2.5 x 10³", "25*10**2", "2.5·10^3"], Ok("2500"));
        check(&["-8", "−8", "-2^3", "−2³", " -008 "], Ok("-8"));
        check(&["-2^2"], Ok("-4"));
        check(&["1^999999999", "7^0", "+1"], Ok("1"));
        check(&["9.007199254740993e15"], Ok("9007199254740993"));
    }

    #[test]
    fn fractions_and_other_forms_are_refused() {
        check(
            &["1.5", "1.000", "1,5", "0,125", "1,0000", "1000,000", "1,000 000"],
            Err(Fault::Unreadable),
        );
        check(
            &["2.55×10^1", "3×2^4", "×10^3", "2×10", "10^(30)", "10^30+1"],
            Err(Fault::Unreadable),
        );
        check(&["1e-3", "10^-2", "10⁻²", "2.55e1", "1,5e3", "1.2.3e9"], Err(Fault::Unreadable));
        check(
            &["", "-", "--1", "-+1", "^3", "3^", "2^3^2", "2³1", "e5", ".e5"],
            Err(Fault::Unreadable),
        );
    }

    #[test]
    fn the_limit_is_on_the_digits_of_the_value() {
        check(&["10^99999", "1e99999"], Ok(&format!("1{}", "0".repeat(MAX_DIGITS - 1))));
        check(
            &["10^100000", "10e99999", "10^999999999", "1e99999999999"],
            Err(Fault::PowerTooLarge),
        );
        check(&[&"9".repeat(MAX_DIGITS + 1)], Err(Fault::TooManyDigits(MAX_DIGITS + 1)));
    }

    proptest! {
        #[test]
        fn plain_digits_are_read_as_rust_reads_them(text in "[0-9+-]{0,6}") {
            prop_assert_eq!(integer(&text).ok(), text.parse::<i64>().ok().map(BigInt::from));
        }

        #[test]
        fn a_power_is_repeated_multiplication(base in 0..99_u128, exponent in 0..19_usize) {
            let product: u128 = vec![base; exponent].iter().product();
            prop_assert_eq!(integer(&format!("{base}^{exponent}")), Ok(product.into()));
        }
    }
}
