//! Keeps a spreadsheet from running a CSV cell as a formula.
//!
//! A leading apostrophe marks a cell as text, so `=Eve` is written `'=Eve`. A name that really is
//! `'=Eve` gets one more, which lets reading always take exactly one away.
//!
//! A spreadsheet that expects semicolons would begin a new cell within `a;=1`, so the same is done
//! after each separator. This covers what OWASP's page on CSV injection lists.

use std::borrow::Cow;

const BEGIN_FORMULAS: [char; 12] =
    ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r', '\n', '\0'];
const END_CELLS: [char; 5] = [',', ';', '\t', '\r', '\n'];

/// Makes a CSV cell safe to write, by putting `'` before anything that a spreadsheet would run as a
/// formula.
pub fn defuse(cell: &str) -> Cow<'_, str> {
    if !cell.split_inclusive(END_CELLS).any(needs_apostrophe) {
        return Cow::Borrowed(cell);
    }
    let mut defused = String::new();
    for piece in cell.split_inclusive(END_CELLS) {
        if needs_apostrophe(piece) {
            defused.push('\'');
        }
        defused.push_str(piece);
    }
    Cow::Owned(defused)
}

/// Takes out the apostrophes that [`defuse`] put into a cell.
pub fn restore(cell: &str) -> Cow<'_, str> {
    let is_defused = |piece: &str| piece.starts_with('\'') && needs_apostrophe(piece);
    if !cell.split_inclusive(END_CELLS).any(is_defused) {
        return Cow::Borrowed(cell);
    }
    let pieces = cell.split_inclusive(END_CELLS);
    pieces.map(|piece| if is_defused(piece) { &piece[1..] } else { piece }).collect()
}

/// A spreadsheet may drop quotes and spaces before it looks at a cell.
fn needs_apostrophe(piece: &str) -> bool {
    piece.trim_start_matches(['\'', '"', ' ']).starts_with(BEGIN_FORMULAS)
}

#[cfg(test)]
mod tests {
    use super::{defuse, restore};

    #[track_caller]
    fn check(cell: &str, written: &str) {
        assert_eq!(defuse(cell), written);
        assert_eq!(restore(written), cell);
    }

    #[test]
    fn a_formula_gains_an_apostrophe() {
        for cell in [
            "=A1", "+1", "-x", "@kim", "'=A1", "''-", "＝1", "＋1", "－1", "＠a", "\ta", "\ra",
            "\na", " =1",
        ] {
            check(cell, &format!("'{cell}"));
        }
    }

    #[test]
    fn so_does_one_after_a_separator() {
        check("a;=1,\"+2\t@3", "a;'=1,'\"+2\t'@3");
        check("a;'=1", "a;''=1");
    }

    #[test]
    fn other_cells_stay_as_they_are() {
        for cell in ["", "Kim", "'t Hart", "a=b", "'", "Lee, K"] {
            check(cell, cell);
        }
    }
}
