//! The plans and nights that we print as text, which are read by their exact grammar.
//!
//! ```text
//! # 5 players on 1 court, 2 rounds.
//! Round 1
//! Court 1: Ana & "Wu, J" vs Cy & Fay at 21-15
//! Resting: Bo
//! ```
//!
//! The title says how many players there are, so they are the names that come most often. We put those
//! in quotes, and then no later stage can take `Fay at` for anything but a name. Whatever a person
//! has added is left as it is, and is read as in any other file.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::row::{Cell, Page, Row};
use crate::vocabulary::words::{BYES, WINNING, calls_off, is_ordinary, lacks_capital};
use crate::vocabulary::{Error, Layout, Score, is_quoted, quote, quoted_len, unquote};

const LISTS: [&str; 5] = ["Resting: ", "Bye: ", "# Not here: ", "#: Not here: ", "#: Players: "];

/// The number of players in our title, if it is near the top of the text.
pub fn stated_players(text: &str) -> Option<usize> {
    text.lines().take(100).find_map(|line| {
        let title = line.strip_prefix("# ")?.trim_end();
        let (count, rest) = title.split_once(" players")?;
        let is_night = rest.starts_with(" on ") && rest.contains(" round") && rest.ends_with('.');
        count.parse().ok().filter(|_| is_night || rest.contains("(lower bound "))
    })
}

/// A row for each line. Its one cell has the players' names in quotes.
pub fn page(text: &str, player_count: usize) -> Result<Page, Error> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for (_, names, _) in text.lines().filter_map(parts) {
        for (name, _) in names.into_iter().filter(|(name, _)| !BYES.has(name) && *name != "TBD") {
            *counts.entry(meant(name)).or_default() += 1;
        }
    }
    let mut names: Vec<&str> = counts.keys().map(String::as_str).collect();
    names.sort_by_key(|&name| (Reverse(counts[name]), name.len(), name));
    let players: HashSet<&str> = names.into_iter().take(player_count).collect();

    let mut page = Page::new(Layout::Lines);
    page.is_our_own = true;
    for (number, line) in (1..).zip(text.lines()) {
        let quoted = with_quotes(line, &players).unwrap_or_else(|| line.into());
        page.push(Row::new(number, line, vec![Cell::new(&quoted)]))?;
    }
    Ok(page)
}

fn with_quotes(line: &str, players: &HashSet<&str>) -> Option<String> {
    let (label, names, tail) = parts(line).filter(|_| !line.starts_with('#'))?;
    // In a line that was edited, bare names let the later stages ask about `Bo` and `Bo (2)`.
    let is_known = |name: &str| is_quoted(name) || players.contains(name);
    let is_edited = tail.starts_with(" (") || !names.iter().all(|(name, _)| is_known(name));
    let mut quoted = label.to_owned();
    for (name, sign) in names {
        // In `Bo windy`, the word after a player's name is a remark.
        let is_remark = |&at: &usize| sign.is_empty() && lacks_capital(&name[at + 1..]);
        let mut ends = name.rmatch_indices(' ').map(|(at, _)| at).filter(is_remark);
        if players.contains(name) && !is_quoted(name) && (!is_edited || name.contains(' ')) {
            quoted += &quote(name);
        } else if let Some(end) = ends.find(|&end| players.contains(&name[..end]))
            && !LISTS.contains(&label)
        {
            quoted += &(quote(&name[..end]) + &name[end..]);
        } else {
            quoted += name;
        }
        quoted += sign;
    }
    Some(quoted + tail)
}

/// Each name as it is written, and the sign that follows it.
type Written<'a> = Vec<(&'a str, &'a str)>;

/// Divides a game or a list of players into its label, its names, and whatever follows them.
fn parts(line: &str) -> Option<(&str, Written<'_>, &str)> {
    let line = line.trim();
    if let Some(label) = LISTS.into_iter().find(|label| line.starts_with(label)) {
        let (mut names, tail) = names_at(&line[label.len()..], [", ", " & "])?;
        names.retain(|&name| name != ("nobody", "") || label.starts_with('#'));
        return Some((label, names, tail)).filter(|(_, names, _)| !names.is_empty());
    }
    let game = line
        .strip_prefix("Court ")
        .and_then(|court| Some(court[quoted_len(court).unwrap_or(0)..].split_once(": ")?.1));
    let (label, game) = line.split_at(line.len() - game.unwrap_or(line).len());
    let (names, tail) = names_at(game, [" & ", " vs "])?;
    names.iter().any(|(_, sign)| *sign == " vs ").then_some((label, names, tail))
}

/// The names with which a text begins, with these signs between them, and the rest of the text.
pub fn names_at<'a>(mut text: &'a str, signs: [&'a str; 2]) -> Option<(Written<'a>, &'a str)> {
    let mut names = Vec::new();
    loop {
        let (name, rest) = text.split_at(quoted_len(text).or_else(|| bare_len(text))?);
        let sign = signs.into_iter().find(|sign| rest.starts_with(sign)).unwrap_or("");
        names.push((name, sign));
        text = &rest[sign.len()..];
        if sign.is_empty() {
            return Some((names, text));
        }
    }
}

/// The length of the name with no quotes with which a text begins. It ends before any result.
fn bare_len(text: &str) -> Option<usize> {
    let mut end = None;
    for piece in text.split(' ') {
        let word = piece.strip_suffix(',').unwrap_or(piece);
        let start = end.map_or(0, |end| end + 1);
        let is_score = |text: &str| text.len() < 100 && text.parse::<Score>().is_ok();
        let is_said = lacks_capital(word) && (WINNING.has(word) || calls_off(word));
        let is_result = || is_said || is_score(word) || is_score(&text[start..]);
        // Version 1.0 put no quotes around a name such as `Di -x`.
        let is_later_word = start > 0 && word.contains(char::is_alphabetic);
        let may_be_word = is_later_word || word.starts_with(char::is_alphanumeric);
        let is_word = may_be_word && word.chars().all(is_ordinary);
        if !is_word || (start > 0 && (word == "vs" || is_result())) {
            break;
        }
        end = Some(start + word.len());
        if word != piece {
            break;
        }
    }
    end
}

/// The name without any quotes.
pub fn meant(written: &str) -> String {
    if is_quoted(written) { unquote(written) } else { written.into() }
}
