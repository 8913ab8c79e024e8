//! Markdown becomes rows, without its markup.
//!
//! The row `|**Ana**<br>[Bo](bo.html)|Cy|` has two cells: `Ana` and `Bo` on two lines, and `Cy`.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::row::{Cell, Page, Row};
use crate::vocabulary::Limit;
use crate::vocabulary::words::Words;

/// Tags that only change how text looks. Others, such as `<Jr>`, may be part of a name.
static STYLES: Words = Words::new("a b i u em strong span font code small sub sup img mark");

/// Whether the line is the rule below the header of a table: `|---|:-:|`.
pub fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|c| "|-:+=> \t".contains(c))
}

/// Adds a row for each line, since people carry a table on after a blank line or a remark.
pub fn add_rows(text: &str, page: &mut Page) -> Result<(), Limit> {
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        if !is_rule(line) {
            // A tilde at the start strikes out every cell.
            let struck = line.starts_with('~').then(|| line.trim_matches('~').replace('|', "~|"));
            let inside = struck.unwrap_or(line.into());
            let inside = inside.trim_start_matches('~').strip_prefix('|').unwrap_or(&inside);
            let inside = inside.strip_suffix('|').unwrap_or(inside).replace("\\|", "\0");
            let cell = |text: &str| Cell::new(&without_markup(&text.replace('\0', "|")));
            let cells = inside.split('|').map(cell).collect();
            page.push(Row::new(number, &line_without_markup(line), cells))?;
        } else if let Some(above) = page.rows.last_mut() {
            // A row of dashes alone is an empty row, unless a header is straight above it.
            above.is_header |= above.line + 1 == number && !line.contains(" - ");
        }
    }
    Ok(())
}

/// A line as it would be shown. One with a name in quotes is taken as it stands.
pub fn line_without_markup(line: &str) -> String {
    if line.starts_with("```") {
        String::new()
    } else if line.contains('"') || line.starts_with("# ") {
        line.into()
    } else {
        without_markup(line)
    }
}

fn without_markup(text: &str) -> String {
    if !["*", "_", "`", "<", "\\", "](", "&amp;"].iter().any(|sign| text.contains(sign)) {
        return text.into();
    }
    let mut plain = String::new();
    let mut images = 0;
    // With a word in front, `1.` and `#` are text and do not begin a block.
    for event in Parser::new(&format!("x {text}")) {
        match event {
            Event::Start(Tag::Image { .. }) => images += 1,
            Event::End(TagEnd::Image) => images -= 1,
            Event::Text(text) | Event::Code(text) if images == 0 => plain.push_str(&text),
            Event::InlineHtml(tag) => {
                let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next();
                match name.unwrap_or("").to_lowercase().as_str() {
                    "br" => plain.push('\n'),
                    "s" | "del" | "strike" => plain.push('~'),
                    name if STYLES.has(name) => {}
                    _ => plain.push_str(&tag),
                }
            }
            _ => {}
        }
    }
    plain.get(2..).unwrap_or("").into()
}

/// The text with only the line ends of its `<!-- comments -->`. After a quote, that is part of a name.
pub fn without_comments(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("<!--")
        && !before.rsplit('\n').next().is_some_and(|line| line.contains('"'))
        && let Some((comment, after)) = after.split_once("-->")
    {
        kept.push_str(before);
        kept.extend(comment.matches('\n'));
        rest = after;
    }
    kept + rest
}
