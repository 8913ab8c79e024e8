//! Which columns a header says are for names.

use crate::table::{Row, words};
use crate::vocabulary::{FAMILY_NAMES, GIVEN_NAMES, WHOLE_NAMES};

pub enum NameColumns {
    /// One column, or a given name and then a family name.
    These(Vec<usize>),
    /// More than one could be meant.
    Several,
}

/// `None` if the row is no such header.
pub fn name_columns(row: &Row) -> Option<NameColumns> {
    let mut whole = Vec::new();
    let mut given = Vec::new();
    let mut family = Vec::new();
    // `Player #` heads numbers.
    for (column, cell) in row.filled().filter(|(_, cell)| !cell.contains('#')) {
        let heading = words(cell).concat();
        if WHOLE_NAMES.has(&heading) {
            whole.push(column);
        } else if GIVEN_NAMES.has(&heading) {
            given.push(column);
        } else if FAMILY_NAMES.has(&heading) {
            family.push(column);
        }
    }
    match (&whole[..], &given[..], &family[..]) {
        ([], [], []) => None,
        // Beside one half of a name, `Name` is the other half.
        (_, [given], [family]) | ([family], [given], []) | ([given], [], [family]) => {
            Some(NameColumns::These(vec![*given, *family]))
        }
        ([only], [], []) | ([], [only], []) | ([], [], [only]) => {
            Some(NameColumns::These(vec![*only]))
        }
        _ => Some(NameColumns::Several),
    }
}

/// Whether a line is nothing but a heading such as `Name`.
pub fn heads_names(text: &str) -> bool {
    let heading = words(text).concat();
    [&WHOLE_NAMES, &GIVEN_NAMES, &FAMILY_NAMES].iter().any(|list| list.has(&heading))
}
