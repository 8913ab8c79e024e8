//! Games as text and as CSV, written so that they read back with the same names.

use std::io;

use unicode_normalization::char::is_combining_mark;
use user_text::{defuse, printable};

use crate::common::words::{calls_off, has_letter, is_number, joined};
use crate::common::{Separator, quote};
use crate::entries::{Holds, names_in, reads_as_name};
use crate::settle::{core, may_be_bye};

/// Writes `Ana & Bo vs Cy & Di` and a newline, with quotes around any name that would be misread.
///
/// # Errors
/// Any error from writing to `out`.
pub fn write_line(out: &mut dyn io::Write, sides: [&[&str]; 2]) -> io::Result<()> {
    writeln!(out, "{}", line(sides))
}

/// Writes a header, then a row for each game with its number and a column for each player.
///
/// # Errors
/// Any error from writing to `out`.
pub fn write_csv(out: &mut dyn io::Write, games: &[[Vec<&str>; 2]]) -> io::Result<()> {
    let widths = [0, 1].map(|team| games.iter().map(|game| game[team].len()).max().unwrap_or(1));
    writeln!(out, "Game{}", player_headings(widths))?;
    for (number, game) in (1_usize..).zip(games) {
        writeln!(out, "{number}{}", player_cells(game, widths))?;
    }
    Ok(())
}

/// The heading of each player's column in CSV, with a comma before it.
pub fn player_headings(widths: [usize; 2]) -> String {
    let side = |(team, width)| (1..=width).map(move |seat| format!(",Team {team} Player {seat}"));
    (1..).zip(widths).flat_map(side).collect()
}

/// The cells under those headings.
pub fn player_cells(game: &[Vec<&str>; 2], widths: [usize; 2]) -> String {
    let mut cells = String::new();
    for (names, width) in game.iter().zip(widths) {
        for seat in 0..width {
            let name = names.get(seat).map(|name| person(name)).unwrap_or_default();
            cells.extend([",", &cell(&name, Separator::Comma)]);
        }
    }
    cells
}

pub fn line([first, second]: [&[&str]; 2]) -> String {
    format!("{} vs {}", side(first), side(second))
}

/// Partners, as they stand in a line or in a team's cell.
pub fn side(names: &[&str]) -> String {
    joined(names.iter().map(|&name| if is_plain(name) { name.into() } else { quote(name) }), " & ")
}

/// A name, as it stands in a cell for one person.
pub fn person(name: &str) -> String {
    let is_odd = printable(name) != name || name.contains(['"', '~', '<']) || name.starts_with('#');
    let is_plain = !is_odd && !may_be_bye(name) && names_in(name, Holds::Person) == [name];
    if is_plain { name.into() } else { quote(name) }
}

/// The text as a cell of a table, which no spreadsheet runs and no renderer takes for markup.
pub fn cell(text: &str, separator: Separator) -> String {
    if separator == Separator::Bar {
        let mut escaped = String::new();
        for c in text.chars() {
            if "\\|*_`[<~".contains(c) || (c == '&' && text.contains(';')) {
                escaped.push('\\');
            }
            escaped.push(c);
        }
        return escaped;
    }
    let text = defuse(text);
    let needs_quotes = text.contains(['"', separator.sign()]);
    if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.into() }
}

/// Whether the name reads back without quotes, wherever it stands in a game.
fn is_plain(name: &str) -> bool {
    let is_ordinary = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " '’-._".contains(c);
    if let Some(number) = name.strip_prefix("Player").filter(|rest| !has_letter(rest)) {
        return number.strip_prefix(' ').is_some_and(is_number);
    }
    let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(is_ordinary);
    let has_markup = name.contains("  ") || name.contains("__") || name.contains(" _");
    let is_unmistakable = core(name, true) == name && !may_be_bye(name) && !calls_off(name);
    is_number(name) || (is_word && !has_markup && is_unmistakable && reads_as_name(name))
}
