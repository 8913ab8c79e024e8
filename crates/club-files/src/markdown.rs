//! Takes the markup out of Markdown, and leaves every word on its line.
//!
//! The row `|**Ana**<br>[Bo](bo.html)|Cy|` has the cells `Ana⏎Bo` and `Cy`.

use std::ops::Range;

use hashbrown::HashMap;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::grammar::LINE_BREAK;
use crate::limits::Limit;
use crate::page::{GridRow, Page};
use crate::table::between_bars;

/// What shows a text with no table to be Markdown.
const MARKS: [&str; 10] = ["](", "`", "<!--", "<br", "<b>", "**", "__", " _", "&amp;", "[ ]"];

/// Tags that only change how text looks. Others, such as `<Jr>`, may be part of a name.
const STYLES: [&str; 14] = [
    "a", "b", "i", "u", "em", "strong", "span", "font", "code", "small", "sub", "sup", "img",
    "mark",
];

/// Whether the line is the rule below the header of a table: `|---|:-:|`.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = line.bytes().all(|byte| b"|-:+= \t".contains(&byte));
    is_drawn && (line.contains("--") || (line.contains('-') && line.contains('|')))
}

fn has_table(text: &str) -> bool {
    let is_table_rule =
        |line: &str| line.contains('|') && is_rule(line.trim_start_matches(['>', ' ']));
    text.contains('|') && text.lines().any(is_table_rule)
}

/// Whether the text has a table, and markup. A table with none is read as text, at any size.
pub fn is_table_with_markup(text: &str) -> bool {
    has_table(text) && text.contains(['*', '_', '`', '[', '<', '>', '\\', ';'])
}

/// Whether the text has markup and no table. A comment, or a line with a name in quotes, is no
/// evidence, since our own sheets have those.
pub fn is_lines_with_markup(text: &str) -> bool {
    let has_mark = |text: &str| MARKS.iter().any(|mark| text.contains(mark));
    let is_evidence = |line: &str| !line.contains('"') && !line.starts_with("# ");
    has_mark(text) && text.lines().any(|line| is_evidence(line) && has_mark(line))
}

pub fn to_plain(source: &str) -> Result<String, Limit> {
    Ok(parse(source)?.0)
}

/// The rows of the tables, and the lines between them. Those lines are divided at bars as well,
/// since people carry a table on after a blank line.
pub fn to_grid(source: &str) -> Result<Page<'static>, Limit> {
    let (text, mut table_rows) = parse(source)?;
    let mut rows: Vec<GridRow> = Vec::new();
    for (line, text) in (1..).zip(text.split('\n')) {
        if let Some(row) = table_rows.remove(&line) {
            rows.push(row);
        } else if let Some(above) = rows.last_mut().filter(|_| is_rule(text)) {
            above.is_ruled |= above.line + 1 == line;
        } else if !text.trim().is_empty() {
            let mut row = GridRow::default();
            between_bars(text).for_each(|cell| row.push_text(&cell));
            rows.push(GridRow { line, text: text.into(), ..row });
        }
    }
    Ok(Page::Grid(rows))
}

/// The text outside the tables, and the rows of the tables by their lines.
fn parse(source: &str) -> Result<(String, HashMap<u32, GridRow>), Limit> {
    Limit::MarkdownSize.check(source.len())?;
    let source = &without_comments(source);
    let mut plain = Plain { source, ..Plain::default() };
    for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
        plain.take(event, range);
    }
    Ok((plain.text, plain.table_rows))
}

/// Only the line ends of a comment stay. The parser would take the rest of its last line with it.
fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source;
    while let Some((before, after)) = rest.split_once("<!--")
        && let Some((comment, after)) = after.split_once("-->")
    {
        kept.push_str(before);
        kept.extend(comment.matches('\n'));
        rest = after;
    }
    kept + rest
}

#[derive(Default)]
struct Plain<'a> {
    source: &'a str,
    text: String,
    /// `text` has a line end for each one in this much of the source.
    caught_up: usize,
    line_ends: u32,
    table_rows: HashMap<u32, GridRow>,
    /// The row in hand, where its cell in hand begins in `text`, and where its last cell ended in
    /// the source.
    row: GridRow,
    cell_start: usize,
    cell_end: usize,
    /// How many images we are in. Their text is not shown.
    images: usize,
}

impl Plain<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) {
        let source = &self.source[range.clone()];
        if !matches!(event, Event::End(_)) {
            self.catch_up(range.start);
        }
        match event {
            Event::Start(Tag::Image { .. }) => self.images += 1,
            Event::End(TagEnd::Image) => self.images -= 1,
            _ if self.images > 0 => {}

            Event::Start(Tag::Heading { .. }) if source.starts_with('#') => {
                self.text.push_str("# ");
            }
            Event::Start(Tag::Item) => {
                self.text.push_str(source.split_whitespace().next().unwrap_or(""));
                self.text.push(' ');
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.row.line = self.line_ends + 1,
            Event::Start(Tag::TableCell) => self.cell_start = self.text.len(),
            Event::End(TagEnd::TableCell) => {
                self.row.push_text(&self.text.split_off(self.cell_start));
                self.cell_end = range.end;
            }
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                let mut row = std::mem::take(&mut self.row);
                row.is_ruled = end == TagEnd::TableHead;
                // The specification drops the cells beyond the last heading. We must see them.
                let beyond = self.source.get(self.cell_end..range.end).unwrap_or("");
                between_bars(beyond).for_each(|cell| row.push_text(&cell));
                self.table_rows.insert(row.line, row);
            }

            Event::InlineHtml(tag) => self.push_tag(&tag),
            Event::Text(text) | Event::Code(text) | Event::Html(text) => {
                self.push_lines(&text, range);
            }
            _ => {}
        }
    }

    fn push_tag(&mut self, tag: &str) {
        let name =
            tag.trim_start_matches(['<', '/']).split([' ', '/', '>', '\n']).next().unwrap_or("");
        match name.to_ascii_lowercase().as_str() {
            "br" => self.text.push(LINE_BREAK),
            "s" | "del" | "strike" => self.text.push_str("~~"),
            name if STYLES.contains(&name) => {}
            _ => self.text.push_str(&tag.replace('\n', " ")),
        }
    }

    /// A block of code has the line ends of its source. Any other is an entity, `&#10;`.
    fn push_lines(&mut self, text: &str, range: Range<usize>) {
        if text == &self.source[range.clone()] {
            self.text.push_str(text);
            self.line_ends += text.matches('\n').count() as u32;
            self.caught_up = self.caught_up.max(range.end);
        } else {
            self.text.push_str(&text.replace(['\n', '\r'], " "));
        }
    }

    fn catch_up(&mut self, offset: usize) {
        let passed = self.source.get(self.caught_up..offset).unwrap_or("");
        self.text.extend(passed.matches('\n'));
        self.line_ends += passed.matches('\n').count() as u32;
        self.caught_up = self.caught_up.max(offset);
    }
}
