//! Tells a heading from a game that is written in some way that the grammar does not have.
//!
//! `Padel night - Thursday` and `Ana - Bo` have the same form. What sets them apart is that Ana
//! and Bo play elsewhere in the schedule, so this question is asked once all games are read.

use super::divider::is_verb;
use super::label;
use super::note::says_resting;
use super::score::score_len;
use super::token::{Kind, Token, glance, has_letter, text_of};
use crate::roster::Roster;
use crate::vocabulary::{AFTER_VERBS, PLAYER_LISTS, RESTING, VERSUS, WINNING, calls_off};

/// The most words that a name is taken to have.
const LONGEST_NAME: usize = 4;

/// What a line that was not read as a game looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Game,
    /// It may say who played, or who did not.
    Unclear,
    Prose,
}

pub fn shape(text: &str, roster: &Roster) -> Shape {
    let mut tokens = glance(text);
    tokens.pop_if(|last| last.kind == Kind::Comment);
    let text = text_of(&tokens);
    let has_score = (1..tokens.len()).any(|at| score_len(&tokens[at..]).is_some());
    let is_side = |part: &[Token]| is_joined(part) || are_players(part, roster);
    let mut is_unclear = calls_off(text) || tokens.iter().any(|token| RESTING.has(token.text()));
    let mut is_game =
        has_game_shape(text) || tokens.iter().filter(|token| token.is("&")).count() > 1;
    for (left, divider, right) in neighbours(&tokens) {
        let is_label = divider.is_some_and(|sign| sign.kind == Kind::Colon)
            || says_resting(left)
            || says_resting(right);
        let are_worded = !is_label && is_worded(left) && is_worded(right);
        let has_player = are_players(left, roster) || are_players(right, roster);
        is_game |= (is_side(left) && is_side(right)) || (are_worded && (has_player || has_score));
        is_unclear |= !is_label && is_like_name(left) && is_like_name(right);
    }

    let names = without_labels(&tokens);
    let is_hyphened = |(left, right)| is_side(&glance(left)) && is_side(&glance(right));
    is_game |= text_of(names).split_once(['-', '–']).is_some_and(is_hyphened);
    is_game |=
        tokens.iter().filter(|token| token.is(",")).count() > 2 && are_players(&tokens, roster);
    // Any word may be a verb: `Ana thrashed Bo`.
    if let Some(verb) =
        names.iter().position(|token| token.kind == Kind::Word && token.is_lower_case())
    {
        let left = &names[..verb];
        let right = &names[verb + 1..];
        is_game |= are_players(left, roster) && are_players(right, roster);
        is_unclear |= is_like_name(left) && is_like_name(right) && names[verb].text().len() > 3;
    }
    let is_list = tokens
        .first()
        .is_some_and(|first| PLAYER_LISTS.has(first.text()) || WINNING.has(first.text()));
    if is_game {
        Shape::Game
    } else if is_unclear || (!is_list && players_named(&tokens, roster) > 1) {
        Shape::Unclear
    } else {
        Shape::Prose
    }
}

/// Whether the text has a game's shape, whoever plays: names on both sides of a verb, or of a dash
/// with a score, or a `vs` where the grammar cannot see it, as in `(Ana vs Bo)` and `1+2v3+4`.
pub fn has_game_shape(text: &str) -> bool {
    let tokens = glance(text);
    let has_numbered_partners =
        tokens.windows(2).any(|pair| pair[0].kind == Kind::Number && pair[1].kind == Kind::Joiner);
    let is_versus = |word: &str| VERSUS.has(word) || (has_numbered_partners && word == "v");
    let has_score = (1..tokens.len()).any(|at| score_len(&tokens[at..]).is_some());
    let opposes = |(left, divider, right): Neighbours| {
        let is_divided =
            divider.is_some_and(|sign| is_verb(sign) || (has_score && sign.kind != Kind::Colon));
        (is_joined(left) && is_joined(right))
            || (is_divided && is_like_name(left) && is_like_name(right))
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_versus)
        || neighbours(&tokens).into_iter().any(opposes)
}

/// Whether any player's name is among the words of the text.
pub fn names_a_player(text: &str, roster: &Roster) -> bool {
    players_named(&glance(text), roster) > 0
}

/// Whether a cell is a number, or up to three words that are no label.
pub fn could_be_name(cell: &str) -> bool {
    let is_word = |word: &Token| word.kind == Kind::Word && label::occasion_role(word).is_none();
    match glance(cell).as_slice() {
        [only] if only.kind == Kind::Number => true,
        words => {
            words.len() <= 3 && words.iter().all(is_word) && label::counted_role(words).is_none()
        }
    }
}

/// Whether a cell joins two words, or two numbers, as partners are joined.
pub fn has_partners(cell: &str) -> bool {
    is_joined(&glance(cell))
}

/// Two stretches of a line, and the token before the second. There is none for a tab.
type Neighbours<'t, 'a> = (&'t [Token<'a>], Option<&'t Token<'a>>, &'t [Token<'a>]);

/// Each two stretches that have only signs, figures, a verb or a tab between them.
fn neighbours<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<Neighbours<'t, 'a>> {
    let is_break = |token: &Token| {
        matches!(token.kind, Kind::Mark | Kind::Colon | Kind::Figure | Kind::Aside)
            || is_verb(token)
            || (token.is_lower_case()
                && AFTER_VERBS.has(token.text())
                && tokens.iter().any(is_verb))
    };
    let mut pairs = Vec::new();
    let mut previous = None;
    let mut divider = None;
    for run in tokens.chunk_by(|a, b| !is_break(a) && !is_break(b) && !a.gap_to(b).contains('\t')) {
        if is_break(&run[0]) {
            divider = divider.or(run.first());
        } else {
            let between = divider.take();
            pairs.extend(previous.replace(run).map(|left| (left, between, run)));
        }
    }
    pairs
}

fn without_labels<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut rest = tokens.rsplit(|token| token.kind == Kind::Colon).next().unwrap_or(tokens);
    while let Some((_, len)) = label::before_name(rest) {
        rest = &rest[len..];
    }
    rest
}

fn is_joined(tokens: &[Token]) -> bool {
    let is_name = |token: &Token| token.is_word() && has_letter(token.text());
    tokens.windows(3).any(|three| {
        let are_numbers = three[0].kind == Kind::Number && three[2].kind == Kind::Number;
        let joins = three[1].kind == Kind::Joiner && !three[1].is(",");
        joins && (are_numbers || (is_name(&three[0]) && is_name(&three[2])))
    })
}

fn is_worded(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Kind::Word)
        && label::anywhere(tokens).is_none_or(|(_, len)| len == 1)
}

/// Whether the tokens are names with capitals, and no label.
fn is_like_name(tokens: &[Token]) -> bool {
    let fits = |token: &Token| {
        token.kind == Kind::Joiner
            || (token.is_word()
                && !token.is_lower_case()
                && has_letter(token.text())
                && label::occasion_role(token).is_none())
    };
    tokens.iter().any(Token::is_word) && tokens.len() <= 2 * LONGEST_NAME && tokens.iter().all(fits)
}

fn are_players(tokens: &[Token], roster: &Roster) -> bool {
    let plays = |name: &[Token]| roster.find(text_of(name)).is_some();
    plays(tokens) || tokens.split(|token| token.kind == Kind::Joiner).all(plays)
}

/// How many players the tokens mention by a name that is no number.
fn players_named(tokens: &[Token], roster: &Roster) -> usize {
    let mut count = 0;
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let is_player = |&len: &usize| roster.find(text_of(&rest[..len])).is_some();
        let longest = if first.is_word() { rest.len().min(LONGEST_NAME) } else { 0 };
        let len = (1..=longest).rev().find(is_player);
        count += usize::from(len.is_some());
        rest = &rest[len.unwrap_or(1)..];
    }
    count
}
