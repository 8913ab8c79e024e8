//! The names of a deck, as people type them or as a program prints them.
//!
//! ```text
//! deck  =  names  |  list  |  call ( list , options )  |  {"deck": list}
//! list  =  [ names ]  |  ( names )
//! name  =  word  |  'quoted'  |  "quoted"  |  np.type ( name )
//! ```
//!
//! Names are apart by spaces, commas or semicolons. Whatever else looks like code is refused, so that
//! a piece of it never becomes a card.

use std::borrow::Cow;

use super::error::Error;
use super::lists::{is_blank, is_separator};
use super::quoted::{is_quote, split_quoted, unescaped};
use super::{printed, python};

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// Reads the names of a deck's cards, top first, from `AD AF`, `['AD' 'AF']`, `array(['AD', 'AF'],
/// dtype='<U2')` and the like.
///
/// # Errors
/// Fails if the text looks like code, was cut short with `...`, or has a bad escape, brackets that
/// do not match or broken JSON.
pub fn names(text: &str) -> Result<Vec<String>, Error> {
    let text = text.trim();
    if text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return printed::deck(text);
    }
    let text = python::without_call(text)?;
    let (names, rest) = if let Some(inside) = text.strip_prefix('[') {
        list(inside, Some(']'))?
    } else if is_tuple(text) {
        list(&text[1..], Some(')'))?
    } else {
        list(text, None)?
    };
    if is_blank(rest) { Ok(names) } else { Err(Error::Code(rest.into())) }
}

/// A name as it must be written for [`names`] to read it back.
pub(crate) fn written_name(name: &str) -> Cow<'_, str> {
    let is_special = |c| is_separator(c) || is_quote(c) || "[](){}".contains(c);
    if name.contains(is_special) || name == "..." || is_printed_type(name) {
        Cow::Owned(format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\"")))
    } else {
        Cow::Borrowed(name)
    }
}

/// The names up to the bracket that closes the list, or else to the end; and what follows them.
fn list(mut text: &str, close: Option<char>) -> Result<(Vec<String>, &str), Error> {
    let mut names = Vec::new();
    loop {
        text = text.trim_start_matches(is_separator);
        match close {
            None if text.is_empty() => return Ok((names, text)),
            Some(_) if text.is_empty() => return Err(Error::UnclosedBracket),
            Some(close) if text.starts_with(close) => return Ok((names, &text[1..])),
            _ => {
                let (name, rest) = name(text, close)?;
                names.push(name);
                text = rest;
            }
        }
    }
}

/// The name at the start of `text`, and what follows it.
fn name(text: &str, close: Option<char>) -> Result<(String, &str), Error> {
    let is_from_numpy = text.starts_with("np.") || text.starts_with("numpy.");
    if is_from_numpy && let Some(argument) = python::after_call(text) {
        let (name, rest) = bare_or_quoted(argument, Some(')'))?;
        return Ok((name, rest.strip_prefix(')').ok_or_else(|| Error::Code(text.into()))?));
    }
    bare_or_quoted(text, close)
}

fn bare_or_quoted(text: &str, close: Option<char>) -> Result<(String, &str), Error> {
    let ends_name = |c| is_separator(c) || Some(c) == close;
    // Python puts `b` before bytes, and Python 2 put `u` before text.
    let unprefixed = text.strip_prefix(['b', 'u']).filter(|_| close.is_some()).unwrap_or(text);
    if let Some((inside, rest)) = split_quoted(unprefixed)
        && rest.chars().next().is_none_or(ends_name)
    {
        return Ok((unescaped(inside)?, rest));
    }

    let (word, rest) = text.split_at(text.find(ends_name).unwrap_or(text.len()));
    if word == "..." && close.is_some() {
        return Err(Error::Abridged);
    }
    let is_half_quoted = close.is_some() && word.starts_with(is_quote);
    if is_half_quoted || is_code(word) {
        return Err(Error::Code(word.into()));
    }
    Ok((word.into(), rest))
}

/// `('A', 'B')` is a list, while `(a) (b)` is two names.
fn is_tuple(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('(') else { return false };
    let inside = inside.trim_start();
    let first_bracket = inside.find(['(', ')']);
    let has_several = inside.contains(is_separator);
    inside.starts_with(is_quote)
        || inside.starts_with("np.")
        || (has_several && first_bracket.is_some_and(|at| &inside[at..] == ")"))
}

/// A word that opens a bracket and does not close it, or that has a quote just inside one.
fn is_code(word: &str) -> bool {
    let opens_code = |(open, close): (char, char)| {
        word.split_once(open)
            .is_some_and(|(_, inside)| !inside.contains(close) || inside.starts_with(is_quote))
    };
    BRACKETS.into_iter().any(opens_code) || is_printed_type(word)
}

/// The end of what pandas and numpy print.
fn is_printed_type(word: &str) -> bool {
    word.starts_with("dtype:") || word.starts_with("dtype=")
}
