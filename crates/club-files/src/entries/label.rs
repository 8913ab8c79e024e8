//! What says when and where a game is: `Round 2`, `Court B`, `3 May`, `19:30`.

use super::token::Kind::{self, Close, Colon, Dash, Joiner, Number, Open, Pair, Versus, Word};
use super::token::{Token, tokens};
use crate::vocabulary::words::{COURTS, GAMES, RESTING, ROUNDS, WEEKDAYS, WEEKS, Words, is_number};

/// With a number, these start the rounds again.
static EVENINGS: Words = Words::new("night evening day season woche abend semana semaine");
/// With a number, these count something that is neither a round nor a court.
static COUNTED: Words = Words::new("set leg group pool division");
static STAGES: Words = Words::new(
    "final finals semi semis semifinal semifinals semi-final semi-finals quarterfinal \
     quarterfinals quarter-final quarter-finals playoff playoffs",
);
static BESIDE_RESTING: Words = Words::new("out this round the on player players");
static RESULTS: Words = Words::new("score result winner winners");
static SHORT_WEEKDAYS: Words = Words::new("mon tue tues wed thu thur thurs fri sat sun");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label<'a> {
    Day(&'a str),
    Week(&'a str),
    Round(&'a str),
    Court(&'a str),
    /// A time, a weekday or a game's number, which changes nothing.
    Other,
}

/// The label with which the tokens begin, and how many tokens it has.
pub fn label<'a>(tokens: &[Token<'a>]) -> Option<(Label<'a>, usize)> {
    let of_two = two_word_label(tokens).map(|label| (label, 2));
    of_two.or_else(|| Some((one_word_label(tokens.first()?, tokens.get(1))?, 1)))
}

/// `Round 2`, `Court Centre:`, `1. Runde`, `2nd round` or `Centre Court:`.
fn two_word_label<'a>(tokens: &[Token<'a>]) -> Option<Label<'a>> {
    let [first, second, after @ ..] = tokens else { return None };
    let next = after.first().map(|next| next.kind);
    let value = second.text.trim_matches(['#', '.', '"']);
    let is_value = match second.kind {
        Word => is_short(value) || (first.is(&COURTS) && ends_label(after.first())),
        kind => matches!(kind, Number | Kind::Ordinal | Kind::Quoted),
    };
    let number = first.text.trim_end_matches(|c: char| c == '.' || c.is_ascii_lowercase());
    let is_round = (second.is(&ROUNDS) || second.is(&WEEKS)) && next != Some(Number);
    let is_court = first.kind == Word && second.is(&COURTS) && next == Some(Colon);
    match counted(first.text, value) {
        Some(label) if is_value => Some(label),
        _ if is_round && is_number(number) => counted(second.text, number),
        _ => is_court.then_some(Label::Court(first.text)),
    }
}

/// `3 May`, `19:30`, `Final`, `Tuesday`, `R2` or `Court3`.
fn one_word_label<'a>(first: &Token<'a>, next: Option<&Token>) -> Option<Label<'a>> {
    let is_dated = next.is_some_and(|next| next.kind == Kind::Date || next.may_be_time());
    let is_set_apart = next.is_some_and(Token::is_punctuation);
    let digits = first.text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let (word, number) = first.text.split_at(digits);
    Some(match first.kind {
        Kind::Date => Label::Day(first.text),
        Kind::Time => Label::Other,
        Word if first.is(&STAGES) && ends_label(next) => Label::Round(first.text),
        Word if first.is(&WEEKDAYS) && (ends_label(next) || is_dated) => Label::Other,
        Word if first.is(&SHORT_WEEKDAYS) && (is_set_apart || is_dated) => Label::Other,
        Word if is_number(number) && word == "R" => Label::Round(number),
        Word if is_number(number) && word == "C" => Label::Court(number),
        Word if is_number(number) => counted(word, number)?,
        _ => return None,
    })
}

fn ends_label(next: Option<&Token>) -> bool {
    next.is_none_or(|next| next.is_punctuation() || next.kind == Close)
}

/// Whether the word could number a court or a round, as `B` and `2a` do.
fn is_short(word: &str) -> bool {
    word.chars().count() == 1 || (word.len() <= 3 && word.starts_with(|c: char| c.is_ascii_digit()))
}

fn counted<'a>(word: &str, value: &'a str) -> Option<Label<'a>> {
    let word = word.trim_end_matches('.');
    let kinds = [
        (&ROUNDS, Label::Round(value)),
        (&WEEKS, Label::Week(value)),
        (&COURTS, Label::Court(value)),
        (&EVENINGS, Label::Day(value)),
        (&GAMES, Label::Other),
        (&COUNTED, Label::Other),
    ];
    kinds.into_iter().find(|(words, _)| words.has(word)).map(|(_, label)| label)
}

/// What tells a round or a court from the others: `2` for `Round 2`, `Centre` for `Centre Court`, and
/// otherwise all the text.
pub fn label_value(text: &str) -> &str {
    let tokens = tokens(text).unwrap_or_default();
    match (label(&tokens).filter(|&(_, len)| len == tokens.len()), &tokens[..]) {
        (Some((Label::Round(value) | Label::Week(value) | Label::Court(value), _)), _) => value,
        (_, [name, court]) if name.kind == Word && court.is(&COURTS) => name.text,
        _ => text,
    }
}

/// A chat's message without the date, time and sender in front: `[4/5/26, 19:02] Oz: `.
pub fn without_stamp(line: &str) -> Option<&str> {
    let (stamp, message) = line.split_once(": ").or_else(|| Some((line.strip_suffix(':')?, "")))?;
    let tokens = tokens(stamp).ok()?;
    let time = tokens.iter().take(5).position(Token::may_be_time)?;
    let is_dated = tokens[0].kind == Kind::Date || tokens[0].may_be_date();
    let is_stamp = tokens[0].text == "[" || (is_dated && tokens.get(time + 1)?.kind == Dash);
    let is_of_a_game = |at: usize| {
        tokens[at].kind == Versus
            || matches!(label(&tokens[at..]), Some((Label::Round(_) | Label::Court(_), _)))
    };
    (is_stamp && !(0..tokens.len()).any(is_of_a_game)).then_some(message.trim())
}

/// A line, divided where its game could begin.
#[derive(Default)]
pub struct Front<'a> {
    pub labels: Vec<Label<'a>>,
    /// The words before a colon that are no label.
    pub words: &'a [Token<'a>],
    pub rest: &'a [Token<'a>],
}

/// Takes the labels, numbers, bullets and any words before a colon off the front of a line.
pub fn front<'a>(tokens: &'a [Token<'a>]) -> Front<'a> {
    let is_score = |token: &Token| token.kind == Pair && !token.may_be_time();
    let mut front = Front { rest: tokens, ..Front::default() };
    while let rest @ [first, after @ ..] = front.rest
        && !front.is_rest()
    {
        let next = after.first();
        let is_numbering = match first.kind {
            Kind::Ordinal => !next.is_some_and(|next| first.text == "1." && next.text == "FC"),
            Number => {
                next.is_some_and(|next| next.is_spacer() || next.kind == Close)
                    && after.iter().any(|token| token.kind == Word)
            }
            _ => first.minutes().is_some() || (first.may_be_date() && next.is_some()),
        };
        let label = label(rest).or(is_numbering.then_some((Label::Other, 1)));
        // What stands straight before `vs` or `&` is a name, whatever it looks like.
        let joins = |next: &Token| matches!(next.kind, Versus | Joiner) && next.text != ",";
        let is_name = |len: usize| rest.get(len).is_some_and(joins);
        let is_sign = first.is_punctuation() || matches!(first.kind, Kind::Box | Close);
        let is_numbered = after.iter().take(2).map(|next| next.kind).eq([Number, Close]);
        let opens_label = first.kind == Open && (is_numbered || self::label(after).is_some());
        let is_before = |token: &&Token| !matches!(token.kind, Versus | Pair | Dash);
        let colon = rest.iter().take(12).take_while(is_before).position(|it| it.kind == Colon);
        // In `Ana beat Bo: 6-2`, the colon ends the game.
        let colon = colon.filter(|&at| at < 3 || !rest[at + 1..].first().is_some_and(is_score));
        if let Some((label, len)) = label.filter(|&(_, len)| !is_name(len)) {
            front.labels.push(label);
            front.rest = &rest[len..];
        } else if (is_sign && !is_name(1)) || opens_label {
            front.rest = after;
        } else if let (Some(colon), []) = (colon, front.words) {
            front.words = &rest[..colon];
            front.rest = &rest[colon + 1..];
        } else {
            break;
        }
    }
    front
}

impl Front<'_> {
    /// Whether the words say that those after the colon rest.
    pub fn is_rest(&self) -> bool {
        let rests = |word: &Token| RESTING.are_in(word.text);
        self.words.iter().any(rests)
            && self.words.iter().all(|word| rests(word) || word.is(&BESIDE_RESTING))
    }

    /// Whether the words say that a result follows the colon.
    pub fn is_result(&self) -> bool {
        matches!(self.words, [word] if word.is(&RESULTS))
    }
}
