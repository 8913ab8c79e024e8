//! An entry for each line, or for each name if all are on one line.

use super::Entry;
use super::error::ListError;
use super::heading::heads_names;
use crate::grammar::quoted_len;
use crate::lines::is_comment;
use crate::page::{Cell, Page};
use user_text::restore;

/// So many lines above a lone heading can be a title. More would be names.
const TITLE_LINES: usize = 2;

pub fn entries(page: &Page) -> Result<Vec<Entry>, ListError> {
    let mut entries = Vec::new();
    for (number, line, cells) in page.lines() {
        if let Some(fault) = cells.iter().find_map(Cell::fault) {
            return Err(fault.at(number).into());
        }
        let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'));
        let is_title = entries.is_empty() && line.ends_with(':');
        // Chat programs put fences round a paste.
        if !line.is_empty() && !is_comment(line) && !is_title && !line.starts_with("```") {
            let is_struck_out = cells.iter().any(Cell::is_struck_out);
            entries.push(Entry { is_struck_out, ..Entry::new(number, &as_typed(line)) });
        }
    }
    let mut top = entries.iter().take(TITLE_LINES + 1);
    if let Some(heading) = top.position(|entry| heads_names(&entry.text)) {
        entries.drain(..=heading);
    } else if let [Entry { line, text, is_struck_out: false, .. }] = &entries[..] {
        return Ok(on_one_line(text).into_iter().map(|name| Entry::new(*line, name)).collect());
    }
    Ok(entries)
}

/// A line without what a spreadsheet adds when it saves one column, or the stars of bold type.
fn as_typed(line: &str) -> String {
    let inside = |sign| line.strip_prefix(sign)?.strip_suffix(sign);
    if let Some(cell) = inside('"').filter(|cell| cell.contains("\"\"")) {
        restore(&cell.replace("\"\"", "\"")).into()
    } else if let Some(bold) = inside('*').filter(|bold| !bold.starts_with(' ')) {
        bold.trim_matches('*').into()
    } else if let Some(cell) = inside('"').filter(|cell| cell.starts_with('\'')) {
        format!("\"{}\"", restore(cell))
    } else {
        restore(line).into()
    }
}

/// `Lee, K` and `Lee, K.J.` are one person, whereas `Lee, Bo` and `A, B` are two.
fn is_name_and_initials(text: &str) -> bool {
    let Some((name, initials)) = text.split_once(',') else { return false };
    let is_initial = |part: &str| part.chars().count() < 2 && !part.contains(char::is_lowercase);
    name.contains(char::is_lowercase)
        && initials.contains(char::is_uppercase)
        && initials.split(['.', ' ']).all(is_initial)
}

/// The names in `Players: Ana, Bo, Cy and Di`.
fn on_one_line(line: &str) -> Vec<&str> {
    let mut rest = line.split_once(": ").map_or(line, |(_, names)| names);
    if is_name_and_initials(rest) {
        return vec![rest];
    }
    let mut names = Vec::new();
    while !rest.is_empty() {
        let quoted = quoted_len(rest).unwrap_or(0);
        let end = rest[quoted..].find([',', ';', '\t']).map_or(rest.len(), |at| quoted + at);
        let name = rest[..end].trim();
        rest = rest[end..].trim_start_matches([',', ';', '\t', ' ']);
        let is_last_of_several = rest.is_empty() && !names.is_empty() && quoted == 0;
        if is_last_of_several {
            names.extend(name.strip_prefix("and ").unwrap_or(name).splitn(2, " and "));
        } else {
            names.push(name);
        }
    }
    names
}
