//! The names on one side of a game, or in one of its cells.

use std::cmp::Ordering;

use user_text::key;

use crate::vocabulary::words::{DASHES, Words, has_digit};
use crate::vocabulary::words::{has_failed_formula, has_letter, is_number, is_placeholder};
use crate::vocabulary::{Fault, Names, is_quoted, quoted_len, unquote};

const JOINERS: [&str; 10] =
    ["&", "+", "/", "\n", " and ", "\u{a0}and\u{a0}", " AND ", ";", "|", ","];

static QUALIFIERS: Words = Words::new("winner loser runner-up");
static AFTER_QUALIFIERS: Words = Words::new("of group pool match game final semi semifinal sf qf");

/// Whom a cell is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Team,
    /// One person, as under `White`, so that a comma is part of the name.
    Person,
}

/// The text of a side or a cell, and the names that it holds if its joiners divide partners.
#[derive(Clone, Default)]
pub struct Part {
    pub text: String,
    /// There are none in a placeholder such as `BYE`.
    pub names: Vec<String>,
    /// Whether quotes or the format show that these are the names.
    pub is_sure: bool,
    /// Whether it has words or signs that names seldom have.
    pub is_odd: bool,
}

impl Part {
    pub fn one_name(name: &str) -> Self {
        Self { text: name.into(), names: vec![name.into()], is_sure: true, is_odd: false }
    }

    pub fn parse(text: &str, holds: Holds, rule: Names) -> Result<Self, Fault> {
        let text = text.trim();
        let mut part = Self { text: text.into(), ..Self::default() };
        if is_placeholder(text) || is_undecided(text) {
            return Ok(part);
        }
        let inside = unwrapped(text);
        let pieces = match rule {
            Names::Whole => vec![text],
            _ if is_age_group(text) => vec![text],
            Names::Split => divided(inside, &JOINERS),
            Names::FromFile => partners(inside, holds),
        };
        if pieces[0].is_empty() || pieces[pieces.len() - 1].is_empty() {
            return Err(Fault::MissingName(text.into()));
        }
        let is_failed_formula = has_failed_formula(text) && !text.contains('"');
        for piece in pieces.into_iter().filter(|piece| !is_placeholder(piece)) {
            // Python prints a side as `('Mo', 'Nia')`.
            let printed = piece.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
            let printed = printed.filter(|_| rule != Names::Whole);
            part.is_sure |= is_quoted(piece) || printed.is_some();
            part.names.push(match printed {
                Some(name) => name.into(),
                None if is_quoted(piece) => unquote(piece),
                None if is_failed_formula => {
                    return Err(Fault::SpreadsheetError(text.into()));
                }
                None if rule != Names::Whole && holds_figures(piece) => {
                    return Err(Fault::NotNames(text.into()));
                }
                None => piece.into(),
            });
        }
        Ok(part)
    }

    /// The parts of a list such as `Fox & Hound, Owls (ill)`, which commas divide. `Wu, J` alone
    /// is one name, unless we wrote the list, since we would have put it in quotes.
    pub fn list(text: &str, rule: Names, is_our_own: bool) -> Result<Vec<Self>, Fault> {
        let part = |item: &str| {
            let item = item.strip_prefix("and ").unwrap_or(item);
            let is_remark = |end: &str| !end.contains('"') && !end.starts_with(char::is_uppercase);
            let split = item.split_once(" (").filter(|(_, end)| is_remark(end));
            Self::parse(split.map_or(item, |(name, _)| name), Holds::Team, rule)
        };
        let is_one_name = is_name_and_initials(text) && !is_our_own;
        let items = if is_one_name { vec![text] } else { divided(text, &[","]) };
        items.into_iter().map(part).collect()
    }

    /// Whether one of the names is this one, or begins with it.
    fn is_called(&self, text: &str) -> bool {
        let wanted = key(text) + " ";
        self.names.iter().any(|name| (key(name) + " ").starts_with(&wanted))
    }
}

/// Whether the text is a place in a draw that is still to be filled, as `Winner of game 3` is.
fn is_undecided(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(' ') else { return false };
    QUALIFIERS.has(first) && (rest.len() == 1 || has_digit(rest) || AFTER_QUALIFIERS.are_in(rest))
}

/// Whether the text ends as `Veterans 50+` does.
fn is_age_group(text: &str) -> bool {
    let name = text.strip_suffix('+').unwrap_or("");
    name.ends_with(['0', '5']) && has_letter(name) && divided(name, &JOINERS).len() == 1
}

/// What is inside `(Ana & Bo)` or `['Ana', 'Bo']`.
fn unwrapped(text: &str) -> &str {
    match text.strip_prefix(['(', '[', '{']).and_then(|rest| rest.strip_suffix([')', ']', '}'])) {
        Some(inside) if !inside.contains(['(', '[']) => inside.trim().trim_end_matches(','),
        _ => text,
    }
}

/// A comma divides nothing in `Lee, K`, in `Ash, Ana & Elm, Bo`, or in a cell for one person.
fn partners(text: &str, holds: Holds) -> Vec<&str> {
    let people = divided(text, &JOINERS[..JOINERS.len() - 1]);
    let has_surname = |person: &&str| person.matches(", ").count() == 1;
    let have_surnames = people.len() > 1 && people.iter().all(has_surname);
    let keeps_commas = holds == Holds::Person || have_surnames || is_name_and_initials(text);
    if keeps_commas { people } else { divided(text, &JOINERS) }
}

/// `Lee, K` and `Lee, K.J.` are one person, whereas `Lee, Bo` and `A, B` are two.
fn is_name_and_initials(text: &str) -> bool {
    let Some((name, initials)) = text.split_once(',') else { return false };
    let is_initial = |part: &str| part.chars().count() < 2 && part.chars().all(char::is_uppercase);
    name.contains(char::is_lowercase)
        && has_letter(initials)
        && initials.split(['.', ' ']).all(is_initial)
}

/// The pieces between the joiners that are outside quotes and brackets.
fn divided<'a>(text: &'a str, joiners: &[&str]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let (mut start, mut at) = (0, 0);
    let mut is_in_brackets = false;
    while let Some(c) = text[at..].chars().next() {
        let joiner = joiners.iter().find(|joiner| text[at..].starts_with(**joiner));
        if let Some(joiner) = joiner.filter(|_| !is_in_brackets) {
            pieces.push(text[start..at].trim());
            at += joiner.len();
            start = at;
        } else {
            is_in_brackets = c == '(' || (is_in_brackets && c != ')');
            let quoted = if text[..at].ends_with('\\') { None } else { quoted_len(&text[at..]) };
            at += quoted.unwrap_or(c.len_utf8());
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

/// Whether the text has a score, a time or a date in it, or is a figure but no player's number.
fn holds_figures(text: &str) -> bool {
    let is_pair = |word: &str| {
        let halves = word.trim_matches(['(', ')']).split_once(|c| DASHES.contains(&c) || c == ':');
        halves.is_some_and(|(a, b)| is_number(a) && is_number(b))
    };
    let is_figure = text.starts_with(char::is_numeric) && !has_letter(text) && !is_number(text);
    is_figure || text.split(' ').any(is_pair)
}

/// The outcome in which the side with this name wins, if exactly one of the first two has it.
pub fn side_called(sides: &[Vec<Part>], text: &str) -> Option<Ordering> {
    let names = names_in(text, Holds::Team);
    let fit = |side: &[Part]| {
        let has = |name: &String| side.iter().any(|part| part.is_called(name));
        let is_whole = side.iter().any(|part| key(&part.text) == key(text));
        (is_whole, !names.is_empty() && names.iter().all(has))
    };
    Some(fit(sides.first()?).cmp(&fit(sides.get(1)?))).filter(|outcome| outcome.is_ne())
}

/// The names in a side or a cell if its joiners divide partners. There are none if it is not names.
pub fn names_in(text: &str, holds: Holds) -> Vec<String> {
    Part::parse(text, holds, Names::FromFile).map(|part| part.names).unwrap_or_default()
}
