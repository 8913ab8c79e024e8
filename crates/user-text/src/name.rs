//! Names as people type them: when two are the same, and how to show one safely.

use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Makes a key for comparing names. Spellings that differ only in case, spacing or Unicode form have
/// the same key.
///
/// Accents count: René and Rene are two people. A final full stop does not: `Dev K` is `Dev K.`.
/// A blank name has an empty key.
pub fn key(name: &str) -> String {
    let mut key = if name.is_ascii() {
        single_spaced(name)
    } else {
        let visible = name.chars().filter(|&c| !is_invisible(c));
        let typewritten = visible.map(|c| if matches!(c, '‘' | '’') { '\'' } else { c });
        single_spaced(&typewritten.nfkd().default_case_fold().nfkd().collect::<String>())
    };
    key.make_ascii_lowercase();
    let ends_word = |c: char| c.is_alphabetic() || is_combining_mark(c);
    if key.strip_suffix('.').is_some_and(|rest| rest.ends_with(ends_word)) {
        key.pop();
    }
    key
}

/// Makes text safe to print, by writing an escape such as `\n` or `\u{1b}` for each character that
/// could steer a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers_terminal) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for c in text.chars() {
        if steers_terminal(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}

/// Soft hyphens, zero-width spaces and direction marks, which come along with pasted text, and
/// the selectors that show a sign as an emoji or as text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}')
        || overrides_direction(c)
}

/// Could this character steer a terminal? Control characters can, and so can those that reorder or
/// break a line.
pub fn steers_terminal(c: char) -> bool {
    c.is_control() || overrides_direction(c) || matches!(c, '\u{2028}' | '\u{2029}')
}

fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::{key, printable};

    #[test]
    fn case_spacing_and_unicode_form_do_not_tell_names_apart() {
        for (one, other) in [
            ("Mary Lou", " mary \t LOU "),
            ("Mary Lou", "\u{200e}Mary\u{a0}Lou"),
            ("René", "RENE\u{301}"),
            ("Dev K", "dev k. "),
            ("Dev É.", "Dev E\u{301}."),
            ("Ana❤", "Ana❤\u{fe0f}"),
            ("Strauß", "STRAUSS"),
            ("Ｋｅｎ", "ken"),
            ("O’Hara", "O'Hara"),
        ] {
            assert_eq!(key(one), key(other));
        }
    }

    #[test]
    fn accents_and_word_breaks_tell_names_apart() {
        assert_ne!(key("René"), key("Rene"));
        assert_ne!(key("Jo Anne"), key("Joanne"));
    }

    #[test]
    fn only_characters_that_steer_a_terminal_are_escaped() {
        assert_eq!(printable("a\x1b[2J\n\u{202e}b"), r"a\u{1b}[2J\n\u{202e}b");
        assert_eq!(printable("René \"王\" \\"), "René \"王\" \\");
    }
}
