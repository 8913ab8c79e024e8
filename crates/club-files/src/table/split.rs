//! Text to rows of cells.
//!
//! The csv crate would repair a stray quote in silence, and copy every cell. Here a cell is a slice
//! of the text, and a quote that swallows rows is an error. A test holds the two together.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr2, memchr2_iter};

use super::row::Row;
use crate::error::{Error, ErrorKind};
use crate::layout::Separator;
use crate::limits::Limit;
use crate::markdown;

/// A place in a text, from which rows are read.
#[derive(Clone)]
pub struct Splitter<'a> {
    rest: &'a str,
    separator: Separator,
    line: u32,
    follows_gap: bool,
    /// The length of the text from its next quote or apostrophe on, as far as is known.
    from_quote: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self { rest: text, separator, line: 1, follows_gap: true, from_quote: text.len() }
    }

    /// Reads the next row into `row`, and says whether there was one.
    pub fn read(&mut self, row: &mut Row<'a>) -> Result<bool, Error> {
        while !self.rest.is_empty() {
            row.line = self.line;
            row.cells.clear();
            row.is_ruled = false;
            let is_markdown = self.separator == Separator::Bar;
            if is_markdown && markdown::is_rule(first_line(self.rest)) {
                self.take(first_line(self.rest).len());
                continue;
            }
            if is_markdown || !self.split_plain(row) {
                let split = if is_markdown { self.split_at_bars(row) } else { self.split(row) };
                split.map_err(|fault| fault.at(row.line))?;
                row.restore_cells();
            }
            row.filled_count = row.filled().count();
            row.follows_gap = self.follows_gap;
            self.follows_gap = !row.is_divided();
            if row.filled_count > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes a row of `len` bytes, and its line end.
    fn take(&mut self, len: usize) -> &'a str {
        let text = &self.rest[..len];
        self.rest = self.rest.get(len + 1..).unwrap_or("");
        self.line += 1;
        text
    }

    /// The common case: a row with no quote, and no apostrophe that may have to be taken off.
    fn split_plain(&mut self, row: &mut Row<'a>) -> bool {
        let text = self.rest;
        if text.len() <= self.from_quote {
            self.from_quote = memchr2(b'"', b'\'', text.as_bytes()).map_or(0, |at| text.len() - at);
        }
        let plain = &text.as_bytes()[..(text.len() - self.from_quote).min(Limit::Columns.most())];
        let mut start = 0;
        for end in memchr2_iter(self.separator.sign() as u8, b'\n', plain) {
            row.cells.push(trimmed(&text[start..end]).into());
            if plain[end] == b'\n' {
                row.text = self.take(end);
                return true;
            }
            start = end + 1;
        }
        row.cells.clear();
        false
    }

    fn split(&mut self, row: &mut Row<'a>) -> Result<(), ErrorKind> {
        let text = self.rest;
        let bytes = text.as_bytes();
        let separator = self.separator.sign() as u8;
        let end_from =
            |at: usize| memchr2(separator, b'\n', &bytes[at..]).map_or(bytes.len(), |len| at + len);
        let stray_quote = || ErrorKind::StrayQuote(first_line(text).into());
        let mut line_ends = 0;
        let mut start = 0;
        let end = loop {
            let end;
            while bytes.get(start) == Some(&b' ') {
                start += 1;
            }
            if bytes.get(start) == Some(&b'"') {
                let close = closing_quote(bytes, start + 1);
                let inside =
                    &text[start + 1..close.unwrap_or(text.trim_end().len().max(start + 1))];
                end = end_from(close.unwrap_or(start));
                let ends_cell = close.is_some_and(|close| text[close + 1..end].trim().is_empty());
                let breaks = memchr_iter(b'\n', inside.as_bytes()).count();
                if breaks > 0 && !ends_cell {
                    return Err(stray_quote());
                }
                line_ends += breaks as u32;
                // Quotes around part of a cell are kept, since they may be those of a name.
                row.cells.push(if ends_cell {
                    undouble(inside.trim())
                } else {
                    text[start..end].trim().into()
                });
            } else {
                end = end_from(start);
                row.cells.push(text[start..end].trim().into());
            }
            Limit::Columns.check(row.cells.len())?;
            if bytes.get(end) != Some(&separator) {
                break end;
            }
            start = end + 1;
        };
        if line_ends > 0
            && row.cells.iter().any(|cell| holds_rows(cell, separator, row.cells.len()))
        {
            return Err(stray_quote());
        }
        row.text = self.take(end);
        self.line += line_ends;
        Ok(())
    }

    fn split_at_bars(&mut self, row: &mut Row<'a>) -> Result<(), ErrorKind> {
        row.text = self.take(first_line(self.rest).len());
        row.is_ruled = markdown::is_rule(first_line(self.rest));
        row.cells.extend(between_bars(row.text).take(Limit::Columns.most() + 1));
        Ok(Limit::Columns.check(row.cells.len())?)
    }
}

/// The cells of a line. The bar at each end is optional, and `\|` is a bar within a cell.
pub fn between_bars(line: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let line = line.trim();
    let mut rest = line.strip_prefix('|').unwrap_or(line);
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let mut bars = memchr_iter(b'|', rest.as_bytes());
        let end = bars.find(|&at| !rest[..at].ends_with('\\')).unwrap_or(rest.len());
        let cell = rest[..end].trim();
        rest = rest.get(end + 1..).unwrap_or("");
        Some(if cell.contains('|') { cell.replace(r"\|", "|").into() } else { cell.into() })
    })
}

/// As `str::trim`, but quick for a cell that has nothing to trim.
#[inline]
fn trimmed(cell: &str) -> &str {
    match cell.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
        _ => cell.trim(),
    }
}

fn first_line(text: &str) -> &str {
    &text[..memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// The first quote from `at` on that is not doubled.
fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

fn undouble(inside: &str) -> Cow<'_, str> {
    if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() }
}

/// Whether a cell of several lines has about a row's separators on each, as it does when a second
/// stray quote closes the first. A comma with a space or a line end after it is only punctuation.
fn holds_rows(cell: &str, separator: u8, width: usize) -> bool {
    let later_lines = cell.lines().skip(1).filter(|line| !line.is_empty()).count();
    let is_tight = |&at: &usize| !matches!(cell.as_bytes().get(at + 1), Some(b' ' | b'\n'));
    let separators = memchr_iter(separator, cell.as_bytes()).filter(is_tight).count();
    width > 1 && later_lines > 0 && separators >= later_lines.saturating_mul((width - 2).max(1))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_the_csv_crate_writes_is_read_back(
            table in vec(vec("[a\"]([aé\" ]|, ){0,4}(\nb)?b", 1..5), 1..5),
            always_quote: bool,
        ) {
            let style = if always_quote { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
            let mut writer = csv::WriterBuilder::new().flexible(true).quote_style(style).from_writer(Vec::new());
            for cells in &table {
                writer.write_record(cells).unwrap();
            }
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            let mut rows = Splitter::new(&text, Separator::Comma);
            let mut row = Row::default();
            for cells in &table {
                prop_assert!(rows.read(&mut row).unwrap());
                prop_assert_eq!(&row.cells, cells);
            }
            prop_assert!(!rows.read(&mut row).unwrap());
        }
    }
}
