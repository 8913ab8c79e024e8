//! Takes the numbers or bullets off a list, and leaves out the title above them.

use super::Entry;
use super::error::ListError;
use super::words::{is_prose, is_unlike_a_name, may_be_more_than_a_name};
use crate::doubt::DoubtKind;
use crate::grammar::is_number;
use crate::notes::Notes;

const BULLETS: [char; 6] = ['-', '*', '•', '–', '·', '◦'];
/// What follows a number. Chat programs add a word joiner, or the signs that make it a keycap.
const AFTER_NUMBER: [char; 11] =
    [' ', '\t', '.', ')', ':', '-', '–', '\u{2060}', '\u{a0}', '\u{fe0f}', '\u{20e3}'];

pub fn take_off(entries: Vec<Entry>, notes: &mut Notes) -> Result<Vec<Entry>, ListError> {
    let Some(start) = first_marked(&entries) else {
        check_for_title(&entries, notes)?;
        return Ok(entries);
    };
    let is_marked = |entry: &Entry| after_mark(&entry.text).is_some() || is_number(&entry.text);
    let last = entries.iter().rposition(is_marked).unwrap_or(start);
    let mut names = Vec::new();
    for (index, Entry { line, text, is_struck_out, .. }) in entries.into_iter().enumerate() {
        let name = after_mark(&text);
        if index < start {
            // Whoever keeps the list may have put their own name above it.
            if !is_unlike_a_name(name.unwrap_or(&text)) {
                notes.doubt(line, DoubtKind::LeftOut(text));
            }
        } else if let Some(name) = name {
            if may_be_more_than_a_name(name) {
                return Err(ListError::NotOneName { line, text: name.into() });
            }
            names.push(Entry { has_place: true, is_struck_out, ..Entry::new(line, name) });
        } else if index > last && is_unlike_a_name(&text) {
            notes.doubt(line, DoubtKind::LeftOut(text));
        } else if text.contains(char::is_alphabetic) {
            // A number alone is a place that nobody has taken, but words may head a waiting list.
            return Err(ListError::Unmarked { line, text });
        }
    }
    Ok(names)
}

/// Where the list begins: at the `1` before a `2`, or at the first mark if most lines have one.
pub fn first_marked(entries: &[Entry]) -> Option<usize> {
    let is_marked = |entry: &Entry| after_mark(&entry.text).is_some();
    let has_number = |entry: &Entry, wanted: &str| {
        let mut numbers = entry.text.trim_start_matches(['#', '(']).split(AFTER_NUMBER);
        numbers.next() == Some(wanted)
    };
    let counts_up = |pair: &[Entry]| {
        is_marked(&pair[0]) && has_number(&pair[0], "1") && has_number(&pair[1], "2")
    };
    let marked = entries.iter().filter(|entry| is_marked(entry)).count();
    let are_most_marked = marked >= 2 && 2 * marked >= entries.len();
    let first = entries.iter().position(is_marked).filter(|_| are_most_marked);
    match (entries.windows(2).position(counts_up), first) {
        // Numbers in any order, such as seeds, are all one list.
        (Some(_), Some(first)) if entries[first..].iter().all(is_numbered_name) => Some(first),
        (one, first) => one.or(first),
    }
}

fn is_numbered_name(entry: &Entry) -> bool {
    !entry.text.starts_with(BULLETS)
        && entry.text.contains(['.', ')'])
        && after_mark(&entry.text).is_some_and(|name| !is_unlike_a_name(name))
}

/// A first line that is set apart from all the others may be their title.
fn check_for_title(entries: &[Entry], notes: &mut Notes) -> Result<(), ListError> {
    let [first, second, ..] = entries else { return Ok(()) };
    if second.line <= first.line + 1 || first.text.starts_with('"') {
        return Ok(());
    }
    if is_prose(&first.text) {
        return Err(ListError::TitleOrName { line: first.line, text: first.text.clone() });
    }
    let are_together = entries[1..].windows(2).all(|pair| pair[1].line == pair[0].line + 1);
    if entries.len() > 3 && are_together && !is_unlike_a_name(&first.text) {
        notes.doubt(first.line, DoubtKind::MayBeNoPlayer(first.text.clone()));
    }
    Ok(())
}

/// What follows `1.`, `2)`, `3 -`, `#4`, `5 ` or a bullet, if the line begins with one.
pub fn after_mark(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(BULLETS) {
        return Some(rest.trim_start());
    }
    let numbered = line.trim_start_matches(['#', '(']);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.trim_start_matches(AFTER_NUMBER);
    (rest.len() < numbered.len() && name.len() < rest.len()).then_some(name)
}
