//! Reading what people type, and what programs print.

mod contest;
mod deck;
mod gibonacci;
mod hand;

/// Counts the runs of digits in a text.
fn numbers_in(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}
