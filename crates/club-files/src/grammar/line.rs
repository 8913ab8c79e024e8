//! A whole line as spans.

use std::ops::Range;

use hashbrown::HashSet;

use super::note::{add_notes, says_resting};
use super::span::{Role, Span, add};
use super::token::{Kind, Token, glance, text_of, tokenize};
use super::{divider, label, score};
use crate::error::ErrorKind;
use user_text::key;

/// What the whole file has shown about the way in which its lines are written.
#[derive(Default)]
pub struct Dialect {
    /// Whether a verb or a dash divides sides. It does in a file that has no other games.
    pub verbs_divide: bool,
    /// The keys of names that begin as a label does, such as `R2 D2` and `1. FC Köln`.
    pub names_like_labels: HashSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A game with `vs` between its sides.
    Versus,
    /// A game with a score, a verb or a dash between them.
    Divided,
    /// So many numbered players, the first half against the rest.
    Numbers(usize),
    /// No game.
    Other,
}

/// The spans are in order, and cover everything but white space and the stars of bold type.
pub struct Line<'a> {
    pub form: Form,
    pub spans: Vec<Span<'a>>,
}

impl<'a> Line<'a> {
    /// The texts that have this role.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &'a str> {
        self.spans.iter().filter(move |span| span.role == role).map(|span| span.text)
    }

    pub fn first(&self, role: Role) -> Option<&'a str> {
        self.all(role).next()
    }

    /// What `text`, from which this line was parsed, has before its first side and after its last.
    pub fn around_sides(&self, text: &'a str) -> (&'a str, &'a str) {
        let start_of = |side: &str| side.as_ptr().addr() - text.as_ptr().addr();
        let start = self.first(Role::Side).map_or(0, start_of);
        let end = self.all(Role::Side).last().map_or(0, |side| start_of(side) + side.len());
        (&text[..start], &text[end..])
    }
}

impl Dialect {
    /// Notes any name in the side that would be cut short at the start of a line.
    pub fn learn_names(&mut self, side: &str) {
        for name in glance(side).split(|token| token.kind == Kind::Joiner) {
            if label::before_name(name).is_some() {
                self.names_like_labels.insert(key(text_of(name)));
            }
        }
    }

    fn begins_with_name(&self, tokens: &[Token]) -> bool {
        let is_name = |len| self.names_like_labels.contains(&key(text_of(&tokens[..len])));
        !self.names_like_labels.is_empty() && (2..=tokens.len().min(6)).any(is_name)
    }
}

pub fn parse<'a>(text: &'a str, dialect: &Dialect) -> Result<Line<'a>, ErrorKind> {
    let all = tokenize(text)?;
    let has_comment = all.last().is_some_and(|last| last.kind == Kind::Comment);
    let (tokens, comment) = all.split_at(all.len() - usize::from(has_comment));

    let mut spans = Vec::with_capacity(8);
    let versus = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Versus);
    let dividers: Vec<_> = versus.map(|at| at..at + 1).collect();
    let form = if !dividers.is_empty() {
        add_game(&mut spans, tokens, &dividers, dialect)?;
        Form::Versus
    } else if add_rest(&mut spans, tokens) {
        Form::Other
    } else if let Some(players) = add_numbers(&mut spans, tokens, dialect) {
        Form::Numbers(players)
    } else if let Some(divider) = other_divider(tokens, dialect) {
        add_game(&mut spans, tokens, &[divider], dialect)?;
        Form::Divided
    } else {
        add_notes(&mut spans, tokens, &[]);
        Form::Other
    };
    add(&mut spans, Role::Remark, comment);
    Ok(Line { form, spans })
}

fn other_divider(tokens: &[Token], dialect: &Dialect) -> Option<Range<usize>> {
    let start = add_labels(&mut Vec::new(), tokens, dialect);
    let verb = dialect.verbs_divide.then(|| divider::verb_or_dash(tokens, start));
    verb.flatten().or_else(|| divider::score(tokens, start))
}

fn add_game<'a>(
    spans: &mut Vec<Span<'a>>,
    tokens: &[Token<'a>],
    dividers: &[Range<usize>],
    dialect: &Dialect,
) -> Result<(), ErrorKind> {
    let front_len = add_front(spans, &tokens[..dividers[0].start], dialect);
    let mut sides = Vec::with_capacity(dividers.len() + 1);
    let mut start = front_len;
    for divider in dividers {
        sides.push(without_marks(tokens, start..divider.start));
        start = divider.end;
    }
    let last = without_marks(tokens, start..tokens.len());
    sides.push(last.start..last.start + score::names_len(&tokens[last]));
    check_sides(tokens, &sides)?;
    if tokens[dividers[0].start].kind == Kind::Versus {
        score::take_points(tokens, &mut sides)?;
    }

    let mut end = front_len;
    for (index, side) in sides.iter().enumerate() {
        add(spans, if index == 0 { Role::Sign } else { Role::Divider }, &tokens[end..side.start]);
        add(spans, Role::Side, &tokens[side.clone()]);
        end = side.end;
    }
    add_notes(spans, &tokens[end..], &tokens[front_len..end]);
    Ok(())
}

fn check_sides(tokens: &[Token], sides: &[Range<usize>]) -> Result<(), ErrorKind> {
    if sides.iter().any(Range::is_empty) {
        return Err(ErrorKind::MissingSide(text_of(tokens).into()));
    }
    let first = &tokens[sides[0].clone()];
    if let [word, next, ..] = first
        && next.kind == Kind::Word
        && label::occasion_role(word).is_some()
    {
        return Err(ErrorKind::LabelOrName(text_of(first).into()));
    }
    // In `Ana vs Bo, Cy vs Di` the middle side is divided in a way that the first is not.
    let has = |side: &[Token], sign: &str| {
        side.windows(2).any(|pair| pair[1].is(sign) || pair[0].gap_to(&pair[1]).contains(sign))
    };
    for sign in [",", "/", "and", "  ", "\n", "\u{2028}"] {
        let mut middle = sides[1..sides.len() - 1].iter();
        if middle.any(|side| has(&tokens[side.clone()], sign)) && !has(first, sign) {
            return Err(ErrorKind::UnreadGame(text_of(&tokens[sides[1].start..]).into()));
        }
    }
    Ok(())
}

/// Adds `Bye: Eli, Fay`, if that is what the tokens are.
fn add_rest<'a>(spans: &mut Vec<Span<'a>>, tokens: &[Token<'a>]) -> bool {
    let last = |kind| tokens.iter().rposition(|token| token.kind == kind);
    let Some(sign) = last(Kind::Colon).or_else(|| last(Kind::Mark)) else { return false };
    let (label, people) = tokens.split_at(sign + 1);
    if people.is_empty() || !says_resting(label) {
        return false;
    }
    let round_len = if label::counted_role(label) == Some(Role::Round) { 2 } else { 0 };
    add(spans, Role::Round, &label[..round_len]);
    add(spans, Role::Remark, &label[round_len..]);
    let (names, notes) = people.split_at(score::names_len(people));
    add(spans, Role::Resting, names);
    add_notes(spans, notes, &[]);
    true
}

/// Adds `1 2 3 4` or `1,2,3,4`, if that is what the tokens are, and counts the players. The first
/// half is rounded down, as in the puzzle.
fn add_numbers<'a>(
    spans: &mut Vec<Span<'a>>,
    tokens: &[Token<'a>],
    dialect: &Dialect,
) -> Option<usize> {
    let is_number = |token: &&Token| token.kind == Kind::Number;
    let mut front = Vec::new();
    let list = &tokens[add_front(&mut front, tokens, dialect)..];
    let players = list.iter().filter(is_number).count();
    if players < 2 || !list.iter().all(|token| is_number(&token) || token.is(",") || token.is(";"))
    {
        return None;
    }
    spans.append(&mut front);
    let mut numbers = (0..list.len()).filter(|&at| list[at].kind == Kind::Number);
    let (first, second) = list.split_at(numbers.nth(players / 2)?);
    add(spans, Role::Side, first);
    add(spans, Role::Side, second);
    Some(players)
}

/// Adds what stands before the first name, and returns its length.
fn add_front<'a>(spans: &mut Vec<Span<'a>>, tokens: &[Token<'a>], dialect: &Dialect) -> usize {
    let after_colon =
        tokens.iter().rposition(|token| token.kind == Kind::Colon).map_or(0, |at| at + 1);
    add_notes(spans, &tokens[..after_colon], &[]);
    after_colon + add_labels(spans, &tokens[after_colon..], dialect)
}

fn add_labels<'a>(spans: &mut Vec<Span<'a>>, tokens: &[Token<'a>], dialect: &Dialect) -> usize {
    let mut at = 0;
    while let Some((role, len)) = label::before_name(&tokens[at..])
        && !dialect.begins_with_name(&tokens[at..])
    {
        match role {
            Role::Sign => add_notes(spans, &tokens[at..at + len], &[]),
            _ => add(spans, role, &tokens[at..at + len]),
        }
        at += len;
        if tokens[at].is(",") {
            add(spans, Role::Sign, &tokens[at..=at]);
            at += 1;
        }
    }
    at
}

/// The side without the dashes or bars that set off its divider.
fn without_marks(tokens: &[Token], side: Range<usize>) -> Range<usize> {
    let is_text = |&at: &usize| tokens[at].kind != Kind::Mark;
    match (side.clone().find(is_text), side.clone().rfind(is_text)) {
        (Some(first), Some(last)) => first..last + 1,
        _ => side,
    }
}
