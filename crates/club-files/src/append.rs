//! Adding games to the end of a file, without damaging it.

use crate::encode::Form;
use crate::error::{Error, ErrorKind};
use crate::grammar::Holds;
use crate::layout::{Layout, Separator};
use crate::options::Options;
use crate::read::{read, read_to_end};
use crate::reading::Reading;
use crate::table::Ending;
use crate::write;
use user_text::{decode_as, key};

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
/// Any error of [`read`]; [`ErrorKind::CannotAppend`] for JSON, PGN and workbooks;
/// [`ErrorKind::CannotEncode`]; and [`ErrorKind::WouldNotReadBack`].
pub fn append(file: &[u8], games: &[[Vec<&str>; 2]], options: &Options) -> Result<Vec<u8>, Error> {
    let options = &with_every_game(options);
    let (before, ending) = read_to_end(file, options)?;
    if !matches!(before.layout(), Layout::Lines | Layout::Table { .. }) {
        return Err(ErrorKind::CannotAppend(before.layout()).into());
    }
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let (text, encoding) = decode_as(file, options.encoding.as_deref())?;
    let mut lines = Vec::new();
    if !text.ends_with('\n') {
        lines.push(String::new());
    }
    if let Some(ending) = ending {
        lines.extend(header_again(&ending, text.lines().count()));
        lines.extend(games.iter().map(|game| row(&ending, game)));
    } else {
        // A comment after a blank line ends the last round, which these games are not part of.
        if before.games().any(|game| game.round().is_some()) {
            lines.extend([String::new(), "# More games".to_owned()]);
        }
        lines.extend(games.iter().map(|[first, second]| write::line([first, second])));
    }
    let added = Form::of(file, encoding)
        .encode(&(lines.join("\n") + "\n"))
        .map_err(ErrorKind::CannotEncode)?;
    compare(&before, &[file, &added].concat(), games, options)?;
    Ok(added)
}

/// Checks that `file`, with `added` after it, reads as its own games and then `games`.
///
/// # Errors
/// Any error of [`read`] for `file` alone, and [`ErrorKind::WouldNotReadBack`].
pub fn check_appended(
    file: &[u8],
    added: &[u8],
    games: &[[Vec<&str>; 2]],
    options: &Options,
) -> Result<(), Error> {
    let options = &with_every_game(options);
    let before = read(file, options)?;
    // Other programs read these too, and would not pass over what we do.
    if !matches!(before.layout(), Layout::Lines | Layout::Table { .. }) {
        return Err(ErrorKind::WouldNotReadBack.into());
    }
    compare(&before, &[file, added].concat(), games, options)
}

/// The new games have no result yet, so they could not be seen if only played games counted.
fn with_every_game(options: &Options) -> Options {
    let skip_invalid = options.skip_invalid || options.only_played;
    Options { only_played: false, skip_invalid, ..options.clone() }
}

fn compare(
    before: &Reading,
    file: &[u8],
    games: &[[Vec<&str>; 2]],
    options: &Options,
) -> Result<(), Error> {
    let after = read(file, options).map_err(|_| ErrorKind::WouldNotReadBack)?;
    let keys = |names: &Vec<&str>| names.iter().map(|name| key(name)).collect();
    let expected = games.iter().map(|game| game.iter().map(keys).collect());
    let is_same = keyed(&after).eq(keyed(before).chain(expected))
        && after.skipped().len() == before.skipped().len();
    if is_same { Ok(()) } else { Err(ErrorKind::WouldNotReadBack.into()) }
}

/// Each game as the keys of the names on each side.
fn keyed(reading: &Reading) -> impl Iterator<Item = Vec<Vec<String>>> {
    let keys =
        |side: &[u32]| side.iter().map(|&player| key(reading.roster().name(player))).collect();
    reading.games().map(move |game| game.sides().map(keys).collect())
}

/// The lines that begin the table anew, if something else has come after it. In Markdown even a
/// blank line ends a table.
fn header_again(ending: &Ending, line_count: usize) -> Vec<String> {
    let is_markdown = ending.separator == Separator::Bar;
    let goes_on = ending.last_line.is_some_and(|last| !is_markdown || last as usize == line_count);
    if goes_on || ending.header.line.is_none() {
        return Vec::new();
    }
    let headings = &ending.header.headings;
    let mut lines = vec![String::new(), joined(headings, ending.separator)];
    if is_markdown {
        lines.push(format!("|{}", "---|".repeat(headings.len())));
    }
    lines
}

/// A row with the game in the first court's columns. The last column of a side takes any players
/// that are left.
fn row(ending: &Ending, game: &[Vec<&str>; 2]) -> String {
    let header = &ending.header;
    let mut cells = vec![String::new(); header.headings.len()];
    if let Some(court) = header.courts.first() {
        for (columns, names) in court.sides.iter().zip(game) {
            for (seat, &(column, holds)) in columns.iter().enumerate().take(names.len()) {
                let names =
                    if seat + 1 == columns.len() { &names[seat..] } else { &names[seat..=seat] };
                cells[column] = match names {
                    [name] if holds == Holds::Person => write::person(name).into(),
                    [name] if holds == Holds::PersonOrTeam && write::is_one_person(name) => {
                        (*name).into()
                    }
                    _ => write::side(names),
                };
            }
        }
    } else if let Some(column) = header.game_column {
        cells[column] = write::line([&game[0], &game[1]]);
    }
    joined(&cells, ending.separator)
}

fn joined(cells: &[String], separator: Separator) -> String {
    let cells: Vec<String> = cells.iter().map(|text| write::cell(text, separator)).collect();
    match separator {
        Separator::Bar => format!("| {} |", cells.join(" | ")),
        _ => cells.join(&separator.sign().to_string()),
    }
}
