//! What sets a title, a greeting or a remark apart from a name.

use unicode_normalization::char::is_combining_mark;

use crate::grammar::quoted_len;
use crate::table::{is_only_heading, words};
use crate::vocabulary::{
    IN_SENTENCES, IN_TITLES, NOT_PLAYING, OCCASIONS, PARTICLES, is_placeholder, may_be_bye,
};

/// Each of these tests finds something that is odd in a name, unless most of a list has it.
pub const ODDITIES: [fn(&str) -> bool; 4] =
    [has_title_word, has_digit, has_word_without_capital, is_in_capitals];

pub fn is_unlike_a_name(text: &str) -> bool {
    has_sign(text) || ODDITIES.iter().any(|is_odd| is_odd(text))
}

/// Whether the text has a word of a title or a sentence, and also ends as no name does.
pub fn is_prose(text: &str) -> bool {
    let is_small_word = |word| has_no_capital(word) && IN_SENTENCES.has(word);
    let has_time = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && (word.contains(':') || word.ends_with("pm") || word.ends_with("am"))
    };
    let has_odd_end = text.ends_with(['!', '?'])
        || letters_of(text).next_back().is_some_and(has_no_capital)
        || text.split_whitespace().any(has_time);
    has_odd_end && (has_title_word(text) || letters_of(text).any(is_small_word))
}

/// Whether the text says no more than `reserve`, `waiting list` or `can't make it`.
pub fn says_not_playing(text: &str) -> bool {
    NOT_PLAYING.has(&words(text).join(" "))
}

/// Whether the text is a heading such as `Reserves`, `Reserves (2)` or `Maybe: Tam`.
pub fn heads_reserves(text: &str) -> bool {
    !is_quoted(text) && says_not_playing(text.split([':', '(']).next().unwrap_or(""))
}

/// `Lee, K` is one name. A line with more commas, or one that ends in a colon, is something else.
pub fn may_be_more_than_a_name(text: &str) -> bool {
    !is_quoted(text)
        && (text.matches(',').count() > 1
            || text.contains([';', '\t'])
            || text.contains(" vs ")
            || text.ends_with(':'))
}

pub fn is_quoted(text: &str) -> bool {
    quoted_len(text) == Some(text.len())
}

/// A name, and the remark after it: `Pim (paid)`, `Pim - paid`, `Rui +1`.
pub fn split_remark(text: &str) -> Option<(&str, &str)> {
    let start =
        ["(", "[", " - ", " – ", " +", ": "].iter().filter_map(|sign| text.find(sign)).min()?;
    let (name, remark) = text.split_at(start);
    Some((name.trim(), remark)).filter(|_| start > 0)
}

fn has_title_word(text: &str) -> bool {
    letters_of(text).any(|word| IN_TITLES.has(word) || OCCASIONS.has(word))
        || says_not_playing(text)
        || is_placeholder(text)
        || may_be_bye(text)
        || (text.contains(' ') && is_only_heading(text))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Whether the text has a sign that names do not have, such as `+` or an emoji.
pub fn has_sign(text: &str) -> bool {
    let is_in_names = |c: char| {
        c.is_alphanumeric()
            || c.is_whitespace()
            || is_combining_mark(c)
            || matches!(
                c,
                '.' | ',' | '-' | '_' | '\'' | '’' | '·' | '・' | '\u{200b}'..='\u{2010}'
            )
    };
    !text.chars().all(is_in_names)
}

/// Many people type `ana lopez`, but not `Bring water`, or three such words.
fn has_word_without_capital(text: &str) -> bool {
    let words = text.split_whitespace().skip(1).filter(|word| has_no_capital(word)).count();
    words > usize::from(text.starts_with(char::is_lowercase))
}

fn is_in_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 3 && !text.contains(char::is_lowercase)
}

fn has_no_capital(word: &str) -> bool {
    word.starts_with(char::is_lowercase)
        && !word.contains(char::is_uppercase)
        && !PARTICLES.has(word)
}

fn letters_of(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words =
        text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words.filter(|word| !word.is_empty())
}
