//! The table of players: the games of each and, for a small club, who has met whom.

use std::borrow::Cow;
use std::io::{self, Write};

use puzzles::pairs::Meetings;

use crate::output::style::{BAD, left_aligned, padding, paint, widest};

const MOST_IN_GRID: usize = 30;
/// One very long name should not push every row off the screen.
const WIDEST_NAME: usize = 60;

pub fn draw(
    out: &mut dyn Write,
    names: &[Cow<'_, str>],
    games: &[usize],
    meetings: &Meetings,
) -> io::Result<()> {
    let columns = 1..=if names.len() <= MOST_IN_GRID { names.len() as u32 } else { 0 };
    // Short names head their own columns. Numbering players who are numbers would mislead.
    let numbered = !columns.is_empty() && widest(names) > 2;
    let heading = |player: u32| {
        if numbered { player.to_string() } else { names[player as usize - 1].to_string() }
    };
    let margin = |label: &str| if numbered { format!("{label:>2} ") } else { String::new() };
    let width = widest(names).clamp("Player".len(), WIDEST_NAME);

    write!(out, "{}{:width$}  Games", margin(""), "Player")?;
    for heading in columns.clone().map(heading) {
        write!(out, "{}{heading}", padding(&heading, 3))?;
    }
    for ((player, name), games) in (1u32..).zip(names).zip(games) {
        write!(out, "\n{}{}  {games:5}", margin(&heading(player)), left_aligned(name, width))?;
        for other in columns.clone() {
            match meetings.met(player, other) {
                _ if other == player => write!(out, "  \\")?,
                Ok(true) => write!(out, "  x")?,
                _ => write!(out, "  {}", paint(BAD, "."))?,
            }
        }
    }
    if !columns.is_empty() {
        write!(out, "\n\nx have met   . have not")?;
    }
    writeln!(out)
}
