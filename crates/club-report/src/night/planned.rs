//! A planned night. Every form of it but the wall sheet can be read back as a club's file.

use std::collections::HashMap;
use std::io;

use club_files::{Memo, NamedRound, Roster, Score, court_name, write_round, write_rounds_csv};
use club_plan::nights::Night;
use serde::Serialize;

use super::courts::first_names;
use super::error::NightError;
use super::fairness::Fairness;
use super::history::Repeats;
use super::round::Round;
use crate::account::{Account, ListAccount};
use crate::standings::{Ranking, Standings};
use crate::wall::{Wall, WallSheet};
use cards_report::text::wording::counted;
use cards_report::text::{Part, Style, Text};
use cards_report::{Report, Table};

/// A report of a club night: rounds of games on courts, and how fair they are.
#[derive(Debug, Serialize)]
pub struct PlannedNight {
    rounds: Vec<Round>,
    player_count: u32,
    court_count: u32,
    #[serde(flatten)]
    memo: Memo,
    fairness: Fairness,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<Repeats>,
    #[serde(flatten)]
    earlier: Option<Earlier>,
    /// For a new night, how the list of names was understood.
    #[serde(rename = "read", skip_serializing_if = "Option::is_none")]
    list: Option<Account>,
}

/// What a replanned night took from the earlier sheet.
#[derive(Debug, Serialize)]
pub(super) struct Earlier {
    pub kept_rounds: u32,
    /// The sheet did not say who rests, so everyone without a game was taken to.
    pub rests_assumed: bool,
    pub read: Account,
    #[serde(skip)]
    pub first_loss: Option<(u32, String)>,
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

    /// The courts as the organiser gave them, if they did: `3`, `enough` or `5, 6, Centre`.
    pub fn declared_courts(&self) -> Option<&str> {
        self.memo.declared_courts.as_deref()
    }

    /// How many of the rounds were kept from an earlier sheet.
    pub fn kept_rounds(&self) -> u32 {
        self.earlier.as_ref().map_or(0, |earlier| earlier.kept_rounds)
    }

    /// The first thing on the earlier sheet that a person added and this night lacks, with its line.
    /// If there is none, the night can take the sheet's place.
    pub fn first_loss(&self) -> Option<(u32, &str)> {
        self.earlier.as_ref()?.first_loss.as_ref().map(|(line, text)| (*line, text.as_str()))
    }

    /// Gives a game a score, or takes its score away. The round and the game count from 1.
    ///
    /// # Errors
    /// Fails if there is no such game.
    pub fn set_score(
        &mut self,
        round: usize,
        game: usize,
        score: Option<Score>,
    ) -> Result<(), NightError> {
        let found = self.rounds.get_mut(round.wrapping_sub(1));
        let found = found.filter(|found| (1..=found.games.len()).contains(&game));
        found.ok_or(NightError::NoSuchGame(round, game))?.set_score(game - 1, score);
        Ok(())
    }

    /// The table of the players, from the scores so far.
    pub fn standings(&self, by: Ranking) -> Standings {
        let numbers: HashMap<&str, u32> = self.players().zip(1..).collect();
        let numbered =
            |side: &Vec<String>| side.iter().map(|name| numbers[name.as_str()]).collect();
        let games = self.rounds.iter().flat_map(|round| {
            let scores = round.scores.iter().cloned().chain(std::iter::repeat(None));
            round.games.iter().map(|sides| sides.iter().map(numbered).collect()).zip(scores)
        });
        Standings::new(self.players(), games, by)
    }

    /// Writes the sheet for the wall, with its standings ranked in this way if any game has a score.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    pub fn write_wall(&self, out: &mut dyn io::Write, by: Ranking) -> io::Result<()> {
        let (title, rounds, notes) = (self.title(), self.rounds(), self.footer());
        let wall = Wall::of_rounds(&title, &rounds, &notes);
        if self.rounds.iter().all(|round| round.scores.is_empty()) {
            return wall.write(out);
        }
        wall.with_standings(&self.standings(by)).write(out)
    }

    /// Puts each round's games on the first of these courts.
    pub(super) fn name_courts(&mut self, names: &[String]) {
        for round in &mut self.rounds {
            round.name_courts(first_names(names, round.games.len()));
        }
    }

    /// Gives the kept rounds the courts and the scores that they have on the earlier `sheet`.
    pub(super) fn carry_on(&mut self, sheet: &[club_files::Round], earlier: Earlier) {
        for (round, kept) in self.rounds.iter_mut().zip(sheet).take(earlier.kept_rounds as usize) {
            let mut names = Vec::new();
            for (index, game) in kept.games.iter().enumerate() {
                round.set_score(index, game.score());
                names.push(
                    game.court().and_then(court_name).map_or((index + 1).to_string(), String::from),
                );
            }
            round.name_courts(names);
        }
        self.earlier = Some(earlier);
    }

    fn footer(&self) -> Vec<String> {
        let mut lines = self.fairness.sentences();
        lines.extend(self.history.iter().flat_map(Repeats::sentences));
        lines
    }

    pub(super) fn new(
        night: &Night,
        roster: &Roster,
        memo: Memo,
        history: Option<Repeats>,
    ) -> Self {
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
                court_names: Vec::new(),
                scores: Vec::new(),
                resting: names(round.resting()),
                absent: names(round.away()),
            });
        }
        Self {
            rounds,
            player_count: night.players(),
            court_count: night.courts(),
            fairness: Fairness::of(night, roster),
            memo,
            history,
            earlier: None,
            list: None,
        }
    }

    fn title(&self) -> String {
        let players = counted(self.player_count, "player");
        let courts = counted(self.court_count, "court");
        format!("{players} on {courts}, {}", counted(self.rounds.len(), "round"))
    }
}

impl Earlier {
    fn sentences(&self, rounds: usize) -> Vec<String> {
        let mut lines = Vec::new();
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
        out.begin(Part::Doubts);
        for line in self.earlier.iter().flat_map(|earlier| earlier.read.guesses()) {
            out.comment(&line)?;
        }
        out.begin(Part::Reading);
        for line in self.earlier.iter().flat_map(|earlier| earlier.sentences(self.rounds.len())) {
            out.comment(&line)?;
        }
        for line in self.list.iter().flat_map(Account::guesses) {
            out.comment(&line)?;
        }
        out.begin(Part::Figure);
        let mut memo = Vec::new();
        self.memo.write(&mut memo)?;
        out.put(Style::Plain, &String::from_utf8_lossy(&memo))?;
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
        out.begin(Part::Notes);
        for line in self.footer() {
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
        self.write_wall(out, Ranking::default())
    }
}
