//! Colours, and columns that line up. Colour only ever repeats what the text already says.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub const STRONG: Style = Style::new().bold();
pub const CHOSEN: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const RED_SUIT: Style = AnsiColor::Red.on_default();

/// Text is wrapped to this many columns.
pub const LINE_WIDTH: usize = 80;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The spaces that fill `text` up to `width` columns, of which a character may take two.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

pub fn left_aligned(text: &str, width: usize) -> String {
    text.to_owned() + &padding(text, width)
}

pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or_default()
}

/// Writes `lead` and then the words, in as many lines as they need.
pub fn write_wrapped(
    out: &mut dyn Write,
    lead: &str,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> io::Result<()> {
    out.write_all(lead.as_bytes())?;
    let (mut column, mut gap) = (lead.width(), "");
    for word in words {
        let (word, width) = (word.as_ref(), word.as_ref().width());
        if !gap.is_empty() && column + gap.len() + width > LINE_WIDTH {
            write!(out, "\n{}", padding("", lead.width()))?;
            (column, gap) = (lead.width(), "");
        }
        out.write_all(gap.as_bytes())?;
        out.write_all(word.as_bytes())?;
        (column, gap) = (column + gap.len() + width, " ");
    }
    writeln!(out)
}

/// A bar of `length` cells, drawn to the nearest eighth.
pub fn bar(length: f64) -> String {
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
        let mut out = Vec::new();
        write_wrapped(&mut out, "> ", ["x".repeat(76), "y".into(), "z".into()]).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), format!("> {} y\n  z\n", "x".repeat(76)));
    }
}
