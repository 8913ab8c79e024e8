//! The words, figures and signs of a line.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::vocabulary::words::{DASHES, EMPTY_BOXES, TICKS, VERSUS, Words};
use crate::vocabulary::words::{has_failed_formula, has_letter};
use crate::vocabulary::{Limit, quoted_len};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Quoted,
    Number,
    /// `3.` or `#3`.
    Ordinal,
    /// Two figures with a sign between them, or a result such as `W-L`. It may be a time or a date.
    Pair,
    Time,
    Date,
    Versus,
    Joiner,
    Dash,
    Colon,
    Open,
    Close,
    /// What divides cells: a bar, a semicolon or a tab.
    Break,
    /// A box, ticked or not.
    Box,
    /// A bullet, an emoji or the like.
    Sign,
    /// `#` and the rest of the line.
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it begins in the line, in bytes.
    pub start: usize,
}

/// The tokens with figures in them. The first pattern that fits is taken.
const FIGURES: [(Kind, &str); 12] = [
    (Kind::Pair, r"1/2 ?- ?1/2|[01]F-[01]F|[WLDF]-[WLDF]|P ?- ?P|\+ ?[-/:] ?-|- ?[-/:] ?\+|-/-"),
    (Kind::Date, r"\d{4}[-/.]\d\d?[-/.]\d\d?(T[\d:.]+Z?)?"),
    (Kind::Date, r"\d\d?[-/.]\d\d?[-/.](\d{4}|\d\d)"),
    (Kind::Date, r"(?i)(\d\d?(st|nd|rd|th)?[ -]MONTH|MONTH[ /]\d\d?(st|nd|rd|th)?)(,? \d{4})?"),
    (Kind::Date, r"(19|20)\d\d[-/](\d{4}|\d\d)|\d\d?\.\d\d?\."),
    (Kind::Time, r"(?i)(\d\d?DASH)?\d\d?([:.]\d\d){0,2}[ \x{202f}]?[ap]m"),
    (Kind::Time, r"\d\d?:\d\d:\d\d|0\d:[034][05]"),
    (Kind::Pair, r"\d{1,3},5DASH\d{1,3},5|\d{4,6}-\d{1,6}|\d{1,3}-\d{4,6}"),
    (Kind::Pair, r"(\d{1,3}(\.[05]|½)?|½)( ?DASH ?|[:/x]| : )(\d{1,3}(\.[05]|½)?|½)"),
    (Kind::Time, r"\d\d?[:.h]\d\d|\d\d?h"),
    (Kind::Ordinal, r"#\d+|\d+\."),
    (Kind::Number, r"\d+(\.5|½)?|½"),
];
const MONTH: &str = "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?\
                     |sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)";

static PATTERNS: LazyLock<[(Kind, Regex); FIGURES.len()]> = LazyLock::new(|| {
    FIGURES.map(|(kind, pattern)| {
        let pattern = pattern.replace("MONTH", MONTH).replace("DASH", "[-‐‑‒–—―−－]");
        (kind, Regex::new(&format!("^(?:{pattern})")).expect("the patterns are valid"))
    })
});

/// How a month begins, so that the patterns are not tried on every word.
static MONTHS: Words = Words::new("jan feb mar apr may jun jul aug sep oct nov dec");
static SLASHED: Words = Words::new("v/s w/o n/a");

pub fn tokens(line: &str) -> Result<Vec<Token<'_>>, Limit> {
    let is_space = |c: char| {
        c != '\t' && (c.is_whitespace() || "\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}".contains(c))
    };
    let mut tokens = Vec::new();
    let mut rest = line.trim_start_matches(is_space);
    while let Some(first) = rest.chars().next() {
        let (kind, len) = figures(rest, first).unwrap_or_else(|| other(rest, first));
        tokens.push(Token { kind, text: &rest[..len], start: line.len() - rest.len() });
        Limit::WORDS_IN_LINE.check(tokens.len())?;
        rest = rest[len..].trim_start_matches(is_space);
    }
    Ok(tokens)
}

fn figures(rest: &str, first: char) -> Option<(Kind, usize)> {
    let may_fit = first.is_numeric()
        || "+-#P".contains(first)
        || rest.get(1..2) == Some("-")
        || rest.get(..3).is_some_and(|start| MONTHS.has(start));
    PATTERNS.iter().filter(|_| may_fit).find_map(|(kind, pattern)| {
        let end = pattern.find(rest)?.end();
        let after = &rest[end..];
        // In `Team 2 - 6:2` and `June 6-2`, the last figure belongs to what follows it.
        let after_dash = after.strip_prefix(DASHES);
        let next = after.strip_prefix(" : ").or(after.strip_prefix([':', '.'])).or(after_dash);
        let goes_on = after.starts_with(char::is_alphanumeric);
        let has_hyphen = after_dash.is_some_and(|rest| !rest.starts_with(' '));
        let is_cut_short = match kind {
            Kind::Ordinal => after.starts_with(char::is_numeric),
            Kind::Number => goes_on || has_hyphen || after.starts_with(['\'', '_']),
            Kind::Time => goes_on,
            _ => goes_on || next.is_some_and(|next| next.starts_with(char::is_numeric)),
        };
        (!is_cut_short).then_some((*kind, end))
    })
}

fn other(rest: &str, first: char) -> (Kind, usize) {
    let is_box = |c: char| TICKS.contains(&c) || EMPTY_BOXES.contains(&c);
    let ends_word = |c: char| c.is_whitespace() || "&+/,:;|()[]*~@–—".contains(c) || is_box(c);
    let start = rest.get(..3).unwrap_or("").to_ascii_lowercase();
    if let Some(len) = quoted_len(rest) {
        return (Kind::Quoted, len);
    }
    let has_slash = SLASHED.has(&start) && !rest[3..].starts_with(char::is_alphabetic);
    let word = if has_slash { &rest[..3] } else { rest.split(ends_word).next().unwrap_or("") };
    let may_begin_word = first.is_alphanumeric() || "#'_\\\"=".contains(first);
    let is_word = may_begin_word && word.contains(char::is_alphanumeric);
    let kind = match first {
        '#' if !has_failed_formula(rest.split(' ').next().unwrap_or("")) => {
            return (Kind::Comment, rest.len());
        }
        '[' if start == "[ ]" || start == "[x]" => return (Kind::Box, 3),
        '[' if rest.starts_with("[]") => return (Kind::Box, 2),
        '&' | '+' | '/' | ',' => Kind::Joiner,
        '(' | '[' => Kind::Open,
        ')' | ']' => Kind::Close,
        '|' | ';' | '\t' => Kind::Break,
        ':' => Kind::Colon,
        // A lone `V` may be an initial.
        _ if VERSUS.has(word) && !["V", "V."].contains(&word) => return (Kind::Versus, word.len()),
        _ if DASHES.contains(&first) => Kind::Dash,
        _ if is_box(first) => Kind::Box,
        _ if word == "and" => return (Kind::Joiner, word.len()),
        _ if is_word => return (Kind::Word, word.len()),
        _ => Kind::Sign,
    };
    (kind, first.len_utf8())
}

/// The part of the line that these tokens cover.
pub fn text_of<'a>(line: &'a str, tokens: &[Token]) -> &'a str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => &line[first.start..last.start + last.text.len()],
        _ => "",
    }
}

impl Token<'_> {
    /// Whether this is one of the words, with or without a full stop.
    pub fn is(&self, words: &Words) -> bool {
        self.kind == Kind::Word && words.has(self.text.trim_end_matches('.'))
    }

    /// Whether this is one of the words and has no capital, so that it is no name.
    pub fn is_plainly(&self, words: &Words) -> bool {
        self.is(words) && !self.text.contains(char::is_uppercase)
    }

    /// Whether a name could begin or end with this.
    pub fn is_in_names(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Number)
    }

    /// Whether this only sets other things apart.
    pub fn is_punctuation(&self) -> bool {
        self.is_spacer() || self.text == ","
    }

    /// Whether this sets things apart, and could not join partners as a comma does.
    pub fn is_spacer(&self) -> bool {
        matches!(self.kind, Kind::Dash | Kind::Colon | Kind::Break | Kind::Sign) && self.text != "?"
    }

    /// Whether this is a score that was mistyped, such as `21-`.
    pub fn is_broken_pair(&self) -> bool {
        self.kind == Kind::Word
            && self.text.starts_with(char::is_numeric)
            && self.text.contains(DASHES)
            && !has_letter(self.text.trim_end_matches('x'))
    }

    /// The minutes, if this is a pair that could be a time of day.
    pub fn minutes(&self) -> Option<u32> {
        let (hours, minutes) = self.text.split_once(':').filter(|(_, end)| end.len() == 2)?;
        let is_hour = hours.parse::<u32>().is_ok_and(|hours| hours < 24);
        minutes.parse().ok().filter(|&minutes| is_hour && minutes < 60)
    }

    /// Whether it could be a time of day on a five-minute mark, as `19:30` and `19:45` are.
    pub fn is_like_a_time(&self) -> bool {
        self.minutes().is_some_and(|minutes| minutes % 5 == 0)
    }

    /// Whether this could be a time of day.
    pub fn may_be_time(&self) -> bool {
        self.kind == Kind::Time || self.minutes().is_some()
    }

    /// Whether this is a pair that could be a day and a month, in either order.
    pub fn may_be_date(&self) -> bool {
        let figures = self.text.split_once('/').map(|(a, b)| (a.parse::<u32>(), b.parse::<u32>()));
        matches!(figures, Some((Ok(a @ 1..=31), Ok(b @ 1..=31))) if a.min(b) <= 12)
    }
}
