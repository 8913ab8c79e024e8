//! A list of players, as it is pasted from a message or kept in a spreadsheet.
//!
//! 1. A [`table`] gives an entry for each row, from the column of names. Anything else is [`lines`].
//! 2. Where each entry stands alone, [`marks`] takes off the numbers, and whatever is around them.
//! 3. [`review`] decides which entries are players, and notes each guess as a doubt.

mod answers;
mod error;
mod heading;
mod lines;
mod marks;
mod review;
mod table;
mod words;

pub use error::ListError;

use crate::doubt::{Doubt, DoubtKind};
use crate::error::Error;
use crate::layout::Layout;
use crate::limits::Limit;
use crate::notes::Notes;
use crate::open::{Content, open};
use crate::page::Page;
use crate::roster::Roster;
use crate::workbook::Workbook;

/// Where in a file the names are. By default the reader works that out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The sheet of a workbook, by name.
    pub sheet: Option<String>,
    /// The column of a table, by heading or by number from 1.
    pub column: Option<String>,
    /// The encoding of a text, such as `windows-1250`. A byte order mark overrules it.
    pub encoding: Option<String>,
}

/// The players on a list, and what had to be guessed to find them.
#[derive(Clone, Debug)]
pub struct NameList {
    roster: Roster,
    notes: Notes,
    layout: Layout,
    sheet: Option<String>,
    encoding: Option<&'static str>,
}

/// A line or a cell that may be a name.
struct Entry {
    line: u32,
    text: String,
    /// Whether it is surely meant as a player, because it has a number or a row of its own.
    has_place: bool,
    is_struck_out: bool,
}

/// Reads the bytes of a list of names: one to a line, numbered or not; all on one line, between
/// commas; a JSON list; or a column of a table or a workbook.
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
/// A [`ListError`] if a name is there twice, if there are no names, or if it is unclear who is on the
/// list.
pub fn read_names(bytes: impl AsRef<[u8]>, options: &ListOptions) -> Result<NameList, ListError> {
    let file = open(bytes.as_ref(), options.sheet.as_deref(), options.encoding.as_deref())?;
    let column = options.column.as_deref();
    let mut list = match file.content {
        Content::Json(text) => {
            let names: Vec<String> =
                serde_json::from_str(&text).map_err(|_| ListError::OtherJson)?;
            let roster = review::roster(names.into_iter().map(|name| (1, name)))?;
            NameList::new(roster, Notes::default(), Layout::Json)
        }
        Content::Page(page) => read_page(&page, column)?,
        Content::Workbook(mut workbook, sheets) => read_workbook(&mut workbook, sheets, column)?,
    };
    list.encoding = file.encoding;
    list.notes.doubts.sort_by_key(Doubt::line);
    Ok(list)
}

/// Reads a list of names as [`read_names`] does, and returns the players without the doubts.
///
/// # Errors
/// Any error of [`read_names`].
pub fn read_list(bytes: impl AsRef<[u8]>, options: &ListOptions) -> Result<Roster, ListError> {
    Ok(read_names(bytes, options)?.roster)
}

fn read_page(page: &Page, column: Option<&str>) -> Result<NameList, ListError> {
    // The entries are held whole, so refuse a file of endless lines first.
    Limit::OtherLines.check(page.lines().count()).map_err(Error::from)?;
    let mut notes = Notes::default();
    let (mut entries, layout) = match table::entries(page, column, &mut notes)? {
        Some(found) => found,
        None => (lines::entries(page)?, Layout::Lines),
    };
    review::ticks(&mut entries, &mut notes);
    review::reserves(&mut entries, &mut notes);
    if entries.iter().all(|entry| !entry.has_place) {
        entries = marks::take_off(entries, &mut notes)?;
    }
    Ok(NameList::new(review::players(entries, &mut notes)?, notes, layout))
}

/// Reads the only one of these sheets that has anything on it, or else that has a column of names.
fn read_workbook(
    workbook: &mut Workbook,
    sheets: Vec<String>,
    column: Option<&str>,
) -> Result<NameList, ListError> {
    let mut filled = Vec::new();
    let mut headed = Vec::new();
    for name in sheets {
        let page = workbook.page(&name)?;
        if table::has_header(&page) {
            headed.push(name.clone());
        }
        if page.lines().next().is_some() {
            filled.push(name);
        }
    }
    let name = match (&filled[..], &headed[..]) {
        ([], _) => return Err(ListError::NoNames),
        ([only], _) | (_, [only]) => only,
        _ => return Err(ListError::SeveralSheets(filled)),
    };
    let mut list = read_page(&workbook.page(name)?, column)?;
    for other in filled.iter().filter(|&other| other != name) {
        list.notes.doubt(1, DoubtKind::UnreadSheet(other.clone()));
    }
    Ok(NameList { layout: Layout::Workbook, sheet: Some(name.clone()), ..list })
}

impl NameList {
    fn new(roster: Roster, notes: Notes, layout: Layout) -> Self {
        Self { roster, notes, layout, sheet: None, encoding: None }
    }

    /// The players, in the order of the list. There is at least one.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// What had to be guessed, by line. At most 1,000 doubts are kept.
    pub fn doubts(&self) -> &[Doubt] {
        &self.notes.doubts
    }

    /// How many doubts there were, including any past the 1,000 that are kept.
    pub fn doubt_count(&self) -> usize {
        self.notes.doubt_count
    }

    /// The layout that the reader found in the file.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The sheet that was read, if the file is a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The encoding that was taken, such as `windows-1251`, if the file is text and not Unicode.
    pub fn encoding(&self) -> Option<&'static str> {
        self.encoding
    }
}

impl Entry {
    fn new(line: u32, text: &str) -> Self {
        Self { line, text: text.into(), has_place: false, is_struck_out: false }
    }
}
