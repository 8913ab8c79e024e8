//! Adding games to the end of a file, without damaging it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use user_text::key;

use crate::entries::{Ending, Holds};
use crate::read::{read, read_to_end};
use crate::reading::Reading;
use crate::rows::decoded;
use crate::vocabulary::{Fault, Layout, Options, Result, Separator};
use crate::write;

/// Returns the bytes to add to the end of `file`, so that it holds `games` as well. They use the
/// file's own encoding, line ends and layout, and it is checked that the result reads back.
///
/// ```
/// use club_files::{Options, append};
///
/// let file = b"Date;Home;Away\r\n3 May;Ana;Bo";
/// let added = append(file, &[[vec!["Ana"], vec!["Cy"]]], &Options::default())?;
/// assert_eq!(added, b"\r\n;Ana;Cy\r\n");
/// # Ok::<(), club_files::Error>(())
/// ```
///
/// # Errors
/// Any error of [`read`]. It also refuses JSON, PGN and workbooks, a name that the file's encoding cannot
/// hold, and a result that would not read back.
pub fn append(file: &[u8], games: &[[Vec<&str>; 2]], options: &Options) -> Result<Vec<u8>> {
    append_rounds(file, games, &[], options)
}

/// Where a game stands in a night, as text to write.
#[derive(Clone, Debug)]
pub struct Slot {
    /// The number of its round.
    pub round: String,
    /// The name of its court.
    pub court: String,
    /// For the last game of a round, the list of those who rest. It may be empty.
    pub resting: String,
}

/// Does what [`append`] does, for games that are further rounds of a night. Each game has a slot, which
/// a table gets as far as it has columns for it.
///
/// # Errors
/// Any error of [`append`].
pub fn append_rounds(
    file: &[u8],
    games: &[[Vec<&str>; 2]],
    slots: &[Slot],
    options: &Options,
) -> Result<Vec<u8>> {
    let options = &with_every_game(options);
    let (before, ending) = read_to_end(file, options)?;
    let table = match (before.source.layout, ending) {
        (Layout::Table { separator, .. }, Some(ending)) => Some((ending, separator)),
        (Layout::Lines, _) => None,
        (layout, _) => return Err(Fault::CannotAppend(layout).into()),
    };
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let (text, encoding) = decoded(file, options)?;
    let mut lines = Vec::new();
    if !text.ends_with('\n') {
        lines.push(String::new());
    }
    if let Some((ending, separator)) = table {
        let is_markdown = separator == Separator::Bar;
        // In Markdown even a blank line ends a table.
        if !ending.is_last || (is_markdown && text.ends_with("\n\n")) {
            let headings = Vec::from_iter(ending.header.cells.iter().map(|cell| cell.text.clone()));
            lines.extend([String::new(), row_text(&headings, separator)]);
            lines.extend(is_markdown.then(|| format!("|{}", "---|".repeat(headings.len()))));
        }
        for (index, game) in games.iter().enumerate() {
            lines.push(row_text(&cells(&ending, game, slots.get(index)), separator));
        }
    } else if !slots.is_empty() {
        for (index, ([first, second], slot)) in games.iter().zip(slots).enumerate() {
            if index == 0 || slots[index - 1].round != slot.round {
                lines.extend([String::new(), format!("Round {}", slot.round)]);
            }
            lines.push(write::court_label(&slot.court) + &write::line([first, second]));
            lines.extend((!slot.resting.is_empty()).then(|| format!("Resting: {}", slot.resting)));
        }
    } else {
        // A comment after a blank line ends the last round, which these games are not part of.
        if before.games().any(|game| game.round().is_some()) {
            lines.extend([String::new(), "# More games".to_owned()]);
        }
        lines.extend(games.iter().map(|[first, second]| write::line([first, second])));
    }
    let line_end = line_end(&encoding.decode(file).0);
    let added = encoded(&(lines.join(line_end) + line_end), encoding)?;
    check_appended(file, &added, games, options)?;
    Ok(added)
}

/// Checks that `file`, with `added` after it, reads as its own games and then `games`.
///
/// # Errors
/// Fails if it does not, or if `file` alone cannot be read.
pub fn check_appended(
    file: &[u8],
    added: &[u8],
    games: &[[Vec<&str>; 2]],
    options: &Options,
) -> Result<()> {
    let options = &with_every_game(options);
    let before = read(file, options)?;
    let after = read([file, added].concat(), options).map_err(|_| Fault::WouldNotReadBack)?;
    let keys = |names: &Vec<&str>| names.iter().map(|name| key(name)).collect();
    let expected = games.iter().map(|game| game.iter().map(keys).collect());
    // Other programs read the other formats too, and would not pass over what we do.
    let is_same = matches!(before.source.layout, Layout::Lines | Layout::Table { .. })
        && keyed(&after).eq(keyed(&before).chain(expected))
        && after.skipped().len() == before.skipped().len();
    if is_same { Ok(()) } else { Err(Fault::WouldNotReadBack.into()) }
}

/// The new games have no result yet, so they could not be seen if only played games counted.
fn with_every_game(options: &Options) -> Options {
    Options { only_played: false, planned: true, ..options.clone() }
}

/// Each game as the keys of the names on each side.
fn keyed(reading: &Reading) -> impl Iterator<Item = Vec<Vec<String>>> {
    let keys =
        |side: &[u32]| side.iter().map(|&player| key(reading.roster().name(player))).collect();
    reading.games().map(move |game| game.sides().map(keys).collect())
}

/// A row with the game in the first court's columns. The last column of a side takes any players
/// that are left.
fn cells(ending: &Ending, game: &[Vec<&str>; 2], slot: Option<&Slot>) -> Vec<String> {
    let last = ending.sides.iter().flatten().map(|&(column, _)| column).max();
    let width = ending.header.cells.len().max(last.unwrap_or(ending.first_column) + 1);
    let mut cells = vec![String::new(); width];
    if let Some(Slot { round, court, resting }) = slot {
        for (column, text) in ending.slots.into_iter().zip([round, court, resting]) {
            if let Some(column) = column {
                cells[column].clone_from(text);
            }
        }
    }
    for (columns, names) in ending.sides.iter().zip(game) {
        for (seat, &(column, holds)) in columns.iter().enumerate().take(names.len()) {
            let names =
                if seat + 1 == columns.len() { &names[seat..] } else { &names[seat..=seat] };
            cells[column] = match names {
                [name] if holds == Holds::Person => write::person(name),
                _ => write::side(names),
            };
        }
    }
    if ending.sides.is_empty() {
        cells[ending.first_column] = write::line([&game[0], &game[1]]);
    }
    cells
}

fn row_text(cells: &[String], separator: Separator) -> String {
    let cells: Vec<String> = cells.iter().map(|text| write::cell(text, separator)).collect();
    match separator {
        Separator::Bar => format!("| {} |", cells.join(" | ")),
        _ => cells.join(&separator.sign().to_string()),
    }
}

/// The last line end in a text.
fn line_end(text: &str) -> &'static str {
    let lines = text.trim_end_matches(|c| c != '\n' && c != '\r');
    ["\r\n", "\r"].into_iter().find(|end| lines.ends_with(end)).unwrap_or("\n")
}

fn encoded(text: &str, encoding: &'static Encoding) -> Result<Vec<u8>, Fault> {
    // encoding_rs reads UTF-16 but does not write it.
    if encoding == UTF_16LE {
        return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if encoding == UTF_16BE {
        return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    match text.chars().find(|c| !c.is_ascii() && encoding.encode(&c.to_string()).2) {
        Some(missing) => Err(Fault::CannotEncode(missing)),
        None => Ok(encoding.encode(text).0.into_owned()),
    }
}
