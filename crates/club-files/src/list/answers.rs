//! A sign-up form has a row for everyone who answered, and not all of them said yes.

use super::words::says_not_playing;
use crate::doubt::DoubtKind;
use crate::notes::Notes;
use crate::played::in_box;
use crate::table::{Row, has_word, words};
use crate::vocabulary::{INVITATION, NO, SETTLED, YES};

/// Only so many columns are looked at.
const MOST_COLUMNS: usize = 100;

/// Leaves out the rows of those who do not play. `names` is the columns of their names.
pub fn follow(header: &Row, body: &mut Vec<&Row>, names: &[usize], notes: &mut Notes) {
    let name_of = |row: &Row| names.iter().map(|&at| row.cell(at)).collect::<Vec<_>>().join(" ");
    for (column, heading) in header.filled().take(MOST_COLUMNS) {
        // `Not coming` turns its answers round.
        let is_denial = words(heading).contains(&"not".to_owned()) || says_not_playing(heading);
        let is_invitation = has_word(heading, &[&INVITATION]) && !is_denial;
        let has_yes = body.iter().any(|row| answer(row.cell(column)) == Some(true));
        if names.contains(&column) || (!is_invitation && has_word(heading, &[&SETTLED])) {
            continue;
        }
        body.retain(|row| {
            let cell = row.cell(column);
            let said = answer(cell);
            if (row.follows_gap && !row.is_divided()) || name_of(row).trim().is_empty() {
                return true;
            }
            if says_not_playing(cell) || (is_invitation && has_yes && said == Some(false)) {
                notes.doubt(row.line, DoubtKind::NotComing(name_of(row)));
                return false;
            }
            let is_unclear = match said {
                Some(is_yes) => is_yes == is_denial && (has_yes || is_invitation),
                None => is_invitation && has_yes,
            };
            if is_unclear {
                notes.doubt(row.line, DoubtKind::MayNotCome(name_of(row)));
            }
            true
        });
    }
}

/// Whether a cell begins with a yes or a no. A figure is neither.
fn answer(cell: &str) -> Option<bool> {
    let first = cell.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    if NO.has(first) || ["not", "sorry"].contains(&&*first.to_lowercase()) || cell.contains('❌') {
        Some(false)
    } else if YES.has(first) || SETTLED.has(first) || INVITATION.has(first) || cell == "x" {
        Some(true)
    } else {
        in_box(cell)
    }
}
