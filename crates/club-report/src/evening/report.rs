//! The report of an evening. Every form of it but the wall sheet opens again as that evening.

use std::io;

use cards_report::text::wording::counted;
use cards_report::text::{Part, Style, Text};
use cards_report::{Report, Table};
use serde::Serialize;

use super::from_json::FORMAT;
use super::history::{History, Repeats};
use super::sheet::Sheet;
use super::value::Evening;
use super::write;
use crate::account::Account;
use crate::error::Error;
use crate::fairness::Fairness;
use crate::wall::{Wall, WallSheet};

/// A report of a club night: rounds of games on courts, and how fair they are.
#[derive(Debug, Serialize)]
pub struct PlannedNight {
    format: u64,
    /// The night itself.
    #[serde(flatten)]
    pub evening: Evening,
    player_count: usize,
    court_count: u32,
    fairness: Fairness,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<Repeats>,
    #[serde(flatten)]
    earlier: Option<Earlier>,
    /// How the list of names, or the earlier sheet, was understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) read: Option<Account>,
}

/// What a night took from the sheet that it carries on.
#[derive(Debug, Serialize)]
struct Earlier {
    kept_rounds: u32,
    /// The sheet did not say who rests, so everyone without a game was taken to.
    rests_assumed: bool,
}

impl PlannedNight {
    /// Reports on an evening, and on what it repeats of the `history`.
    ///
    /// # Errors
    /// Fails for the default evening, which has no players.
    pub fn new(evening: Evening, history: &History) -> Result<Self, Error> {
        let night = evening.numbered()?;
        Ok(Self {
            format: FORMAT,
            player_count: evening.players.len(),
            court_count: night.courts(),
            fairness: Fairness::of(&night, &evening.players),
            history: history.repeats(&night, &evening.players),
            earlier: None,
            read: None,
            evening,
        })
    }

    /// Adds how the sheet that this night carries on was understood, and how many of its rounds stay.
    #[must_use]
    pub fn after(self, sheet: &Sheet, kept_rounds: u32) -> Self {
        let earlier = Earlier { kept_rounds, rests_assumed: sheet.rests_assumed };
        Self { earlier: Some(earlier), read: Some(sheet.account.clone()), ..self }
    }

    fn title(&self) -> String {
        let length = self.evening.rounds.len() as u32;
        let in_use = self.evening.most_games(self.evening.played().min(length.saturating_sub(1)));
        let players = counted(self.player_count, "player");
        format!("{players} on {}, {}", counted(in_use, "court"), counted(length, "round"))
    }

    fn what_was_kept(&self) -> Vec<String> {
        let Some(Earlier { kept_rounds, rests_assumed }) = self.earlier else { return Vec::new() };
        let kept = counted(kept_rounds, "round");
        let mut lines =
            vec![match self.evening.rounds.len().saturating_sub(kept_rounds as usize) {
                0 => format!("Kept {kept}, and planned none. Ask for more rounds to go on."),
                new => format!("Kept {kept}, and planned {new} more."),
            }];
        if rests_assumed {
            let cause = "The sheet names nobody as resting";
            lines.push(format!("{cause}, so all without a game were taken to rest."));
        }
        lines
    }

    fn footer(&self) -> Vec<String> {
        let mut lines = self.fairness.sentences();
        lines.extend(self.history.iter().flat_map(Repeats::sentences));
        lines
    }
}

impl Report for PlannedNight {
    /// All but the rounds is in comments, which a reader of the games passes over.
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let evening = &self.evening;
        out.begin(Part::Summary);
        out.comment(&format!("{}.", self.title()))?;
        out.begin(Part::Doubts);
        for line in self.read.iter().flat_map(Account::guesses) {
            out.marked_comment(&line)?;
        }
        out.begin(Part::Reading);
        for line in self.what_was_kept() {
            out.marked_comment(&line)?;
        }
        out.begin(Part::Figure);
        writeln!(out, "{}", write::opening(evening).join("\n"))?;
        for (number, round) in (1..).zip(&evening.rounds) {
            writeln!(out)?;
            out.put(Style::Strong, &format!("Round {number}"))?;
            let lines = [write::lines(round), write::remarks(evening, number)].concat();
            writeln!(out, "\n{}", lines.join("\n"))?;
        }
        writeln!(out)?;
        out.begin(Part::Notes);
        self.footer().iter().try_for_each(|line| out.marked_comment(line))
    }
}

impl Table for PlannedNight {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let notes_of = |round| {
            let opening = if round == 1 { write::opening(&self.evening) } else { Vec::new() };
            [opening, write::remarks(&self.evening, round)].concat()
        };
        write::csv(&self.evening.rounds, 1, notes_of, out)
    }
}

impl WallSheet for PlannedNight {
    /// The standings follow the rounds, once any game has a score.
    fn write_html(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let standings = (self.evening.last_scored() > 0).then(|| self.evening.standings());
        let (title, notes) = (&self.title(), &self.footer());
        Wall {
            title,
            rounds: &self.evening.rounds,
            has_rounds: true,
            notes,
            standings: standings.as_ref(),
        }
        .write(out)
    }
}
