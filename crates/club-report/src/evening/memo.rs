//! What an evening's rounds do not show, as lines for its text and its CSV.
//!
//! ```text
//! #: Players: Ana, Bo, Cy, Di, Eli
//! #: Courts: 5, Centre
//! #: Back in round 8: Bo
//! ```
//!
//! The mark `#:` says that we wrote the line. Every other comment is a person's, and is kept.

use club_files::write::{list, names_in};
use user_text::excerpt;

use super::courts::Courts;
use super::value::{Evening, Later, Played};
use crate::error::Error;
use crate::standings::Ranking;

pub(super) const PLAYERS: &str = "#: Players: ";

/// Version 1 did not mark its comments, so we know them by how they begin. A 0 stands for any
/// number or range.
const UNMARKED: [&str; 23] = [
    "Courts: ",
    "Not here: ",
    "Back in round 0: ",
    "Away from round 0: ",
    "Kept 0 round",
    "The sheet names nobody as resting",
    "In doubt, line 0: ",
    "  If ",
    "  To ",
    "… and 0 more",
    "Read the text as ",
    "Games: 0 each.",
    "Games: 0 for each who is there",
    "Rests: 0 each, ",
    "Rests: none.",
    "Listed first: ",
    "Repeated partners: 0",
    "Most games ",
    "Pairs who never meet",
    "Perfect: everyone ",
    "The best possible: no night ",
    "Repeated from 0 earlier night",
    "In no earlier night: ",
];

pub(super) fn lines(evening: &Evening) -> Vec<String> {
    let mut lines = vec![format!("{PLAYERS}{}", list(&evening.players))];
    if let Some(courts) = &evening.declared_courts {
        lines.push(format!("#: Courts: {courts}"));
    }
    if !evening.earlier_courts.is_empty() {
        lines.push(format!("#: Earlier courts: {}", evening.earlier_courts.join(", ")));
    }
    for Later { name, from_round, is_here } in &evening.later {
        let label = if *is_here { "Back in round" } else { "Away from round" };
        lines.push(format!("#: {label} {from_round}: {}", list(&[name])));
    }
    match evening.played {
        Played { rounds, is_exact: true } => lines.push(format!("#: Rounds played: {rounds}")),
        Played { rounds: 0, .. } => {}
        Played { rounds, .. } => lines.push(format!("#: Rounds played: at least {rounds}")),
    }
    if evening.by == Ranking::Points {
        lines.push("#: Ranked by: points".into());
    }
    lines
}

/// Takes in a marked line. One that only reports on the night, such as its fairness, is passed over.
pub(super) fn read(line: &str, evening: &mut Evening) -> Result<(), Error> {
    let unread = || Error::plain(format!("{} cannot be read; mend it or delete it", excerpt(line)));
    let Some((label, value)) = line.trim_start_matches(['#', ':', ' ']).split_once(": ") else {
        return Ok(());
    };
    match label.rsplit_once(" round ").unwrap_or((label, "")) {
        ("Players" | "Not here", _) => evening.players.extend(names_in(value).ok_or_else(unread)?),
        ("Courts", _) => evening.declared_courts = Some(value.parse().map_err(|_| unread())?),
        ("Earlier courts", _) => {
            evening.earlier_courts = format!("{value},").parse::<Courts>()?.names();
        }
        (word @ ("Back in" | "Away from"), round) => evening.later.push(Later {
            name: names_in(value).ok_or_else(unread)?.concat(),
            from_round: round.parse().map_err(|_| unread())?,
            is_here: word == "Back in",
        }),
        ("Rounds played", _) => {
            let count = value.trim_start_matches("at least ");
            let rounds = count.parse().map_err(|_| unread())?;
            evening.played = Played { rounds, is_exact: count == value };
        }
        ("Ranked by", _) if value == "points" => evening.by = Ranking::Points,
        ("Ranked by", _) if value != "wins" => return Err(unread()),
        _ => {}
    }
    Ok(())
}

/// Whether we wrote the comment. `is_version_1` says that it is on a sheet of ours that has no marks.
pub(super) fn is_ours(line: &str, is_version_1: bool) -> bool {
    let mut shape = line.replace(|c: char| c.is_ascii_digit(), "0");
    for longer in ["00", "0 or 0", "0 to 0"] {
        while shape.contains(longer) {
            shape = shape.replace(longer, "0");
        }
    }
    let Some(shape) = shape.strip_prefix("# ") else { return line.starts_with("#:") };
    let words = shape.replace("courts", "court").replace("rounds", "round");
    let is_about_one_player =
        shape.contains(" has 0 game") && shape.contains(", and misses 0 round");
    let is_unmarked = is_about_one_player || UNMARKED.iter().any(|start| shape.starts_with(start));
    words == "0 players on 0 court, 0 round." || (is_version_1 && is_unmarked)
}
