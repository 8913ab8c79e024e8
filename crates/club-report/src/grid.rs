//! The table of players: the games of each and, for a small club, who has met whom.

use std::io;

use puzzles::pairs::{Meetings, Schedule};
use serde::Serialize;

use crate::error::Error;
use cards_report::Context;
use cards_report::Listing;
use cards_report::text::layout::{left_aligned, padding, widest};
use cards_report::text::{Style, Text};
use user_text::printable;

const MOST_IN_GRID: u32 = 30;
/// One very long name should not push every row off the screen.
const WIDEST_NAME: usize = 60;

/// One player's row in the table of a [`Checked`](crate::Checked) club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerRow {
    /// The player's name, as the file spells it.
    pub name: String,
    /// The number of games that they have played.
    pub played: usize,
    /// For each player in turn, whether they have played against them. `None` past 30 players.
    pub met: Option<Vec<bool>>,
}

pub(crate) fn rows(
    schedule: &Schedule,
    meetings: &Meetings,
    names: Vec<String>,
    context: &Context,
) -> Result<Listing<PlayerRow>, Error> {
    let players = schedule.players();
    let mut met = Vec::new();
    if players <= MOST_IN_GRID {
        for player in 1..=players {
            let row = (1..=players).map(|other| meetings.met(player, other));
            met.push(row.collect::<Result<Vec<bool>, _>>()?);
        }
    }
    let played = schedule.games_played();
    Ok(Listing::new(players.into(), context, move |index| PlayerRow {
        name: names[index as usize].clone(),
        played: played[index as usize],
        met: met.get(index as usize).cloned(),
    }))
}

pub(crate) fn draw(table: &Listing<PlayerRow>, out: &mut dyn Text) -> io::Result<()> {
    let names = || table.rows().map(|row| printable(&row.name).into_owned());
    let has_grid = table.rows().next().is_some_and(|row| row.met.is_some());
    let widest_name = widest(names());
    let width = widest_name.clamp("Player".len(), WIDEST_NAME);
    // Short names head their own columns. Numbering players who are numbers would mislead.
    let is_numbered = has_grid && widest_name > 2;
    let margin = |label: &str| if is_numbered { format!("{label:>2} ") } else { String::new() };

    write!(out, "{}{:width$}  Games", margin(""), "Player")?;
    if has_grid {
        for (name, number) in names().zip(1u32..) {
            let heading = if is_numbered { number.to_string() } else { name };
            write!(out, "{}{heading}", padding(&heading, 3))?;
        }
    }
    for (index, row) in table.rows().enumerate() {
        let name = left_aligned(&printable(&row.name), width);
        write!(out, "\n{}{name}  {:5}", margin(&(index + 1).to_string()), row.played)?;
        draw_meetings(out, index, &row.met.unwrap_or_default())?;
    }
    if has_grid {
        write!(out, "\n\nx have played against each other   . have not")?;
    }
    writeln!(out)
}

fn draw_meetings(out: &mut dyn Text, own_index: usize, met: &[bool]) -> io::Result<()> {
    for (index, &has_met) in met.iter().enumerate() {
        write!(out, "  ")?;
        if index == own_index {
            write!(out, "\\")?;
        } else if has_met {
            write!(out, "x")?;
        } else {
            out.put(Style::Bad, ".")?;
        }
    }
    Ok(())
}
