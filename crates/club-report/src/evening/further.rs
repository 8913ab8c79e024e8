//! The games that complete a night's sheet, as further rounds of it.

use std::io;

use club_files::{Reading, Slot};
use user_text::key;

use super::attendance::Attendance;
use super::from_reading::evening_of;
use super::value::Evening;
use super::write;
use crate::round::{Round, owned};

/// A sheet whose games are all in rounds, and the rounds that are to follow them.
#[derive(Debug)]
pub(crate) struct FurtherRounds {
    evening: Evening,
    first_number: u64,
    /// Whether the new rounds list who rests. They must not if the sheet has rests that it does not
    /// list, because those players would then be read as having been away.
    says_who_rests: bool,
    /// Those who have left for good. Only a sheet of our own can show that.
    pub left: Vec<String>,
    rounds: Vec<Round>,
}

impl FurtherRounds {
    /// `None` if the file is no night's sheet.
    pub fn after(reading: &Reading) -> Option<Self> {
        let evening = evening_of(reading).ok()?;
        let last_number = reading.rounds().ok()?.last()?.label.parse::<u32>().ok();
        let mut left = evening.players.clone();
        left.retain(|name| reading.is_our_own && Attendance::of(name, &evening).leaves());
        left.retain(|name| {
            reading.roster().find(name).is_some_and(|it| !reading.added.contains(&it))
        });
        Some(Self {
            first_number: u64::from(last_number.unwrap_or(evening.rounds.len() as u32)) + 1,
            says_who_rests: reading.lists_rests()
                || evening.rounds.iter().all(|round| round.resting.is_empty()),
            evening,
            left,
            rounds: Vec::new(),
        })
    }

    /// Puts each game in the first round that has a court and all its players free.
    pub fn fill<'a>(&mut self, games: impl Iterator<Item = [Vec<&'a str>; 2]>, left: &[String]) {
        let courts = self.evening.courts_in_use();
        for game in games {
            let is_free = |round: &Round| {
                let is_wanted =
                    |name: &String| game.iter().any(|side| side.contains(&name.as_str()));
                round.games.len() < courts.len() && !round.playing().any(is_wanted)
            };
            let index = self.rounds.iter().position(is_free).unwrap_or(self.rounds.len());
            self.rounds.resize_with(self.rounds.len().max(index + 1), Round::default);
            self.rounds[index].games.push(owned(game));
        }
        let is_among = |names: &[String], name: &str| names.iter().any(|it| key(it) == key(name));
        for round in &mut self.rounds {
            round.name_courts(courts.iter().take(round.games.len()).cloned().collect());
            let playing: Vec<String> = round.playing().cloned().collect();
            for name in self.evening.players.iter().filter(|_| self.says_who_rests) {
                if is_among(left, name) {
                    round.absent.push(name.clone());
                } else if !is_among(&playing, name) {
                    round.resting.push(name.clone());
                }
            }
        }
    }

    pub fn games(&self) -> impl Iterator<Item = [Vec<&str>; 2]> {
        let games = self.rounds.iter().flat_map(|round| &round.games);
        games.map(|game| game.each_ref().map(|side| side.iter().map(String::as_str).collect()))
    }

    /// The round and the court of each game.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (number, round) in (self.first_number..).zip(&self.rounds) {
            for game in 0..round.games.len() {
                let resting = write::resting(round).filter(|_| game + 1 == round.games.len());
                let (round, court) = (number.to_string(), round.court(game));
                slots.push(Slot { round, court, resting: resting.unwrap_or_default() });
            }
        }
        slots
    }

    pub fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        write::csv(&self.rounds, self.first_number, |_| Vec::new(), out)
    }

    pub fn text(&self) -> String {
        let numbered = (self.first_number..).zip(&self.rounds);
        let text =
            |(number, round)| format!("\nRound {number}\n{}\n", write::lines(round).join("\n"));
        numbered.map(text).collect()
    }
}
