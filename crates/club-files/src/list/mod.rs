//! A list of players, as it is pasted from a message or kept in a spreadsheet.
//!
//! It starts from the same rows as a file of games. `table` or `lines` picks the text that may be a
//! name from each, and `review` decides which of them are players.

mod lines;
mod review;
mod table;

use crate::rows::{self, Page};
use crate::vocabulary::{
    Doubt, Error, Fault, Guess, Layout, ListOptions, Options, Result, Roster, Source,
};
use review::Review;

/// Why a list of names was not read. It is the same type as for a file of games.
pub type ListError = Error;

/// The players on a list, and what was left out to find them.
#[derive(Clone, Debug)]
pub struct NameList {
    roster: Roster,
    doubts: Vec<Doubt>,
    /// What kind of file the list was.
    pub source: Source,
}

/// Reads the bytes of a list of names: one to a line, numbered or not; all on one line; a JSON list; or
/// a column of a table or a workbook.
///
/// ```
/// use club_files::{ListOptions, read_names};
///
/// let list = read_names("Ana María\nBo ✅\nSee you there!", &ListOptions::default())?;
/// assert_eq!((list.roster().len(), list.roster().name(2)), (2, "Bo"));
/// assert_eq!(list.doubts()[0].to_string(), "line 3: left out `See you there!`, taking it for no name");
/// # Ok::<(), club_files::ListError>(())
/// ```
///
/// # Errors
/// It refuses a list with no names, or with one twice, and asks if it is unclear who is on it.
pub fn read_names(bytes: impl AsRef<[u8]>, options: &ListOptions) -> Result<NameList> {
    let ListOptions { sheet, encoding, locale, .. } = options.clone();
    let opening = Options { sheet, encoding, locale, ..Options::default() };
    let is_header = |row: &_| table::is_header(row, options.column.as_deref());
    let file = rows::open(bytes.as_ref(), &opening, &is_header)?;
    // Of several sheets, only one may have anything on it, or else a heading for names.
    let is_filled = |page: &&Page| !page.rows.is_empty() || page.sheet.is_none();
    let filled = Vec::from_iter(file.pages.iter().filter(is_filled));
    let mut headed = filled.clone();
    headed.retain(|page| page.rows.iter().take(100).any(is_header));
    let name = |page: &&Page| page.sheet.clone().unwrap_or_default();
    let page = match (&filled[..], &headed[..]) {
        ([], _) => return Err(Fault::NoNames.into()),
        ([only], _) | (_, [only]) => *only,
        _ => return Err(Fault::SeveralSheets(filled.iter().map(name).collect()).into()),
    };

    let mut review = Review { options, roster: Roster::default(), doubts: Vec::new() };
    let mut layout = page.layout;
    if layout == Layout::Json {
        page.listed.iter().try_for_each(|(_, name)| review.add_name(1, name))?;
    } else if !table::read(page, &mut review)? {
        lines::read(page, &mut review)?;
        layout = if page.sheet.is_some() { layout } else { Layout::Lines };
    }
    for other in filled.iter().filter(|other| other.sheet != page.sheet) {
        review.doubt(1, Guess::Sheet, &name(other));
    }
    let Review { roster, mut doubts, .. } = review;
    doubts.sort_by_key(Doubt::line);
    if roster.is_empty() {
        return Err(Fault::NoNames.into());
    }
    let source = Source { layout, sheet: page.sheet.clone(), encoding: file.encoding };
    Ok(NameList { roster, doubts, source })
}

/// Reads a list of names as [`read_names`] does, and returns the players without the doubts.
///
/// # Errors
/// Any error of [`read_names`].
pub fn read_list(bytes: impl AsRef<[u8]>, options: &ListOptions) -> Result<Roster> {
    Ok(read_names(bytes, options)?.roster)
}

impl NameList {
    /// The players, in the order of the list. There is at least one.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// What was left out or taken for granted, by line.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }
}
