//! Text becomes rows: CSV and its relatives, or else a row for each line.

use user_text::restore;

use super::markdown;
use super::row::{Cell, HeaderTest, Page, Row};
use crate::vocabulary::{Error, Fault, Layout, Limit, Separator};

/// Those least likely to be mere punctuation come first.
const SEPARATORS: [Separator; 4] =
    [Separator::Tab, Separator::Bar, Separator::Semicolon, Separator::Comma];

/// A header is looked for in so many lines.
const TOP_LINES: usize = 100;

/// Divides the text at the first separator that gives it a header. If none does, the rows are its
/// lines, with their cells if most of them have the same separator.
pub fn page(text: &str, is_header: HeaderTest) -> Result<Page, Error> {
    let text = markdown::without_comments(text);
    Limit::ROWS.check(text.lines().count())?;
    for separator in SEPARATORS {
        let top = text.lines().filter(|line| is_divided(line, separator)).take(TOP_LINES);
        for line in top {
            let is_rule = separator == Separator::Bar && markdown::is_rule(line);
            // One line cannot show whether a quote is closed further down.
            let rows = table(line, separator).map(|page| page.rows).unwrap_or_default();
            let mut rows = rows.iter().filter(|row| row.is_divided() && !row.is_comment());
            if is_rule || rows.any(is_header) {
                return table(&text, separator);
            }
        }
    }
    let lines: Vec<_> =
        text.lines().map(|line| markdown::line_without_markup(line).replace('\n', " & ")).collect();
    let mut page = Page::new(Layout::Lines);
    for (number, line) in (1..).zip(&lines) {
        page.push(Row::new(number, line, vec![Cell::new(line)]))?;
    }
    let top = || page.rows.iter().filter(|row| !row.is_comment()).take(TOP_LINES);
    for separator in SEPARATORS {
        if 2 * top().filter(|row| is_divided(&row.text, separator)).count() > top().count()
            && let Ok(table) = table(&lines.join("\n"), separator)
            && table.rows.iter().any(Row::is_divided)
        {
            return Ok(table);
        }
    }
    Ok(page)
}

/// Whether the line has the separator outside any quotes.
fn is_divided(line: &str, separator: Separator) -> bool {
    let line = line.replace(r"\\", "").replace("\\\"", "");
    line.split('"').step_by(2).any(|outside| outside.contains(separator.sign()))
}

fn table(text: &str, separator: Separator) -> Result<Page, Error> {
    let mut page = Page::new(Layout::Table { separator, header: None });
    // The cells are counted before they are made.
    Limit::CELLS.check(text.matches(separator.sign()).count())?;
    if separator == Separator::Bar {
        markdown::add_rows(text, &mut page)?;
        return Ok(page);
    }
    // People type a space before a quoted cell, and then csv would not see the quote.
    let sign = separator.sign();
    let mut pieces = Vec::new();
    for (index, piece) in text.split('"').enumerate() {
        let is_before_cell = index % 2 == 0 && piece.ends_with(&format!("{sign} "));
        pieces.push(if is_before_cell { piece.trim_end_matches(' ') } else { piece });
    }
    let text = pieces.join("\"");
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(sign as u8).has_headers(false).flexible(true);
    let mut reader = reader.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut start, mut line) = (0, 1);
    while reader.read_record(&mut record).unwrap_or(false) {
        // What was read begins with any blank lines, and ends with the row's own line end.
        let read = &text[start..reader.position().byte() as usize];
        let typed = read.trim_start_matches('\n');
        let row_line = line + (read.len() - typed.len()) as u32;
        if has_stray_quote(typed, &record, sign) {
            return Err(Fault::StrayQuote(typed.lines().next().unwrap_or("").into()).at(row_line));
        }
        let cells = record.iter().map(|cell| Cell::new(&restore(cell.trim()))).collect();
        page.push(Row::new(row_line, typed, cells))?;
        start += read.len();
        line += read.matches('\n').count() as u32;
    }
    Ok(page)
}

/// Whether a quote has taken the rows below into its cell, which csv allows without a word. A real
/// cell of several lines is properly closed, and does not hold lines that are shaped like rows.
fn has_stray_quote(typed: &str, record: &csv::StringRecord, sign: char) -> bool {
    let is_as_wide = |line: &str| (2..=line.split(sign).count()).contains(&record.len());
    let is_like_a_row = |line: &str| is_as_wide(line) && !line.contains(&format!("{sign} "));
    let mut cells = record.iter().filter(|cell| cell.trim_end().contains('\n')).take(10);
    cells.any(|cell| {
        !typed.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
            || cell.lines().skip(1).any(is_like_a_row)
    })
}
