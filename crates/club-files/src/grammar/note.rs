//! Gives a role to each word that stands before or after the sides.

use super::label;
use super::score::score_len;
use super::span::{Role, Span, add};
use super::token::{Kind, Token, glance};
use crate::vocabulary::{BESIDE_RESTING, IN_SCORES, LEADING, REMARKS, RESTING, WINNING};

/// Adds spans that cover the tokens. `game` is the tokens of the sides, if there are any.
pub fn add_notes<'a>(spans: &mut Vec<Span<'a>>, tokens: &[Token<'a>], game: &[Token]) {
    let says_who_won = !game.is_empty() && tokens.iter().any(|token| WINNING.has(token.text()));
    let is_winner = |token: &Token| {
        says_who_won
            && game.iter().take(100).any(|name| name.text().eq_ignore_ascii_case(token.text()))
    };
    let mut unexplained_from = 0;
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let known = if is_winner(token) { Some((Role::Remark, 1)) } else { known(&tokens[at..]) };
        let Some((role, len)) = known else {
            at += 1;
            continue;
        };
        add(spans, Role::Unexplained, &tokens[unexplained_from..at]);
        // `[x]` is a box with a tick, and holds no word.
        match token.inside().filter(|inside| !inside.eq_ignore_ascii_case("x")) {
            Some(inside) => {
                let brackets = token.text();
                spans.push(Span { role: Role::Sign, text: &brackets[..1] });
                add_notes(spans, &glance(inside), game);
                spans.push(Span { role: Role::Sign, text: &brackets[brackets.len() - 1..] });
            }
            None if role == Role::Resting => {
                add(spans, Role::Remark, &tokens[at..at + len]);
                add(spans, Role::Resting, &tokens[at + len..]);
                return;
            }
            None => add(spans, role, &tokens[at..at + len]),
        }
        at += len;
        unexplained_from = at;
    }
    add(spans, Role::Unexplained, &tokens[unexplained_from..]);
}

/// Whether a cell begins as `Bye: Eli` does.
pub fn is_resting_label(cell: &str) -> bool {
    let first_word = &cell[..cell.bytes().take_while(u8::is_ascii_alphabetic).count()];
    if first_word.is_empty() || !(RESTING.has(first_word) || BESIDE_RESTING.has(first_word)) {
        return false;
    }
    let parts = [":", " - ", " – "].iter().find_map(|sign| cell.split_once(sign));
    parts.is_some_and(|(label, people)| !people.is_empty() && says_resting(&glance(label)))
}

/// Whether the words say that people sit out: `Bye`, `Sitting out this round`.
pub fn says_resting(tokens: &[Token]) -> bool {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word).map(Token::text);
    words().all(|word| RESTING.has(word) || BESIDE_RESTING.has(word))
        && words().any(|word| RESTING.has(word))
}

/// The role and the length of whatever known thing the tokens begin with.
fn known(tokens: &[Token]) -> Option<(Role, usize)> {
    let first = &tokens[0];
    let word = first.text();
    if let Some(len) = score_len(tokens) {
        return Some((Role::Score, len));
    }
    match first.kind {
        // A cross may mean that the game was lost, or that it was not played.
        Kind::Mark if word.contains(['❌', '🚫', '~', '?']) => None,
        Kind::Mark if word == "@" && tokens.get(1).is_some_and(Token::is_word) => {
            let is_place = |token: &&Token| token.is_word() || token.is(",");
            let len = tokens[1..].iter().take_while(is_place).count();
            Some((Role::Remark, if label::anywhere(&tokens[1..]).is_some() { 1 } else { 1 + len }))
        }
        Kind::Mark | Kind::Colon | Kind::Joiner | Kind::Aside => Some((Role::Sign, 1)),
        _ if let Some(label) = label::anywhere(tokens) => Some(label),
        Kind::Number => Some((Role::Score, 1)),
        _ if RESTING.has(word) => {
            let colon = tokens.iter().take(5).position(|token| token.kind == Kind::Colon)?;
            says_resting(&tokens[..colon]).then_some((Role::Resting, colon + 1))
        }
        _ if IN_SCORES.has(word) => Some((Role::Score, 1)),
        _ => [&REMARKS, &WINNING, &LEADING]
            .iter()
            .any(|words| words.has(word))
            .then_some((Role::Remark, 1)),
    }
}
