//! A planned night. Every form of it but the wall sheet can be read back as a club's file.

use std::io;

use club_files::{NamedRound, Roster, write_round, write_rounds_csv};
use puzzles::nights::Night;
use serde::Serialize;

use super::fairness::Fairness;
use crate::pairs::account::{Account, ListAccount};
use crate::pairs::wall::{Wall, WallSheet};
use crate::report::{Report, Table};
use crate::text::wording::counted;
use crate::text::{Part, Style, Text};

/// A report of a club night: rounds of games on courts, and how fair they are.
#[derive(Debug, Serialize)]
pub struct PlannedNight {
    rounds: Vec<Round>,
    player_count: u32,
    court_count: u32,
    fairness: Fairness,
    #[serde(flatten)]
    earlier: Option<Earlier>,
    /// For a new night, how the list of names was understood.
    #[serde(rename = "read", skip_serializing_if = "Option::is_none")]
    list: Option<Account>,
}

#[derive(Debug, Serialize)]
struct Round {
    games: Vec<[Vec<String>; 2]>,
    resting: Vec<String>,
    absent: Vec<String>,
}

/// What a replanned night took from the earlier sheet.
#[derive(Debug, Serialize)]
pub(super) struct Earlier {
    pub kept_rounds: u32,
    /// The sheet did not say who rests, so everyone without a game was taken to.
    pub rests_assumed: bool,
    pub read: Account,
}

impl PlannedNight {
    /// Who plays, who rests and who is away in each round.
    pub fn rounds(&self) -> Vec<NamedRound<'_>> {
        self.rounds.iter().map(Round::named).collect()
    }

    /// The names of all the players, including any who are away all night.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.fairness.players.iter().map(|share| share.name.as_str())
    }

    /// The most courts that are filled in any one round.
    pub fn court_count(&self) -> u32 {
        self.court_count
    }

    /// Adds how the list of names was understood, unless the night carries on from a sheet.
    #[must_use]
    pub fn with_list(self, list: ListAccount) -> Self {
        Self { list: self.earlier.is_none().then_some(list.0), ..self }
    }

    pub(super) fn new(night: &Night, roster: &Roster, earlier: Option<Earlier>) -> Self {
        let names = |players: &[u32]| -> Vec<String> {
            players.iter().map(|&player| roster.name(player).to_owned()).collect()
        };
        let mut rounds = Vec::new();
        for round in night.rounds() {
            let mut games = Vec::new();
            for game in round.games() {
                let mut sides = game.sides().map(names);
                games.push([sides.next().unwrap_or_default(), sides.next().unwrap_or_default()]);
            }
            rounds.push(Round {
                games,
                resting: names(round.resting()),
                absent: names(round.away()),
            });
        }
        Self {
            rounds,
            player_count: night.players(),
            court_count: night.courts(),
            fairness: Fairness::of(night, roster),
            earlier,
            list: None,
        }
    }

    fn title(&self) -> String {
        let players = counted(self.player_count, "player");
        let courts = counted(self.court_count, "court");
        format!("{players} on {courts}, {}", counted(self.rounds.len(), "round"))
    }
}

impl Round {
    fn named(&self) -> NamedRound<'_> {
        fn borrowed(names: &[String]) -> Vec<&str> {
            names.iter().map(String::as_str).collect()
        }
        let mut round = NamedRound::default();
        for [first, second] in &self.games {
            round.games.push([borrowed(first), borrowed(second)]);
        }
        round.resting = borrowed(&self.resting);
        round.away = borrowed(&self.absent);
        round
    }
}

impl Earlier {
    fn sentences(&self, rounds: usize) -> Vec<String> {
        let mut lines = self.read.guesses();
        let kept = counted(self.kept_rounds, "round");
        lines.push(match rounds - self.kept_rounds as usize {
            0 => format!("Kept {kept} as played, and planned none. Ask for more rounds to go on."),
            new => format!("Kept {kept} as played, and planned {new} more."),
        });
        if self.rests_assumed {
            lines.push(
                "The sheet names nobody as resting, so all without a game were taken to rest."
                    .into(),
            );
        }
        lines
    }
}

impl Report for PlannedNight {
    /// All but the rounds is in comments, which a reader of the games passes over.
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        out.begin(Part::Summary);
        out.comment(&format!("{}.", self.title()))?;
        out.begin(Part::Reading);
        for line in self.earlier.iter().flat_map(|earlier| earlier.sentences(self.rounds.len())) {
            out.comment(&line)?;
        }
        for line in self.list.iter().flat_map(Account::guesses) {
            out.comment(&line)?;
        }
        out.begin(Part::Figure);
        for (number, round) in (1..).zip(self.rounds()) {
            let mut lines = Vec::new();
            write_round(&mut lines, number, &round)?;
            let lines = String::from_utf8_lossy(&lines);
            let (heading, games) = lines.split_once('\n').unwrap_or_default();
            writeln!(out)?;
            out.put(Style::Strong, heading)?;
            write!(out, "\n{games}")?;
        }
        writeln!(out)?;
        out.begin(Part::Fairness);
        for line in self.fairness.sentences() {
            out.comment(&line)?;
        }
        Ok(())
    }
}

impl Table for PlannedNight {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        write_rounds_csv(out, &self.rounds())
    }
}

impl WallSheet for PlannedNight {
    fn write_html(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let notes = self.fairness.sentences();
        Wall::of_rounds(&self.title(), &self.rounds(), &notes).write(out)
    }
}
