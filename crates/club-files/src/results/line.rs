//! The result in a line: `Ana vs Bo 6-2`, `Ana 6-2 Bo`, `Ana lost to Bo`, `Ana vs Bo (Bo won)`.

use std::cmp::Ordering;

use super::Evidence;
use crate::grammar::{Line, Role, has_letter};
use crate::vocabulary::{BEATING, CLOUDING, DRAWS, WINNING};

pub fn evidence(line: &Line) -> Evidence {
    let mut evidence = Evidence { outcome: outcome(line), ..Evidence::default() };
    let mut is_in_front = true;
    for span in &line.spans {
        let text = span.text;
        match span.role {
            Role::Side => is_in_front = false,
            // A bare number in front is the number of the game.
            Role::Score if is_in_front && !text.contains(['-', '–', ':']) => {}
            Role::Score | Role::Divider => {
                for word in text.split_whitespace() {
                    evidence.is_unsure |= CLOUDING.has(word);
                    if !has_letter(word) || word.contains("W-") || word.contains("-W") {
                        evidence.figures.extend([word, " "]);
                    }
                }
                // The dash of `Ana - Bo` and the bars of `Ana | vs | Bo` are no part of a score.
                if span.role == Role::Divider && !text.contains(char::is_numeric) {
                    evidence.figures.clear();
                }
            }
            Role::Sign if text == "(" || text == ")" => evidence.figures.push_str(text),
            Role::Time if !is_in_front && text.contains(':') && !has_letter(text) => {
                evidence.maybe_a_time = Some(text.into());
            }
            // `21-` is half a score, whereas a date has two dashes.
            Role::Time if !is_in_front && text.matches('-').count() == 1 => {
                evidence.figures.push_str(text);
            }
            _ => {}
        }
    }
    evidence.figures.retain(|c| c != '|');
    evidence
}

fn outcome(line: &Line) -> Option<Ordering> {
    let words =
        |role| line.all(role).filter(|text| !text.starts_with('#')).flat_map(str::split_whitespace);
    if words(Role::Divider).chain(words(Role::Remark)).any(|word| DRAWS.has(word)) {
        return Some(Ordering::Equal);
    }
    let says_lost = |role| words(role).any(|word| word.eq_ignore_ascii_case("lost"));
    if says_lost(Role::Divider) {
        return Some(Ordering::Less);
    }
    if words(Role::Divider).any(|word| BEATING.has(word)) {
        return Some(Ordering::Greater);
    }

    // `Bo won` names one side, and not the other.
    let is_named = |side: &str| {
        side.split_whitespace()
            .any(|name| words(Role::Remark).any(|word| word.eq_ignore_ascii_case(name)))
    };
    let named: Vec<bool> = line.all(Role::Side).map(is_named).collect();
    let first_is_named = named.first()?.cmp(named.get(1)?);
    if first_is_named.is_eq() || !words(Role::Remark).any(|word| WINNING.has(word)) {
        return None;
    }
    Some(if says_lost(Role::Remark) { first_is_named.reverse() } else { first_is_named })
}
