//! Reads a whole page: each section that has games as a table, and whatever else as lines.

use super::entry::{Entries, GameEntry, Style};
use super::side::Holds;
use super::table::{Section, Table, Topic, ask_for_sides, is_our_header, may_hold_games, sections};
use crate::rows::{Page, Row};
use crate::vocabulary::words::joined;
use crate::vocabulary::{Error, Fault, Guess, Layout, Options, Result, Separator};

/// The last table of games in a file, to which more can be added.
pub struct Ending {
    pub header: Row,
    /// The columns of each side of the first game in a row, and whom each is for. There are none if
    /// games are written whole.
    pub sides: Vec<Vec<(usize, Holds)>>,
    pub first_column: usize,
    /// The columns of the round, the court and those who rest.
    pub slots: [Option<usize>; 3],
    /// Whether the table runs to the end of the file.
    pub is_last: bool,
}

pub fn entries(page: &Page, options: &Options) -> Result<(Entries, Option<Ending>)> {
    let mut entries = Entries { options: options.clone(), ..Entries::default() };
    entries.is_our_own = page.is_our_own;
    let (above, sections) = sections(page, options);
    if sections.is_empty() && !options.sides.is_empty() {
        return Err(Fault::NoTable.into());
    }
    for row in above {
        entries.add_row(row);
    }
    let is_markdown = matches!(page.layout, Layout::Table { separator: Separator::Bar, .. });
    let mut ending: Option<Ending> = None;
    for section in &sections {
        let is_first = ending.is_none();
        let Some(table) = Table::plan(section, options, is_first, &mut entries.notes)? else {
            entries.add_section(section)?;
            ending = ending.map(|ending| Ending { is_last: false, ..ending });
            continue;
        };
        if is_first {
            entries.begin_table(&table, page.layout, !is_markdown);
        }
        table.add_rows(&mut entries, page.is_data())?;
        let court = &table.courts[0];
        let seats =
            |side: &Vec<usize>| side.iter().map(|&at| (at, table.columns[at].holds())).collect();
        ending = Some(Ending {
            header: section.header.clone(),
            sides: court.sides.iter().map(seats).collect(),
            first_column: court.first_column,
            slots: [Topic::Round, Topic::Court, Topic::Resting]
                .map(|topic| table.columns.iter().position(|column| column.is_about(topic))),
            is_last: !is_markdown || section.body.last().is_none_or(|row| row.is_divided()),
        });
    }
    // Rows of numbers below a line of words are more likely a table than games of two halves.
    let has_words = !entries.prose.is_empty() || !sections.is_empty();
    let has_no_games = entries.games.iter().all(|game| game.style == Style::Halves && has_words);
    let says_more = |it: &Error| matches!(*it.fault, Fault::PairingTable | Fault::NameOrRemark(_));
    if ending.is_none() && has_no_games && !entries.notes.faults.iter().any(says_more) {
        let start = if sections.is_empty() { 0 } else { above.len() };
        let question = ask_for_sides(&page.rows[start..]);
        if !question.columns().is_empty() {
            return Err(question);
        }
    }
    if ending.is_none() && options.score_columns.is_some() {
        return Err(Fault::NoTable.into());
    }
    Ok((entries, ending))
}

impl Entries {
    /// Passes over a table that has no sides, such as the standings, or asks if it may have games after all.
    fn add_section(&mut self, section: &Section) -> Result<()> {
        let Section { header, body, .. } = section;
        if may_hold_games(section) {
            if self.options.sides.is_empty() {
                return Err(ask_for_sides([header].into_iter().chain(body.iter().copied())));
            }
            self.notes.doubt(header.line, Guess::PassedOver, &header.text);
        }
        for row in body {
            if !row.is_divided() || row.text.contains(" vs ") {
                self.add_row(row);
            } else {
                self.notes.remark(row.line, &row.text);
            }
        }
        Ok(())
    }

    /// Notes the first table's layout. If it `has_title`, what looked like a game above it is only that.
    fn begin_table(&mut self, table: &Table, layout: Layout, has_title: bool) {
        let header = &table.section.header;
        let names =
            |side: &Vec<usize>| joined(side.iter().map(|&at| table.columns[at].name()), ", ");
        self.side_columns = table.courts.iter().flat_map(|court| &court.sides).map(names).collect();
        self.is_our_own |= is_our_header(header);
        let header = (!header.cells.is_empty()).then_some(header.line);
        self.layout = Some(match layout {
            Layout::Table { separator, .. } => Layout::Table { separator, header },
            other => other,
        });
        self.side_columns.retain(|_| layout != Layout::Pgn);
        let is_title = |game: &mut GameEntry| {
            let has_inner_figures = matches!(game.style, Style::Score | Style::Figures);
            has_title && (has_inner_figures || !game.evidence.has_result())
        };
        for title in self.games.extract_if(.., is_title) {
            self.prose.push((title.line, title.text()));
        }
        let has_games = !self.games.is_empty();
        self.notes.faults.retain(|error| match (&*error.fault, error.line) {
            (Fault::NotNames(text) | Fault::UnreadGame(text), Some(line)) if !has_games => {
                self.notes.doubts.push(Guess::PassedOver.at(line, text));
                false
            }
            _ => true,
        });
    }
}
