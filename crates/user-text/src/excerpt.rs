//! The user's own text inside a message: short, and safe for a terminal.

use super::name::printable;

/// What [`excerpt`] puts on both sides of the text that it quotes.
pub const QUOTE_SIGN: char = '`';

const MOST_CHARACTERS: usize = 60;
const MOST_ITEMS: usize = 16;

/// Quotes a user's text for a message: between backticks, cut short if it is long, and safe to print.
pub fn excerpt(text: &str) -> String {
    format!("{QUOTE_SIGN}{}{QUOTE_SIGN}", shortened(text.trim()))
}

/// Lists the first few `items` for a message, with commas between them, and safe to print.
pub fn listing(mut items: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut shown: Vec<_> =
        items.by_ref().take(MOST_ITEMS).map(|item| shortened(item.as_ref())).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
