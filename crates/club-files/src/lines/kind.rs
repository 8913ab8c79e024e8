//! What kind of thing a line or a cell is, before it is read.

use super::fault::is_round_of_pairings;
use crate::grammar::{self, Dialect, Form, Holds, Line, Role};
use crate::options::Names;
use crate::vocabulary::has_failed_formula;

/// A line that begins with `#`, other than the `#1` of a list, the `#` that heads a column, or a
/// spreadsheet's `#N/A`.
pub fn is_comment(line: &str) -> bool {
    let continues = |c: char| c.is_ascii_digit() || matches!(c, ',' | ';' | '\t');
    let first_word = || line.split_whitespace().next().unwrap_or("");
    line.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with(continues))
        && !has_failed_formula(first_word())
}

/// The form of a line, or of a cell. A game with a fault in it is a game all the same.
pub fn form(text: &str) -> Form {
    grammar::parse(text, &Dialect::default()).map_or(Form::Versus, |line| line.form)
}

/// Whether the text is a game, good or bad, and more than a `vs` or a row of numbers.
pub fn is_game(text: &str) -> bool {
    text.len() > 2
        && matches!(form(text), Form::Versus | Form::Divided)
        && !grammar::is_versus(text)
}

/// Whether a line with no `vs` is still ours to read or to refuse, though it may have commas.
pub fn is_known_form(text: &str) -> bool {
    let dialect = Dialect { verbs_divide: true, ..Dialect::default() };
    grammar::parse(text, &dialect).is_ok_and(|line| {
        (line.form == Form::Divided && !text.contains(['\t', ';', '|']))
            || is_round_of_pairings(&line)
    })
}

/// Whether the line is a game with a side that has this sign in it, and so does not read as names.
pub fn has_sign_in_side(text: &str, sign: char) -> bool {
    let is_spoiled = |side: &str| {
        side.contains(sign) && grammar::names(side, Holds::PartOfLine, Names::FromFile).is_err()
    };
    grammar::parse(text, &Dialect::default()).is_ok_and(|line| line.all(Role::Side).any(is_spoiled))
}

/// Whether the line says anything besides a round, a court, a game and its score, or who rests.
pub fn has_remark(line: &Line) -> bool {
    let lists_rests = line.first(Role::Resting).is_some();
    line.spans.iter().any(|span| match span.role {
        Role::Side | Role::Divider | Role::Court => false,
        Role::Round => grammar::is_week(span.text),
        Role::Score => line.form == Form::Other,
        Role::Resting => span.text.contains('(') && !span.text.contains('"'),
        Role::Sign => !span.text.is_ascii() || span.text.contains(['[', '!']),
        Role::Remark => !lists_rests || span.text.starts_with('#'),
        Role::Time | Role::Unexplained => true,
    })
}

/// The sides of the game in a line, or in a cell.
pub fn sides(text: &str) -> Vec<&str> {
    grammar::parse(text, &Dialect::default())
        .map_or(Vec::new(), |line| line.all(Role::Side).collect())
}
