//! Columns that line up, and lines that wrap.

use std::io;

use unicode_width::UnicodeWidthStr;

use super::style::{Style, Text};

/// Text is wrapped to this many columns.
pub(crate) const LINE_WIDTH: usize = 80;

/// The spaces that fill `text` up to `width` columns, of which a character may take two.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Pads `text` with spaces on the right, up to `width` columns.
pub fn left_aligned(text: &str, width: usize) -> String {
    text.to_owned() + &padding(text, width)
}

/// The width of the widest text, in columns.
pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or_default()
}

/// Writes `lead` and then the words, in as many lines as they need.
pub(crate) fn write_wrapped(
    out: &mut dyn Text,
    lead: &str,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> io::Result<()> {
    let indent = lead.width();
    let mut line = lead.to_owned();
    let mut column = indent;
    for (index, word) in words.into_iter().enumerate() {
        let word = word.as_ref();
        if index > 0 && column + 1 + word.width() > LINE_WIDTH {
            writeln!(out, "{line}")?;
            line = " ".repeat(indent);
            column = indent;
        } else if index > 0 {
            line.push(' ');
            column += 1;
        }
        line.push_str(word);
        column += word.width();
    }
    writeln!(out, "{line}")
}

/// Writes a sentence or two, in as many lines as they need.
pub(crate) fn write_paragraph(out: &mut dyn Text, text: &str) -> io::Result<()> {
    write_wrapped(out, "", text.split(' '))
}

pub(crate) fn write_heading(out: &mut dyn Text, heading: &str) -> io::Result<()> {
    out.put(Style::Strong, heading)?;
    writeln!(out)
}

/// A bar of `length` cells, drawn to the nearest eighth.
pub(crate) fn bar(length: f64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (length * 8.0).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_columns() {
        assert_eq!(left_aligned("李明", widest(["Bo", "Chloé"])), "李明 ");
    }

    #[test]
    fn wrapped_lines_fill_the_width_and_keep_the_indent() {
        let mut out = String::new();
        write_wrapped(&mut out, "> ", ["x".repeat(76), "y".into(), "z".into()]).unwrap();
        assert_eq!(out, format!("> {} y\n  z\n", "x".repeat(76)));
    }
}
