//! Who in a club has still to meet whom.

use std::io;

use serde::Serialize;

use crate::account::{Account, Accounts};
use crate::club::Club;
use crate::error::Error;
use crate::fairness::Fairness;
use crate::grid::{self, PlayerRow};
use crate::setting;
use cards_report::Context;
use cards_report::pairs::Solution;
use cards_report::text::wording::counted;
use cards_report::text::{Part, Style, Text};
use cards_report::{Listing, Report};
use user_text::printable;

/// A report on a club's games: what was read, who is booked twice, who has not met, how fair the
/// games are, and a table of the players.
#[derive(Debug, Serialize)]
pub struct Checked {
    /// Whether all have met, and the pairs who have not.
    #[serde(flatten)]
    pub verdict: Solution,
    /// The number of games that are still to play, and were not counted.
    pub to_play: usize,
    /// Whether everyone will have met once those are played.
    pub complete_when_played: bool,
    #[serde(flatten)]
    read: Accounts,
    clashes: Vec<Clash>,
    /// `None` past the limits of a night.
    fairness: Option<Fairness>,
    /// A row for each player, in the order in which the file names them.
    pub roster: Listing<PlayerRow>,
}

/// Someone in two games of one round.
#[derive(Debug, Serialize)]
struct Clash {
    round: String,
    player: String,
    /// Only if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

/// Checks whether everyone has played against everyone. The report lists at most `limit` of the
/// pairs who have not.
///
/// # Errors
/// Fails if there are too many players.
pub fn check(club: Club, limit: u64, context: &Context) -> Result<Checked, Error> {
    let names = club.names();
    let mut clashes = Vec::new();
    for file in &club.files {
        for clash in file.reading.clashes() {
            clashes.push(Clash {
                round: clash.round.into(),
                player: file.reading.roster().name(clash.player).into(),
                file: file.name.clone().filter(|_| club.files.len() > 1),
            });
        }
    }
    let meetings = club.schedule.meetings()?;
    let every_game = club.every_game()?;
    Ok(Checked {
        to_play: every_game.games().len() - club.schedule.games().len(),
        complete_when_played: every_game.meetings()?.missing_count() == 0,
        roster: grid::rows(&club.schedule, &meetings, names.clone(), context)?,
        verdict: Solution::new(&club.schedule, meetings, limit, move |player| {
            names[player as usize - 1].clone()
        }),
        fairness: Fairness::of_club(&club, &every_game),
        read: club.accounts,
        clashes,
    })
}

impl Report for Checked {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        out.begin(Part::Doubts);
        for line in self.read.each(Account::doubts) {
            writeln!(out, "{line}")?;
        }
        out.begin(Part::Reading);
        writeln!(out, "{}", self.read.each(Account::what_was_read).join("\n"))?;
        out.begin(Part::Answer);
        self.write_clashes(out)?;
        writeln!(out)?;
        if self.verdict.complete {
            out.put(Style::Good, "Complete:")?;
            writeln!(out, " everyone has played against everyone.")?;
        } else {
            self.write_missing(out)?;
        }
        self.write_to_play(out)?;
        writeln!(out)?;
        if let Some(fairness) = &self.fairness {
            out.begin(Part::Notes);
            writeln!(out, "{}\n", fairness.sentences().join("\n"))?;
        }
        out.begin(Part::Figure);
        grid::draw(&self.roster, out)
    }

    fn is_yes(&self) -> bool {
        self.verdict.complete
    }
}

impl Checked {
    fn write_clashes(&self, out: &mut dyn Text) -> io::Result<()> {
        const MOST_LISTED: usize = 20;
        for Clash { round, player, file } in self.clashes.iter().take(MOST_LISTED) {
            out.put(Style::Bad, "Booked twice:")?;
            let file =
                file.as_ref().map_or(String::new(), |file| format!(" of {}", printable(file)));
            writeln!(out, " {} in round {}{file}.", printable(player), printable(round))?;
        }
        if self.clashes.len() > MOST_LISTED {
            writeln!(out, "… and {} more.", self.clashes.len() - MOST_LISTED)?;
        }
        Ok(())
    }

    fn write_to_play(&self, out: &mut dyn Text) -> io::Result<()> {
        let games = counted(self.to_play, "game");
        let would = if self.complete_when_played { "would" } else { "would not" };
        match self.to_play {
            0 => Ok(()),
            _ if self.verdict.complete => writeln!(out, "Still to play: {games}."),
            _ => writeln!(out, "Still to play: {games}, which {would} complete the schedule."),
        }
    }

    /// A line for each player, with the later players whom they have not met.
    fn write_missing(&self, out: &mut dyn Text) -> io::Result<()> {
        let Solution { missing_count, missing, .. } = &self.verdict;
        let verb = if *missing_count == 1 { "has" } else { "have" };
        let pairs = counted(missing_count, "pair");
        out.put(Style::Bad, "Not yet:")?;
        write!(out, " {pairs} {verb} still to meet, that is, to play against each other.")?;

        let mut unlisted = *missing_count;
        let mut line_is_for = None;
        for [player, other] in missing.pairs() {
            if line_is_for.as_ref() == Some(&player) {
                write!(out, ", {}", printable(&other))?;
            } else {
                write!(out, "\n  {} has not met {}", printable(&player), printable(&other))?;
                line_is_for = Some(player);
            }
            unlisted -= 1;
        }
        if unlisted > 0 {
            write!(out, "\n  … and {unlisted} more; raise ")?;
            out.suggest(&[(setting::LIMIT, String::new())])?;
            write!(out, " to list them")?;
        }
        writeln!(out)
    }
}
