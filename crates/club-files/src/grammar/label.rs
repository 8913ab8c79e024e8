//! Rounds, courts and times: `Round 2`, `Court B`, `18:30`, `Sat 3 May`, and the `1.` of a list.

use super::span::Role;
use super::token::{Kind, Token, glance, is_number};
use crate::vocabulary::{
    COUNTED, COURTS, MONTHS, OCCASIONS, ROUNDS, SHORT_WEEKDAYS, STAGES, WEEKS,
};

/// The role and the length of the label with which a side's tokens begin. It leaves a name.
pub fn before_name(tokens: &[Token]) -> Option<(Role, usize)> {
    let [first, second, ..] = tokens else { return None };
    let is_set_off = second.kind == Kind::Mark || first.gap_to(second).contains('\t');
    let (role, len) = match first.kind {
        _ if let Some(role) = counted_role(tokens) => (role, 2),
        _ if let Some(len) = date_len(tokens) => (Role::Time, len),
        Kind::Figure if is_half_of_day(second) => (Role::Time, 2),
        Kind::Figure => (figure_role(first), 1),
        Kind::Mark | Kind::Aside => (Role::Sign, 1),
        Kind::Number if is_set_off && tokens.iter().take(3).any(Token::is_word) => {
            (Role::Remark, 1)
        }
        Kind::Word if is_set_off || second.is(",") => {
            (occasion_role(first).or(abbreviated_role(first).filter(|_| is_set_off))?, 1)
        }
        Kind::Word if second.kind != Kind::Joiner => (abbreviated_role(first)?, 1),
        _ => return None,
    };
    tokens.get(len).is_some_and(|next| !next.is("&")).then_some((role, len))
}

/// Finds a label's role and length where no name is expected, so that more words can count as labels.
pub fn anywhere(tokens: &[Token]) -> Option<(Role, usize)> {
    let first = tokens.first()?;
    if let Some(role) = counted_role(tokens) {
        return Some((role, 2));
    }
    if let Some(len) = date_len(tokens) {
        return Some((Role::Time, len));
    }
    let role = match first.kind {
        Kind::Figure => figure_role(first),
        Kind::Word if SHORT_WEEKDAYS.has(first.text()) => Role::Time,
        _ => occasion_role(first).or(abbreviated_role(first))?,
    };
    Some((role, 1))
}

/// The role of a label of two tokens, such as `Court 2` or `3. Runde`, at the start of `tokens`.
pub fn counted_role(tokens: &[Token]) -> Option<Role> {
    let [first, second, rest @ ..] = tokens else { return None };
    let is_letter = matches!(second.text().as_bytes(), [b'A'..=b'H']);
    if first.kind == Kind::Word && (is_letter || matches!(second.kind, Kind::Number | Kind::Figure))
    {
        return counting_word_role(first.text());
    }
    // Before a colon any word may name a court: `Court Centre:`, `Centre Court:`.
    let names_court = |word: &Token, name: &Token| name.is_word() && COURTS.has(word.text());
    if rest.first().is_some_and(|next| next.kind == Kind::Colon)
        && (names_court(first, second) || names_court(second, first))
    {
        return Some(Role::Court);
    }
    let ends_here = rest.first().is_none_or(|next| !next.is_word() && next.kind != Kind::Number);
    (ordinal(first).is_some() && ends_here && ROUNDS.has(second.text())).then_some(Role::Round)
}

/// The role and the value of a text that is one such label: a court and `2`, for `Court 2`.
pub fn counted(text: &str) -> Option<(Role, &str)> {
    let tokens = glance(text);
    let [first, second] = tokens.as_slice() else { return None };
    let value = ordinal(first).unwrap_or(second.text().trim_matches(['#', '.', ')']));
    Some((counted_role(&tokens)?, value))
}

/// What tells this round or court from the others: `2` for `Round 2` and `R2`, else all the text.
pub fn label_value(text: &str) -> &str {
    if is_number(text) {
        return text;
    }
    let number = text.strip_prefix(['R', 'C']).filter(|rest| is_number(rest));
    number
        .or_else(|| counted(text).map(|(_, value)| value))
        .or_else(|| court_name(text))
        .unwrap_or(text)
}

/// `Centre` for `Court Centre` and `Centre Court`, and `Main hall` for `Court "Main hall"`.
fn court_name(text: &str) -> Option<&str> {
    match glance(text)[..] {
        [word, name] | [name, word] if COURTS.has(word.text()) && name.is_word() => {
            Some(name.text().trim_matches('"'))
        }
        _ => None,
    }
}

/// Whether the label of a round is one such as `Week 2`, which may have rounds inside it.
pub fn is_week(label: &str) -> bool {
    label.split(|c: char| !c.is_alphabetic()).any(|word| WEEKS.has(word))
}

/// The role of a word such as `Final` or `Monday`.
pub fn occasion_role(token: &Token) -> Option<Role> {
    if STAGES.has(token.text()) {
        Some(Role::Round)
    } else {
        OCCASIONS.has(token.text()).then_some(Role::Time)
    }
}

/// The length of a date that names its month. May and Jan are names too, so it takes a weekday
/// before the date, or something other than a word after it.
pub fn date_len(tokens: &[Token]) -> Option<usize> {
    let is_day = |token: &Token| {
        ordinal(token).unwrap_or(token.text()).parse().is_ok_and(|day: u8| (1..=31).contains(&day))
    };
    let is_month = |token: &Token| MONTHS.has(token.text());
    let first = tokens.first()?;
    let has_weekday = SHORT_WEEKDAYS.has(first.text()) || OCCASIONS.has(first.text());
    let mut len = usize::from(has_weekday);
    len += match &tokens[len..] {
        [month, slash, day, ..] if slash.is("/") && is_month(month) && is_day(day) => 3,
        [a, b, ..] if (is_day(b) && is_month(a)) || (is_day(a) && is_month(b)) => 2,
        [figure, ..] if has_weekday && figure.kind == Kind::Figure => {
            return (figure_role(figure) == Role::Time).then_some(2);
        }
        _ => return None,
    };
    let has_year =
        tokens.get(len).is_some_and(|year| year.kind == Kind::Number && year.text().len() == 4);
    len += usize::from(has_year);
    let is_set_off = tokens.get(len).is_none_or(|next| {
        matches!(next.kind, Kind::Mark | Kind::Colon | Kind::Figure | Kind::Aside)
    });
    // `1. May` may be the first game in a list.
    (has_weekday || has_year || (is_set_off && first.kind != Kind::Figure)).then_some(len)
}

fn counting_word_role(word: &str) -> Option<Role> {
    if COURTS.has(word) {
        Some(Role::Court)
    } else if ROUNDS.has(word) {
        Some(Role::Round)
    } else {
        COUNTED.has(word).then_some(Role::Remark)
    }
}

/// `R2` is a round, `C1` a court, and `G3` and `M3` number a game or a match.
fn abbreviated_role(token: &Token) -> Option<Role> {
    match token.text().split_at_checked(1).filter(|(_, number)| is_number(number))? {
        ("R", _) => Some(Role::Round),
        ("C", _) => Some(Role::Court),
        ("G" | "M", _) => Some(Role::Remark),
        _ => None,
    }
}

/// `12.`, `3)` and `#2` number a list. Other figures are times and dates.
fn figure_role(figure: &Token) -> Role {
    if is_number(figure.text().trim_matches(['#', '.', ')'])) { Role::Remark } else { Role::Time }
}

/// The number in `3.` or `3rd`.
fn ordinal<'a>(token: &Token<'a>) -> Option<&'a str> {
    let number =
        [".", "st", "nd", "rd", "th"].iter().find_map(|end| token.text().strip_suffix(end));
    number.filter(|number| is_number(number))
}

fn is_half_of_day(token: &Token) -> bool {
    token.text().eq_ignore_ascii_case("am") || token.text().eq_ignore_ascii_case("pm")
}
