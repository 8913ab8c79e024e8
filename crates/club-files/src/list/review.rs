//! Decides which entries of a list are players. Each guess is a doubt.

use hashbrown::HashMap;

use super::Entry;
use super::error::ListError;
use super::marks::{after_mark, first_marked};
use super::words::{
    ODDITIES, has_sign, heads_reserves, is_prose, is_quoted, is_unlike_a_name,
    may_be_more_than_a_name, says_not_playing, split_remark,
};
use crate::doubt::DoubtKind;
use crate::error::ErrorKind;
use crate::grammar::{LINE_BREAK, unquote};
use crate::notes::Notes;
use crate::played::in_box;
use crate::roster::Roster;
use crate::table::words;
use crate::vocabulary::{SETTLED, TICKS, has_failed_formula};
use user_text::key;

/// Only so many names, of up to so many letters, are compared for slips.
const MOST_COMPARED: (usize, usize) = (10_000, 60);

/// Takes the ticks and boxes off. An empty box is a doubt if others are ticked.
pub fn ticks(entries: &mut [Entry], notes: &mut Notes) {
    let has_ticks = entries.iter().any(|entry| in_box(&entry.text) == Some(true));
    for entry in entries.iter_mut().filter(|entry| !is_quoted(&entry.text)) {
        let Some(is_ticked) = in_box(&entry.text) else { continue };
        if has_ticks && !is_ticked {
            notes.doubt(entry.line, DoubtKind::MayNotCome(entry.text.clone()));
        }
        for ticked_box in ["[x]", "[X]", "[ ]", "[]", "☐", "⬜", "\u{fe0f}"] {
            entry.text = entry.text.replace(ticked_box, "");
        }
        entry.text = entry.text.replace(TICKS, "").trim().into();
    }
}

/// Leaves out a heading such as `Reserves`, and all below it. Above the names it is only a remark.
pub fn reserves(entries: &mut Vec<Entry>, notes: &mut Notes) {
    let is_name = |entry: &Entry| {
        entry.has_place || !is_unlike_a_name(after_mark(&entry.text).unwrap_or(&entry.text))
    };
    let Some(second_name) = (0..entries.len()).filter(|&at| is_name(&entries[at])).nth(1) else {
        return;
    };
    let start = first_marked(entries).map_or(0, |first| first.saturating_sub(1)).max(second_name);
    let is_heading = |&at: &usize| !entries[at].has_place && heads_reserves(&entries[at].text);
    if let Some(at) = (start..entries.len()).find(is_heading) {
        notes.doubt(entries[at].line, DoubtKind::Reserves(entries[at].text.clone()));
        entries.truncate(at);
    }
}

/// The players among the entries.
pub fn players(entries: Vec<Entry>, notes: &mut Notes) -> Result<Roster, ListError> {
    let mut names = Vec::new();
    let mut unquoted = Vec::new();
    for entry in entries {
        let line = entry.line;
        let Some(text) = name_in(&entry, notes)? else { continue };
        if is_quoted(&text) {
            names.push((line, unquote(&text)));
        } else {
            unquoted.push((line, text.clone()));
            names.push((line, text));
        }
    }
    doubt_oddities(&unquoted, notes);
    doubt_slips(&unquoted, notes);
    roster(names)
}

pub fn roster(names: impl IntoIterator<Item = (u32, String)>) -> Result<Roster, ListError> {
    let mut roster = Roster::default();
    for (line, name) in names {
        if roster.find(&name).is_some() {
            return Err(ListError::NameTwice { line, name });
        }
        roster.add(&name).map_err(|error| error.kind().clone().at(line))?;
    }
    if roster.is_empty() { Err(ListError::NoNames) } else { Ok(roster) }
}

/// The name in an entry, unless it is an empty place, a remark, or someone who does not play.
fn name_in(entry: &Entry, notes: &mut Notes) -> Result<Option<String>, ListError> {
    let Entry { line, has_place, is_struck_out, .. } = *entry;
    let text = entry.text.replace([LINE_BREAK, '\n'], " ");
    if is_quoted(&text) && !is_struck_out {
        return Ok(Some(text));
    }
    if text != entry.text {
        notes.doubt(line, DoubtKind::OddName(text.clone()));
    }
    if has_failed_formula(&text) {
        return Err(ErrorKind::SpreadsheetError(text).at(line).into());
    }
    if text.chars().all(|c| "-–—_=.…? ".contains(c)) {
        return Ok(None);
    }
    let (name, remark) = split_remark(&text).unwrap_or((&text, ""));
    let answer = words(remark).join(" ");
    let is_crossed_out = text.contains("~~")
        || (text.starts_with('~') && text.ends_with('~'))
        || text.contains(['❌', '🚫', '\u{336}']);
    if is_struck_out || is_crossed_out || says_not_playing(remark) || answer == "no" {
        notes.doubt(line, DoubtKind::NotComing(text));
        return Ok(None);
    }
    if SETTLED.has(&answer) {
        return Ok(Some(name.into()));
    }
    if !has_place && is_prose(if is_unlike_a_name(name) { &text } else { name }) {
        notes.doubt(line, DoubtKind::LeftOut(text));
        return Ok(None);
    }
    if !has_place && may_be_more_than_a_name(&text) {
        return Err(ListError::NotOneName { line, text });
    }
    Ok(Some(text))
}

/// An oddity that three names in four share, as `Player 1` to `Player 8` do, is none.
fn doubt_oddities(names: &[(u32, String)], notes: &mut Notes) {
    let is_rare = |is_odd: &&fn(&str) -> bool| {
        4 * names.iter().filter(|(_, name)| is_odd(name)).count() < 3 * names.len()
    };
    let rare: Vec<_> = ODDITIES.iter().filter(is_rare).collect();
    for (line, name) in names {
        if split_remark(name).is_some() {
            notes.doubt(*line, DoubtKind::OddName(name.clone()));
        } else if has_sign(name) || rare.iter().any(|is_odd| is_odd(name)) {
            notes.doubt(*line, DoubtKind::MayBeNoPlayer(name.clone()));
        }
    }
}

/// Looks for two names that differ only by a space, or by two letters that have changed places.
fn doubt_slips(names: &[(u32, String)], notes: &mut Notes) {
    let (most_names, most_letters) = MOST_COMPARED;
    let mut earlier: HashMap<Vec<char>, &str> = HashMap::new();
    for (line, name) in names.iter().take(most_names) {
        let mut letters: Vec<char> = key(name).chars().filter(|&c| c != ' ').collect();
        let mut twin = earlier.get(&letters).copied();
        for at in 1..letters.len().min(most_letters) {
            if letters.len() > 2 && letters[at - 1..=at].iter().all(|c| c.is_alphabetic()) {
                letters.swap(at - 1, at);
                twin = twin.or(earlier.get(&letters).copied());
                letters.swap(at - 1, at);
            }
        }
        if let Some(twin) = twin {
            notes.doubt(*line, DoubtKind::NearlyTheSame(twin.into(), name.clone()));
        }
        earlier.insert(letters, name);
    }
}
