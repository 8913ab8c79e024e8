//! A list in a table: the column of names, and any answers to an invitation beside it.

use user_text::key;

use super::review::{Review, SETTLED, heads_reserves, says_not_playing};
use crate::entries::table::{ask, chosen};
use crate::rows::{Cell, Look, Page, Row};
use crate::vocabulary::words::{NO, TOTALS, Words, YES, has_letter, is_number, tick_in, words_of};
use crate::vocabulary::{Fault, Guess, Result};

// In these headings the words are run together.
static WHOLE_NAMES: Words = Words::new(
    "name names fullname yourname yourfullname player players playername playernames playersname \
     participant participants members membername whatisyourname attendee attendees spieler teilnehmer \
     nombre jugador jugadores nom joueur joueurs naam speler nome",
);
static GIVEN_NAMES: Words = Words::new("firstname givenname forename vorname prénom voornaam");
static FAMILY_NAMES: Words =
    Words::new("lastname surname familyname nachname apellido apellidos achternaam cognome");
/// Headings over the answers to an invitation, and answers that accept it.
static INVITATION: Words = Words::new(
    "coming come attending attend attendance playing play available availability rsvp going \
     joining join confirmed present in status answer response reply",
);

/// Whether a text is nothing but a heading such as `Name`.
pub fn heads_names(text: &str) -> bool {
    let heading = words_of(text).concat();
    !text.contains('#')
        && [&WHOLE_NAMES, &GIVEN_NAMES, &FAMILY_NAMES].iter().any(|names| names.has(&heading))
}

/// Whether a row has the chosen heading, or else a heading for names.
pub fn is_header(row: &Row, chosen: Option<&str>) -> bool {
    match chosen.filter(|chosen| !is_number(chosen.trim())) {
        Some(chosen) => row.filled().any(|(_, cell)| key(cell) == key(chosen)),
        None => row.filled().take(1000).any(|(_, cell)| heads_names(cell)),
    }
}

/// Reads the page as a table, unless it is none. Returns whether it was.
pub fn read(page: &Page, review: &mut Review) -> Result<bool> {
    let chosen = review.options.column.as_deref();
    let rows: Vec<&Row> = page.rows.iter().filter(|row| !row.is_comment()).collect();
    let top = rows.iter().position(|row| row.is_divided()).or(chosen.map(|_| 0));
    let Some(rows @ [_, ..]) = top.map(|top| &rows[top..]) else { return Ok(false) };
    // A header is the first row of cells, or is wider than the title above it.
    let is_wider = |at: usize| at == 0 || rows[at - 1].filled().count() < rows[at].filled().count();
    let header = (0..rows.len().min(100)).find(|&at| is_wider(at) && is_header(rows[at], chosen));
    let rows = &rows[header.unwrap_or(0)..];
    let refuse = |fault: Fault| ask(fault, rows[0], &rows[1..], &Vec::new());

    // With no heading to go by, the names must be the only words. An email address is no word.
    let is_word = |cell: &str| has_letter(cell) && !cell.contains('@');
    let has_words = |&column: &usize| rows.iter().any(|row| is_word(row.cell(column)));
    // `Lee, K` is a typed line, and so is a name with a tab after its number.
    let is_typed =
        |row: &&Row| row.cells.len() == 1 || row.text.contains(", ") || row.text.contains(".\t");
    let width = rows[0].cells.len();
    let columns = match chosen {
        Some(name) => Some(self::chosen(rows[0], width, &[name.into()]).map_err(refuse)?.concat()),
        None if header.is_some() => name_columns(rows[0]),
        None if rows.len() == 1 || rows.iter().all(is_typed) => return Ok(false),
        None => {
            Some(Vec::from_iter((0..width.min(100)).filter(has_words))).filter(|all| all.len() == 1)
        }
    };
    let columns = columns.ok_or_else(|| refuse(Fault::UnclearColumn))?;
    if header.is_some() || is_headed(rows, columns[0], review)? {
        add_rows(rows[0], &rows[1..], &columns, review)?;
    } else {
        add_rows(&Row::default(), rows, &columns, review)?;
    }
    Ok(true)
}

/// One column of names, or a given name and then a family name. It is `None` if several could be meant.
fn name_columns(header: &Row) -> Option<Vec<usize>> {
    let under = |names: &Words| -> Vec<usize> {
        let is_one = |cell: &str| heads_names(cell) && names.has(&words_of(cell).concat());
        header.filled().filter(|(_, cell)| is_one(cell)).map(|(column, _)| column).collect()
    };
    match (&under(&WHOLE_NAMES)[..], &under(&GIVEN_NAMES)[..], &under(&FAMILY_NAMES)[..]) {
        // Beside one half of a name, `Name` is the other half.
        (_, [given], [family]) | ([family], [given], []) | ([given], [], [family]) => {
            Some(vec![*given, *family])
        }
        ([only], [], []) | ([], [only], []) | ([], [], [only]) => Some(vec![*only]),
        _ => None,
    }
}

/// A top row of unknown words is a header if it has a word above figures, and a player's if it has a
/// figure or a cell that comes again below. Otherwise the user is asked.
fn is_headed(rows: &[&Row], column: usize, review: &mut Review) -> Result<bool> {
    let (top, below) = (rows[0], &rows[1..rows.len().min(100)]);
    let is_figure = |cell: &str| cell.starts_with(char::is_numeric) || cell.contains('@');
    let is_over_figure = |at: usize| below.first().is_some_and(|row| is_figure(row.cell(at)));
    let heads_figures = top.filled().any(|(at, cell)| !is_figure(cell) && is_over_figure(at));
    let is_data = |(at, cell)| is_figure(cell) || below.iter().any(|row| row.cell(at) == cell);
    if top.is_header || heads_figures || words_of(top.cell(column)).contains(&"name".into()) {
        return Ok(true);
    }
    let is_unclear = top.is_divided() && !top.filled().any(is_data);
    Ok(is_unclear && !review.keeps(top.line, top.cell(column), Fault::PlayerOrNot)?)
}

fn add_rows(header: &Row, body: &[&Row], columns: &[usize], review: &mut Review) -> Result<()> {
    // The questions are the columns in which someone said yes. A no under `Paid` keeps nobody away.
    let has_yes = |at: usize| body.iter().any(|row| yes_or_no(row.cell(at)) == Some(true));
    let is_about_coming = |heading: &str| INVITATION.are_in(heading) || !SETTLED.are_in(heading);
    let mut questions: Vec<(usize, &str)> = header.filled().take(100).collect();
    questions.retain(|&(at, text)| !columns.contains(&at) && has_yes(at) && is_about_coming(text));
    for row in body {
        let cells = || columns.iter().filter_map(|&column| row.cells.get(column));
        let name = cells().map(Cell::value).collect::<Result<Vec<_>, _>>();
        let name = name.map_err(|fault| fault.at(row.line))?.join(" ");
        let is_blank = name.trim().is_empty();
        let answers = || questions.iter().map(|&(at, heading)| comes(heading, row.cell(at)));
        let is_out = answers().any(|answer| answer == Some(false))
            || row.filled().any(|(_, cell)| says_not_playing(cell))
            || cells().any(|cell| cell.look == Look::StruckOut);
        let is_note = row.follows_gap && !row.is_divided();
        if !row.is_divided() && heads_reserves(row.first()) {
            review.doubt(row.line, Guess::NotComing, row.first());
            break;
        } else if TOTALS.has(row.first()) || header.filled().eq(row.filled()) {
            // It is no player's row.
        } else if is_blank && is_note {
            review.doubt(row.line, Guess::NoName, row.first());
        } else if is_blank && has_letter(&row.text) {
            return Err(Fault::BlankName.at(row.line));
        } else if is_out {
            review.doubt(row.line, Guess::NotComing, &name);
        } else if !is_blank {
            if answers().any(|answer| answer.is_none()) {
                review.doubt(row.line, Guess::MayNotCome, &name);
            }
            review.add(row.line, &name, !is_note)?;
        }
    }
    Ok(())
}

/// Whether an answer lets its player come, or `None` if that is unclear.
fn comes(heading: &str, cell: &str) -> Option<bool> {
    if words_of(heading).contains(&"not".into()) || says_not_playing(heading) {
        Some(yes_or_no(cell) != Some(true))
    } else if INVITATION.are_in(heading) {
        yes_or_no(cell)
    } else {
        (yes_or_no(cell) != Some(false)).then_some(true)
    }
}

/// Whether a cell begins with a yes or a no. A figure is neither.
fn yes_or_no(cell: &str) -> Option<bool> {
    let first = cell.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    if NO.has(first) || ["not", "sorry"].contains(&&*first.to_lowercase()) || cell.contains('❌') {
        Some(false)
    } else if YES.has(first) || SETTLED.has(first) || INVITATION.has(first) || cell == "x" {
        Some(true)
    } else {
        tick_in(cell)
    }
}
