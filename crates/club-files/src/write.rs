//! Games and names as text and as CSV, written so that they read back as they are.

use std::io;

use user_text::{defuse, key, printable};

use crate::entries::{self, Holds, Part, label_value, reads_as_name};
use crate::rows::own;
use crate::settle::{core, may_be_bye};
use crate::vocabulary::words::{VERSUS, calls_off, has_letter, is_number, is_ordinary, joined};
use crate::vocabulary::{Names, Separator, quote};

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

/// The heading of each player's column in CSV, with a comma before it, for sides of these widths.
pub fn player_headings(widths: [usize; 2]) -> String {
    let side = |(team, width)| (1..=width).map(move |seat| format!(",Team {team} Player {seat}"));
    (1..).zip(widths).flat_map(side).collect()
}

/// The cell of each player of a game in CSV, with a comma before it, for sides of these widths.
pub fn player_cells(game: &[Vec<impl AsRef<str>>; 2], widths: [usize; 2]) -> String {
    let mut cells = String::new();
    for (names, width) in game.iter().zip(widths) {
        for seat in 0..width {
            let name = names.get(seat).map(|name| person(name.as_ref())).unwrap_or_default();
            cells.extend([",", &cell(&name, Separator::Comma)]);
        }
    }
    cells
}

/// A game as it stands in a line: `Ana & Bo vs Cy & Di`.
pub fn line([first, second]: [&[impl AsRef<str>]; 2]) -> String {
    format!("{} vs {}", side(first), side(second))
}

/// Partners as they stand in a line or in a team's cell, with quotes around any name that needs them.
pub fn side(names: &[impl AsRef<str>]) -> String {
    let written = |name: &str| if is_plain(name) { name.into() } else { quote(name) };
    joined(names.iter().map(|name| written(name.as_ref())), " & ")
}

/// Names with commas between them, or with `&` where commas would be misread.
pub fn list(names: &[impl AsRef<str>]) -> String {
    let with_commas = joined(names.iter().map(|name| side(&[name])), ", ");
    let parts = Part::list(&with_commas, Names::FromFile, false).unwrap_or_default();
    let reads_back = parts.iter().flat_map(|part| &part.names).eq(names.iter().map(AsRef::as_ref));
    if reads_back { with_commas } else { side(names) }
}

/// The names in a text that [`list`] wrote, or `None` if it is no such text.
pub fn names_in(list: &str) -> Option<Vec<String>> {
    let (names, rest) = own::names_at(list.trim(), [", ", " & "])?;
    rest.is_empty().then(|| names.into_iter().map(|(name, _)| own::meant(name)).collect())
}

/// A court's name as a sheet gives it back: `5` for `Court 5`, and `Centre` for `Centre Court`. It
/// is `None` if a sheet cannot hold the name.
pub fn court_name(typed: &str) -> Option<&str> {
    let name = label_value(typed.trim());
    let is_plain = printable(name) == name && !name.contains(['"', '\\', ',']) && !calls_off(name);
    (is_plain && !name.is_empty() && label_value(name) == name).then_some(name)
}

/// The label that puts a game on a court, such as `Court 5: ` or `Court "Main hall": `.
pub fn court_label(name: &str) -> String {
    let is_word = name.chars().all(char::is_alphabetic) && !VERSUS.has(name) && key(name) != "and";
    format!("Court {}: ", if is_word || is_number(name) { name.into() } else { quote(name) })
}

/// A name, as it stands in a cell for one person.
pub(crate) fn person(name: &str) -> String {
    let is_odd = printable(name) != name || name.contains(['"', '~', '<']) || name.starts_with('#');
    let is_plain = !is_odd && !may_be_bye(name) && entries::names_in(name, Holds::Person) == [name];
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
    if let Some(number) = name.strip_prefix("Player").filter(|rest| !has_letter(rest)) {
        return number.strip_prefix(' ').is_some_and(is_number);
    }
    let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(is_ordinary);
    let has_markup = name.contains("  ") || name.contains("__") || name.contains(" _");
    let is_unmistakable = core(name, true) == name && !may_be_bye(name) && !calls_off(name);
    is_number(name) || (is_word && !has_markup && is_unmistakable && reads_as_name(name))
}
