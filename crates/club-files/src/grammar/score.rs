//! Tells scores from the numbers that belong to names.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::label;
use super::token::{Kind, Token, glance, is_number, text_of};
use crate::error::ErrorKind;
use crate::vocabulary::{DRAWS, ENDINGS, LEADING, NUMBERED, RESTING, WINNING};

/// The length of the score with which the tokens begin: `6-2`, `6 : 2`, `½ - ½`. A time such as
/// `18:30` is none, and neither is a date.
pub fn score_len(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [left, sign, right, ..] if is_points(left.text()) && is_points(right.text()) => {
            matches!(sign.text(), "-" | "–" | "—" | ":" | "/" | "x" | "to").then_some(3)
        }
        [result, ..] if result.is("W-L") || result.is("L-W") => Some(1),
        [figure, ..] if figure.kind == Kind::Figure => {
            let (left, right) = figure.text().split_once(['-', '–', '—', ':'])?;
            let is_time =
                figure.text().contains(':') && matches!(right.as_bytes(), [b'0'..=b'5', _]);
            (is_points(left) && is_points(right) && !is_time).then_some(1)
        }
        _ => None,
    }
}

/// Whether a cell is a score, and perhaps more.
pub fn is_score_text(text: &str) -> bool {
    score_len(&glance(text)).is_some()
}

/// Whether the token is brackets with a score, a winner, a time, a court or a bye in them.
pub fn is_bracketed_note(token: &Token) -> bool {
    let Some(inside) = token.inside() else { return false };
    let tokens = glance(inside);
    is_resting_label(&tokens)
        || label::counted_role(&tokens).is_some()
        || tokens.last().is_some_and(|last| WINNING.has(last.text()) || DRAWS.has(last.text()))
        || (0..tokens.len()).any(|at| is_figures(&tokens[at..]))
}

/// How many tokens of a game's last side are names, before any score, time or court.
pub fn names_len(side: &[Token]) -> usize {
    let joins =
        |pair: &[Token]| pair[0].kind == Kind::Joiner && !pair[0].is(",") && pair[1].is_word();
    let before_rests =
        (1..side.len()).find(|&at| is_resting_label(&side[at..])).unwrap_or(side.len());
    let last_partner = side[..before_rests].windows(2).rposition(joins).map_or(0, |at| at + 1);
    let notes = (last_partner + 1..side.len()).find(|&at| begins_notes(&side[at - 1], &side[at..]));
    let leads_up = |token: &Token| token.kind == Kind::Colon || LEADING.has(token.text());
    let mut len = notes.unwrap_or(side.len());
    while len > 1 {
        let last = &side[len - 1];
        if !(last.kind == Kind::Mark || last.is(",") || (notes.is_some() && leads_up(last))) {
            break;
        }
        len -= 1;
    }
    len
}

/// Takes the points off each of two sides, where they cannot be parts of names:
/// `Ana 6 vs 2 Bo`, `Ana (6) vs Bo (2)`, `Ana & Bo 6 vs Cy & Di 2`.
///
/// `Ana 6 vs Bo 2` could be either, and is an error unless a score follows.
pub fn take_points(tokens: &[Token], sides: &mut [Range<usize>]) -> Result<(), ErrorKind> {
    let [left, right] = sides else { return Ok(()) };
    let Some((left_points, left_names)) = split_points(&tokens[left.clone()]) else {
        return Ok(());
    };
    if let [points, name, ..] = &tokens[right.clone()]
        && is_points(points.inside().unwrap_or(points.text()))
        && name.is_word()
    {
        left.end -= 1;
        right.start += 1;
        return Ok(());
    }
    let Some((right_points, right_names)) = split_points(&tokens[right.clone()]) else {
        return Ok(());
    };
    let last_word = |names: &[Token]| names[names.len() - 1].text().to_lowercase();
    let is_numbering = last_word(left_names) == last_word(right_names)
        || left_names.iter().chain(right_names).any(|token| token.kind == Kind::Number);
    let in_brackets = left_points.kind == Kind::Aside && right_points.kind == Kind::Aside;
    let has_partners = |names: &[Token]| names.iter().any(|token| token.kind == Kind::Joiner);
    if is_numbering {
        Ok(())
    } else if in_brackets || (has_partners(left_names) && has_partners(right_names)) {
        left.end -= 1;
        right.end -= 1;
        Ok(())
    } else if (right.end..tokens.len()).any(|at| score_len(&tokens[at..]).is_some()) {
        Ok(())
    } else {
        Err(ErrorKind::ScoresOrNames(text_of(&tokens[left.start..right.end]).into()))
    }
}

/// The name without an ending that could be a score or a remark: `Bo` for `Bo 6`, `Bo (late)`
/// and `Bo!`. Neither `Player 6` nor `Bo K.` has such an ending.
pub fn without_ending(name: &str) -> Option<&str> {
    let (front, last) = name.rsplit_once(' ').unwrap_or(("", name));
    let stem = if name.ends_with([')', ']']) {
        &name[..name.rfind(['(', '['])?]
    } else if (is_number(last) && !NUMBERED.has(front)) || ENDINGS.has(last) || is_like_score(last)
    {
        front
    } else if last.ends_with('.') && last.chars().filter(|&c| !is_combining_mark(c)).count() == 2 {
        name
    } else {
        // The selector that makes a sign an emoji counts as a combining mark.
        name.trim_end_matches(|c: char| {
            c == '\u{fe0f}' || !(c.is_alphanumeric() || is_combining_mark(c))
        })
    };
    (!stem.is_empty() && stem != name).then(|| stem.trim_end())
}

/// `21-x` is a score with a slip in it.
fn is_like_score(word: &str) -> bool {
    word.contains('-')
        && word.split('-').any(is_number)
        && word.split('-').all(|part| part.len() <= 3)
}

fn begins_notes(before: &Token, tokens: &[Token]) -> bool {
    let first = &tokens[0];
    if first.kind == Kind::Number {
        let score_follows =
            tokens.get(1).is_some_and(|sign| sign.kind == Kind::Mark) && is_figures(&tokens[2..]);
        let is_name = score_follows || before.kind == Kind::Joiner || NUMBERED.has(before.text());
        return !is_name && is_figures(tokens);
    }
    is_figures(tokens)
        || first.is("@")
        || is_resting_label(tokens)
        || is_bracketed_note(first)
        || label::counted_role(tokens).is_some()
        || label::date_len(tokens).is_some_and(|len| len > 2)
}

fn is_resting_label(tokens: &[Token]) -> bool {
    let word_count = tokens.iter().take(3).position(|token| token.kind == Kind::Colon);
    word_count.is_some() && RESTING.has(tokens[0].text())
}

/// Whether the tokens begin with a score or a time.
fn is_figures(tokens: &[Token]) -> bool {
    let is_figure = |token: &Token| token.kind == Kind::Figure && !token.text().starts_with('#');
    tokens.first().is_some_and(is_figure) || score_len(tokens).is_some()
}

/// The number at the end of a side that may be its points, and the names before it.
fn split_points<'t, 'a>(side: &'t [Token<'a>]) -> Option<(&'t Token<'a>, &'t [Token<'a>])> {
    let (points, names) = side.split_last()?;
    let last = names.last()?;
    let is_figure = points.inside().is_some_and(is_number) || is_points(points.text());
    (is_figure && last.is_word() && !NUMBERED.has(last.text())).then_some((points, names))
}

/// The `04` of `Schalke 04` is not, and neither is the `1860` of `1860 München`.
fn is_points(text: &str) -> bool {
    let whole = ["½", ".5", "1/2"].iter().find_map(|half| text.strip_suffix(half));
    match whole.unwrap_or(text) {
        "" => whole.is_some(),
        "0" => true,
        digits => is_number(digits) && digits.len() <= 3 && !digits.starts_with('0'),
    }
}

/// Whether a name with a capital ends in a word without one, as in `Bo tomorrow` or `Bo (late)`.
pub fn ends_in_remark(name: &str) -> bool {
    let last = name.rsplit_once(' ').map_or("", |(_, last)| last.trim_start_matches(['(', '[']));
    name.starts_with(char::is_uppercase)
        && last.len() > 2
        && last.starts_with(char::is_lowercase)
        && !last.contains(char::is_uppercase)
}
