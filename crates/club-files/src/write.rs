//! Games as text and as CSV, written so that they read back with the same names.

use std::borrow::Cow;
use std::io;

use unicode_normalization::char::is_combining_mark;

use crate::grammar::{
    self, Dialect, Holds, Role, ends_in_remark, is_number, quote, without_ending,
};
use crate::layout::Separator;
use crate::options::Names;
use crate::vocabulary::may_be_bye;
use user_text::{defuse, printable};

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
    write!(out, "Game")?;
    for (team, width) in (1..).zip(widths) {
        for seat in 1..=width {
            write!(out, ",Team {team} Player {seat}")?;
        }
    }
    for (number, game) in (1_usize..).zip(games) {
        write!(out, "\n{number}")?;
        for (names, width) in game.iter().zip(widths) {
            for seat in 0..width {
                let name = names.get(seat).map(|name| person(name)).unwrap_or_default();
                write!(out, ",{}", cell(&name, Separator::Comma))?;
            }
        }
    }
    writeln!(out)
}

pub fn line([first, second]: [&[&str]; 2]) -> String {
    format!("{} vs {}", side(first), side(second))
}

/// Partners, as they stand in a line or in a team's cell.
pub fn side(names: &[&str]) -> String {
    let names =
        names.iter().map(|&name| if is_plain(name) { Cow::from(name) } else { quote(name).into() });
    names.collect::<Vec<_>>().join(" & ")
}

/// A name, as it stands in a cell for one person.
pub fn person(name: &str) -> Cow<'_, str> {
    let is_plain = printable(name) == name
        && grammar::is_verbatim(name)
        && reads_as_itself(name, Holds::Person);
    if is_plain { name.into() } else { quote(name).into() }
}

/// Whether a name such as `Lee, K` needs no quotes under `White`.
pub fn is_one_person(name: &str) -> bool {
    printable(name) == name && reads_as_itself(name, Holds::PersonOrTeam)
}

/// The text as a cell of a table, which no spreadsheet runs and no renderer takes for markup.
pub fn cell(text: &str, separator: Separator) -> String {
    if separator == Separator::Bar {
        let mut escaped = String::new();
        for c in text.chars() {
            let is_entity = c == '&' && text.contains(';');
            if is_entity || "\\|*_`[<~".contains(c) {
                escaped.push('\\');
            }
            escaped.push(c);
        }
        return escaped;
    }
    let text = defuse(text);
    if text.contains(['"', separator.sign()]) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.into()
    }
}

/// Whether the name reads back without quotes, wherever it stands in a game.
fn is_plain(name: &str) -> bool {
    if is_number(name) {
        return true;
    }
    let is_ordinary = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " '’-._".contains(c);
    let is_whole_side = || {
        let text = format!("{name} vs {name}");
        grammar::parse(&text, &Dialect::default())
            .is_ok_and(|line| line.all(Role::Side).eq([name, name]))
    };
    name.starts_with(char::is_alphabetic)
        && name.chars().all(is_ordinary)
        && !name.contains("  ")
        && !name.contains(" _")
        && !name.contains("__")
        && without_ending(name).is_none()
        && !ends_in_remark(name)
        && reads_as_itself(name, Holds::PartOfLine)
        && is_whole_side()
}

fn reads_as_itself(name: &str, holds: Holds) -> bool {
    let names = grammar::names(name, holds, Names::FromFile);
    matches!(names.as_deref(), Ok([only]) if only.text == name) && !may_be_bye(name)
}
