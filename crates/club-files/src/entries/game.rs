//! The game in a line, once the labels in front of it are gone.
//!
//! ```text
//! Ana & Bo   vs        Cy & Di   6-2 (Court 3) windy
//! side       divider   side      tail
//! ```

use std::cmp::Ordering;
use std::ops::Range;

use super::entry::{GameEntry, Style};
use super::evidence::{Evidence, is_score_word};
use super::label::{Label, label};
use super::side::{Holds, Part};
use super::token::{Kind, Token, text_of};
use crate::vocabulary::words::{DRAWS, IN_SENTENCES, WEEKDAYS, WINNING, Words};
use crate::vocabulary::words::{calls_off, is_number, lacks_capital};
use crate::vocabulary::{Fault, Names};

static BEATING: Words = Words::new("beat beats bt d def defeat defeats defeated");
static LOSING_TO: Words = Words::new("lost loses");
pub static MEETING: Words =
    Words::new("x drew against play plays played gegen contra contre tegen");
static AFTER_VERBS: Words = Words::new("to with against");
/// Words that lead up to a time or a court.
pub static LEADING: Words = Words::new("at on");

/// Where the sides of a game are divided, and by what. `vs` counts wherever it stands. Otherwise the
/// first verb, dash or score does.
pub fn dividers(tokens: &[Token]) -> Option<(Style, Vec<Range<usize>>)> {
    let is_versus = |at: &usize| tokens[*at].kind == Kind::Versus;
    let versus: Vec<_> = (0..tokens.len()).filter(is_versus).map(|at| at..at + 1).collect();
    if !versus.is_empty() {
        return Some((Style::Versus, versus));
    }
    let inner = 1..tokens.len().saturating_sub(1);
    let divides = |&at: &usize| match tokens[at].kind {
        Kind::Dash => tokens[at + 1].is_in_names(),
        _ if tokens[at].is_plainly(&WINNING) => tokens[at + 1].text == "against",
        kind => kind == Kind::Pair || is_verb(&tokens[at]),
    };
    // A lone `V` may be an initial, so it divides only if nothing else does.
    let is_v = |&at: &usize| tokens[at].text == "V" && tokens[at + 1].is_in_names();
    let at = inner.clone().find(divides).or(inner.clone().find(is_v));
    if let Some(figure) = first_figure(&tokens[..at.unwrap_or(tokens.len())])
        && !tokens.iter().any(|token| token.kind == Kind::Pair)
    {
        return Some((Style::Figures, vec![figure]));
    }
    let at = at?;
    let is_in_score = |&at: &usize| match tokens[at].kind {
        Kind::Number => tokens[at - 1].kind == Kind::Open,
        Kind::Pair | Kind::Open | Kind::Close => true,
        _ => tokens[at].is_punctuation() || is_score_word(&tokens[at]),
    };
    let (style, end) = match tokens[at].kind {
        Kind::Dash => (Style::Dash, at + 1),
        Kind::Pair => match (at..tokens.len()).find(|at| !is_in_score(at)) {
            Some(end) => (Style::Score, end),
            None => (Style::Versus, inner.into_iter().find(is_v)? + 1),
        },
        _ if is_v(&at) => (Style::Versus, at + 1),
        _ => (Style::Verb, at + 1 + usize::from(tokens[at + 1].is_plainly(&AFTER_VERBS))),
    };
    let start = if style == Style::Versus { end - 1 } else { at };
    Some((style, std::iter::once(start..end).collect()))
}

/// Where the first figure is in `Reds 2 Blues 1` or `Ana 11, Bo 7`, with any comma.
fn first_figure(tokens: &[Token]) -> Option<Range<usize>> {
    let names = tokens.iter().take_while(|token| token.is_in_names() || token.kind == Kind::Joiner);
    let figures = Vec::from_iter((0..names.count()).filter(|&at| is_figure(&tokens[at])));
    let [at, last] = figures[..] else { return None };
    // A figure after a label or a small word is no score: `Week 3`, `Best of 5`.
    let is_plain = |at: usize| tokens[at].text.starts_with(char::is_lowercase);
    let follows_name = |at: usize| {
        at > 0
            && tokens[at - 1].kind == Kind::Word
            && is_plain(at - 1) == is_plain(0)
            && label(&tokens[at - 1..]).is_none()
    };
    (follows_name(at) && follows_name(last))
        .then(|| at..at + 1 + usize::from(tokens[at + 1].text == ","))
}

fn is_figure(token: &Token) -> bool {
    token.kind == Kind::Number && token.text.len() <= 3
}

pub fn is_verb(token: &Token) -> bool {
    [&BEATING, &LOSING_TO, &MEETING].iter().any(|verbs| token.is_plainly(verbs))
}

/// Reads the sides of a game. Returns it with the tokens that are left, which are its tail.
pub fn read_sides<'a>(
    line: &str,
    tokens: &[Token<'a>],
    (style, dividers): (Style, &[Range<usize>]),
    rule: Names,
) -> Result<(GameEntry, Vec<Token<'a>>), Fault> {
    let mut sides = Vec::new();
    let mut start = 0;
    for divider in dividers {
        sides.push(&tokens[start..divider.start]);
        start = divider.end;
    }
    start += tokens[start..].iter().take_while(|token| token.is_spacer()).count();
    let is_score = |at: usize| style == Style::Figures && is_figure(&tokens[at]);
    let end =
        (start + 1..tokens.len()).find(|&at| is_score(at) || begins_tail(&tokens[at - 1..], rule));
    let end = end.unwrap_or(tokens.len());
    sides.push(&tokens[start..end]);
    // In `A vs B, C vs D` the side in the middle is the end of one game and the start of another.
    let is_sign = |token: &&Token| !token.is_in_names() && token.text != "&";
    let signs = |side: &[Token]| side.iter().filter(is_sign).count();
    if sides[1..dividers.len()].iter().any(|middle| signs(middle) > signs(sides[0])) {
        return Err(Fault::UnreadGame(line.into()));
    }

    let mut game = GameEntry { style, ..GameEntry::default() };
    let divider = &tokens[dividers[0].clone()];
    let is_scored = matches!(style, Style::Score | Style::Figures);
    let mut tail = [if is_scored { divider } else { &[] }, &tokens[end..]].concat();
    game.evidence.ordered = match divider[0] {
        verb if verb.is(&BEATING) || verb.is(&WINNING) => Some(Ordering::Greater),
        verb if verb.is(&LOSING_TO) => Some(Ordering::Less),
        verb => verb.is(&DRAWS).then_some(Ordering::Equal),
    };
    if rule != Names::Whole && !is_scored && !tail.iter().any(|token| token.kind == Kind::Pair) {
        take_figures(&mut sides, &mut game.evidence)
            .ok_or_else(|| Fault::NameOrScore(line.into()))?;
    }
    for side in sides {
        let (names, remark) = side.split_at(names_len(side));
        tail.extend(remark.iter().filter(|token| token.kind != Kind::Number));
        game.sides.push(vec![part(line, names, rule)?]);
    }
    Ok((game, tail))
}

/// Whether the last side ends with the first of these tokens, and its tail begins with the second.
fn begins_tail(tokens: &[Token], rule: Names) -> bool {
    let [last, token, after @ ..] = tokens else { return false };
    let next = after.first().map(|next| next.kind);
    let next_text = after.first().map_or("", |next| next.text);
    let is_plain = token.text.starts_with(char::is_lowercase);
    match token.kind {
        _ if last.kind == Kind::Joiner || last.kind == Kind::Open => false,
        Kind::Quoted | Kind::Ordinal | Kind::Close => false,
        Kind::Joiner if token.text != "," => false,
        Kind::Joiner => {
            let is_label = matches!(label(after), Some((_, 2) | (Label::Day(_) | Label::Other, _)));
            is_label
                || next == Some(Kind::Pair)
                || WINNING.has(next_text)
                || after.first().is_some_and(is_score_word)
        }
        // A wide gap sets a column apart.
        _ if token.start > last.start + last.text.len() + 2 => true,
        Kind::Number => next == Some(Kind::Number),
        Kind::Open => !is_part_of_name(&tokens[1..]),
        Kind::Sign => next != Some(Kind::Joiner),
        Kind::Dash => rule != Names::Whole || next != Some(Kind::Word) || lacks_capital(next_text),
        Kind::Word => {
            let two_words = format!("{} {next_text}", token.text);
            token.is_broken_pair()
                || (is_plain && (token.is(&LEADING) || token.is(&DRAWS) || calls_off(&two_words)))
                || (is_score_word(token) && (is_plain || next == Some(Kind::Colon)))
                || calls_off(token.text)
                || ["FT", "HT", "AET", "KO", "TBC"].contains(&token.text)
                || (token.text == "by" && next == Some(Kind::Number))
                || (matches!(next, Some(Kind::Time | Kind::Date)) && label(&tokens[1..]).is_some())
                || matches!(label(&tokens[1..]), Some((Label::Court(_) | Label::Round(_), 2)))
        }
        _ => true,
    }
}

/// Whether a bracket after a name tells it from another, as `(S)` does and `(ill)` does not.
fn is_part_of_name(bracket: &[Token]) -> bool {
    let [_, word, Token { kind: Kind::Close, .. }, ..] = bracket else { return false };
    let is_known = is_score_word(word) || calls_off(word.text) || word.is(&DRAWS);
    word.kind == Kind::Word && !is_known && !lacks_capital(word.text)
}

/// How much of a side is names, without the signs or the remark in brackets at its end.
fn names_len(side: &[Token]) -> usize {
    let len = side.len() - side.iter().rev().take_while(|token| token.is_spacer()).count();
    match side[..len].iter().rposition(|token| token.kind == Kind::Open) {
        Some(open) if is_part_of_name(&side[open..]) => len,
        Some(open @ 1..) if side[len - 1].kind == Kind::Close => open,
        _ => len,
    }
}

/// Takes the score out of `Ana 6 vs 2 Bo` or `Ana & Bo 6 vs Cy & Di 2`. It fails for `Ana 6 vs Bo 2`, which
/// may be two names, unless both have the same word, as in `Team 6 vs Team 2`.
fn take_figures(sides: &mut [&[Token]], evidence: &mut Evidence) -> Option<()> {
    let are_partners = |side: &&[Token]| {
        side.iter().any(|token| token.kind == Kind::Joiner)
            && side.iter().filter(|it| is_figure(it)).count() == 1
    };
    let is_doubles = sides.iter().all(are_partners);
    let [first @ [.., _, _], second] = sides else { return Some(()) };
    let (name, figure) = (first[first.len() - 2], first[first.len() - 1]);
    match **second {
        _ if !is_figure(&figure) || !name.is_in_names() => {}
        [other, next, ..] if is_figure(&other) && next.is_in_names() => {
            evidence.add_score(&format!("{}-{}", figure.text, other.text));
            *first = &first[..first.len() - 1];
            *second = &second[1..];
        }
        [.., word, end] if is_figure(&end) && !["&", name.text].contains(&word.text) => {
            is_doubles.then(|| evidence.add_score(&format!("{}-{}", figure.text, end.text)))?;
            *first = &first[..first.len() - 1];
            *second = &second[..second.len() - 1];
        }
        _ => {}
    }
    Some(())
}

fn part(line: &str, side: &[Token], rule: Names) -> Result<Part, Fault> {
    let text = text_of(line, side);
    if text.is_empty() {
        return Err(Fault::MissingSide(line.into()));
    }
    let part = Part::parse(text, Holds::Team, rule)?;
    let is_stray = |token: &Token| match token.kind {
        Kind::Dash | Kind::Colon | Kind::Break | Kind::Box | Kind::Time => true,
        Kind::Pair | Kind::Date => !token.text.split('/').all(is_number),
        Kind::Word if token.text.contains('/') => true,
        Kind::Word if token.text == "w" => !lacks_capital(text),
        _ => token.is_plainly(&WINNING) || (is_score_word(token) && lacks_capital(token.text)),
    };
    // In `4 Ana vs Bo` and `4,Ana vs Bo`, the figure may number the game.
    let has_label = match side {
        [first, next, ..] if next.kind == Kind::Word => {
            first.is(&WEEKDAYS) || (first.kind == Kind::Number && first.text.len() < 3)
        }
        [first, Token { text: ",", .. }, next, ..] => {
            is_number(first.text) && next.kind == Kind::Word
        }
        _ => false,
    };
    // In `Ana vs Bo, sorry`, the last word is no partner.
    let has_remark = !part.is_sure && !lacks_capital(text) && text.split(", ").any(lacks_capital);
    let is_odd = has_label || has_remark || side.iter().any(is_stray) || is_sentence(side);
    Ok(Part { is_odd: is_odd && rule != Names::Whole && !part.names.is_empty(), ..part })
}

/// Whether these words read as part of a sentence, and not as names.
fn is_sentence(tokens: &[Token]) -> bool {
    let is_small = |token: &Token| {
        token.is_plainly(&IN_SENTENCES)
            || token.is_plainly(&WEEKDAYS)
            || (is_verb(token) && token.text.len() > 2)
    };
    tokens.split(|token| token.kind == Kind::Joiner).any(|name| {
        let plain_words = name.iter().filter(|token| lacks_capital(token.text)).count();
        plain_words > 2 || matches!(name, [first, .., last] if is_small(first) || is_small(last))
    })
}
