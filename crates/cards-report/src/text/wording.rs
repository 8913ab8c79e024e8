//! Numbers in sentences.

use std::fmt::Display;

/// Writes a count with its noun, as in `1 card` or `21 cards`.
pub fn counted(count: impl Display, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// `1st`, `12th`, `23rd`.
pub(crate) fn ordinal(nth: u64) -> String {
    let suffix = match (nth % 10, nth % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{nth}{suffix}")
}

/// `position 10 (11th from the top)`.
pub(crate) fn place(position: u64) -> String {
    format!("position {position} ({} from the top)", ordinal(position + 1))
}

/// Writes an integer for people to read: `-1,234,567`. A very long one keeps only its two ends.
pub(crate) fn in_threes(integer: &str) -> String {
    const MOST_DIGITS: usize = 60;
    const SHOWN_AT_EACH_END: usize = 12;
    let digits = integer.trim_start_matches('-');
    let mut text = integer[..integer.len() - digits.len()].to_owned();
    if digits.len() > MOST_DIGITS {
        let start = &digits[..SHOWN_AT_EACH_END];
        let end = &digits[digits.len() - SHOWN_AT_EACH_END..];
        return format!("{text}{start}…{end} ({} digits)", digits.len());
    }
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes the items one after another, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_are_in_threes_from_the_right_and_a_long_number_is_counted() {
        assert_eq!(
            ["0", "-123", "1234", "-123456"].map(super::in_threes),
            ["0", "-123", "1,234", "-123,456"]
        );
        assert_eq!(super::in_threes(&"7".repeat(61)), "777777777777…777777777777 (61 digits)");
    }

    #[test]
    fn the_teens_end_in_th() {
        let ordinals = [1, 2, 3, 4, 11, 12, 13, 21, 111, 122].map(super::ordinal);
        assert_eq!(ordinals.join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 111th 122nd");
    }
}
