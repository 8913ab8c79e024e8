//! What says whether a game was played: a result, a box, or a column for it.
//!
//! Each answer is `Some(true)` for played, `Some(false)` for not played, or `None` for no sign.

use crate::grammar::{Line, Role, is_versus};
use crate::table::{has_word, says_who_won};
use crate::vocabulary::{
    BEATING, DONE, DRAWS, NO, POINTS, SCORES, STATUS, TICKS, TO_DO, WINNING, YES,
    has_failed_formula, is_placeholder,
};

/// What a column, or a JSON key, tells about that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tells {
    Nothing,
    /// `Score`, `Winner`: a game with anything here was played.
    Result,
    /// `Pts`: the same, unless there is a result as well. Then these may be a player's total.
    Points,
    /// `Played`, `Status`: yes or no.
    Whether,
}

impl Tells {
    pub fn under(heading: &str) -> Self {
        if has_word(heading, &[&SCORES]) || says_who_won(heading) {
            Self::Result
        } else if has_word(heading, &[&DONE, &STATUS]) {
            Self::Whether
        } else if has_word(heading, &[&POINTS]) {
            Self::Points
        } else {
            Self::Nothing
        }
    }

    /// What a cell of such a column says.
    #[inline]
    pub fn in_cell(self, cell: &str) -> Option<bool> {
        let is_figure = cell.starts_with(|c: char| c.is_ascii_digit());
        match self {
            Self::Nothing => None,
            Self::Result | Self::Points if is_figure => Some(true),
            _ if TO_DO.has(cell) => Some(false),
            Self::Result | Self::Points => is_result(cell).then_some(true),
            Self::Whether if NO.has(cell) || cell.contains(['❌', '✗', '✘']) => Some(false),
            // A figure under `Played` is a date.
            Self::Whether if is_figure || is_yes(cell) => Some(true),
            Self::Whether => in_box(cell),
        }
    }
}

/// Weighs two signs about one game. A sign that it was not played outweighs any other.
#[inline]
pub fn weigh(one: Option<bool>, other: Option<bool>) -> Option<bool> {
    if other == Some(false) { other } else { one.or(other) }
}

/// Whether a game with no sign was played. It was if the file marks only games that were not.
pub fn are_unmarked_played(signs: &[Option<bool>]) -> bool {
    signs.contains(&Some(false)) && !signs.contains(&Some(true))
}

/// What stands around and between the sides of a game. `text` is the whole line.
pub fn in_line(line: &Line, text: &str) -> Option<bool> {
    let front = line.spans.iter().take_while(|span| span.role != Role::Side).count();
    let has_figures = line.spans.iter().enumerate().any(|(at, span)| match span.role {
        // A bare number in front is more likely the number of the game.
        Role::Score => at > front || span.text.contains(['-', '–', ':']),
        Role::Divider => span.text.contains(char::is_numeric),
        _ => false,
    });
    let remarks = line.all(Role::Divider).chain(line.all(Role::Remark));
    let mut words = remarks.filter(|text| !text.starts_with('#')).flat_map(|text| text.split(' '));
    let played = (has_figures || words.any(is_decided)).then_some(true);
    if line.first(Role::Sign).is_none() {
        return played;
    }
    let (before, after) = line.around_sides(text);
    weigh(played, in_box(before).or(in_box(after)))
}

/// Whether the text has a box that is ticked, or one that is not.
pub fn in_box(text: &str) -> Option<bool> {
    if text.is_ascii() && !text.contains('[') {
        return None;
    }
    if text.contains("[ ]") || text.contains("[]") || text.contains(['☐', '⬜', '◻', '🔲']) {
        return Some(false);
    }
    (text.contains("[x]") || text.contains("[X]") || text.contains(TICKS)).then_some(true)
}

fn is_decided(word: &str) -> bool {
    word != "vs" && (BEATING.has(word) || DRAWS.has(word) || WINNING.has(word) || word == "played")
}

fn is_yes(cell: &str) -> bool {
    YES.has(cell) || DONE.has(cell) || cell.eq_ignore_ascii_case("x")
}

fn is_result(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
        && !is_placeholder(cell)
        && !is_versus(cell)
        && !has_failed_formula(cell)
}
