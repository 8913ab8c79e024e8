//! Finds the gathers that reach a target, for one set of instructions or for a whole crib sheet.

use std::io;

use heap_trick::{Deal, Gather, MAX_ROUNDS, Pattern, Routine, steer_after, steer_after_in};
use serde::Serialize;

use super::phrases;
use super::request::{DeckRequest, Trick, check_list, list_too_long};
use crate::error::Error;
use crate::setting::Setting;
use crate::text::Text;
use crate::text::wording::{counted, joined, place};

/// A description of a trick whose gathers are to be found. The default is 21 cards, dealt face up
/// into 3 heaps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SteerRequest {
    /// The deck, of which only the size matters.
    pub deck: DeckRequest,
    /// The number of heaps: one number for all the rounds, or one for each.
    pub heaps: Vec<u64>,
    /// Whether the cards are dealt face up or face down.
    pub deal: Deal,
    /// The exact number of rounds, including those in `after`. The default is the fewest that work.
    pub rounds: Option<usize>,
    /// How the rounds played so far were really gathered.
    pub after: Vec<Gather>,
    /// Whether this was made from a [`Trick`], whose rounds and gathers must suit any suggested heaps.
    pub(super) is_for_trick: bool,
}

impl Default for SteerRequest {
    fn default() -> Self {
        Self {
            deck: DeckRequest::default(),
            heaps: vec![3],
            deal: Deal::FaceUp,
            rounds: None,
            after: Vec::new(),
            is_for_trick: false,
        }
    }
}

/// Takes a trick's deck, heaps and deal, and leaves its rounds and gathers to be found.
impl From<&Trick> for SteerRequest {
    fn from(trick: &Trick) -> Self {
        Self {
            deck: trick.deck.clone(),
            heaps: trick.routine.heaps.clone(),
            deal: trick.routine.deal,
            is_for_trick: true,
            ..Self::default()
        }
    }
}

/// A [`SteerRequest`] that has been checked.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Steering {
    pub heaps: Vec<u64>,
    pub deal: Deal,
    /// The rounds in all, if their number is fixed.
    pub rounds: Option<usize>,
    /// The deck, and the rounds that have been gathered.
    pub played: Routine,
}

/// The gathers that bring a card to one position.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Way {
    /// The target, counted from 0 at the top.
    pub position: u64,
    /// The heaps above the chosen one in each round still to play, or `None` if there is no way.
    pub gather: Option<Vec<u64>>,
}

/// A [`Way`] as a row of CSV.
#[derive(Serialize)]
pub(super) struct Record {
    position: u64,
    nth: u64,
    rounds: Option<usize>,
    gather: Option<String>,
}

impl Steering {
    pub fn new(request: &SteerRequest) -> Result<Self, Error> {
        let SteerRequest { deck, heaps, deal, rounds, after, .. } = request;
        let cards = deck.in_order(heaps)?.cards();
        if let Some(rounds) = *rounds {
            check_list(Setting::Heaps, heaps.len(), rounds)?;
            if after.len() > rounds {
                return Err(list_too_long(Setting::After, after.len(), rounds));
            }
        }
        let mut steering = Self {
            heaps: heaps.clone(),
            deal: *deal,
            rounds: *rounds,
            played: Routine::new(cards, [])?,
        };
        // Whatever is wrong with the heaps is wrong for every target, so find out now.
        steering.shortest(0)?;
        if !after.is_empty() {
            let played = Pattern::new(heaps, after, *deal)
                .and_then(|pattern| pattern.routine(cards, after.len()));
            steering.played = played.map_err(|error| Error::at(Setting::After, error))?;
        }
        Ok(steering)
    }

    pub fn cards(&self) -> u64 {
        self.played.cards()
    }

    /// The rounds still to play, if there is a way.
    pub fn to(&self, position: u64) -> Result<Option<Routine>, Error> {
        let Some(rounds) = self.rounds else { return self.shortest(position) };
        let more = rounds - self.played.rounds().len();
        Ok(steer_after_in(&self.played, &self.heaps, self.deal, position, more)?)
    }

    /// The fewest rounds in all that reach `position`, however many were asked for.
    pub fn fewest_rounds(&self, position: u64) -> Result<Option<usize>, Error> {
        let played = self.played.rounds().len();
        Ok(self.shortest(position)?.map(|rest| played + rest.rounds().len()))
    }

    pub fn most_rounds(&self) -> usize {
        self.rounds.unwrap_or(MAX_ROUNDS)
    }

    /// What to ask for in order to have this many rounds. A longer list of heaps must be cut to fit.
    pub fn settings_for(&self, rounds: usize) -> Vec<(Setting, String)> {
        let mut settings = vec![(Setting::Rounds, rounds.to_string())];
        if self.heaps.len() > rounds.max(1) {
            settings.push((Setting::Heaps, joined(&self.heaps[..rounds.max(1)], ",")));
        }
        settings
    }

    /// The details that decide whether it works with real cards.
    pub fn write_handling(&self, out: &mut dyn Text) -> io::Result<()> {
        writeln!(
            out,
            "\nDeal one card at a time, left to right, and ask which heap has their card."
        )?;
        if self.deal == Deal::FaceUp {
            writeln!(out, "Turn each heap face down before you stack them.")?;
        }
        if self.heaps.iter().any(|&heaps| !self.cards().is_multiple_of(heaps)) {
            writeln!(
                out,
                "The heaps are unequal, so keep the others in order, the leftmost highest."
            )?;
        }
        Ok(())
    }

    /// Says what has been gathered so far, if anything has.
    pub fn write_played(&self, out: &mut dyn Text) -> io::Result<()> {
        if self.played.rounds().is_empty() {
            return Ok(());
        }
        let gathers = self.played.rounds().iter().map(|round| round.gather());
        writeln!(out, "You have gathered {}.", joined(gathers, ", "))
    }

    fn shortest(&self, position: u64) -> Result<Option<Routine>, Error> {
        Ok(steer_after(&self.played, &self.heaps, self.deal, position)?)
    }
}

impl Way {
    pub(super) fn new(position: u64, routine: Option<&Routine>) -> Self {
        Self { position, gather: routine.map(phrases::heaps_above) }
    }

    pub(super) fn record(&self) -> Record {
        Record {
            position: self.position,
            nth: self.position + 1,
            rounds: self.gather.as_ref().map(Vec::len),
            gather: self.gather.as_ref().map(|heaps_above| joined(heaps_above, " ")),
        }
    }
}

/// The error for a `position` that cannot be reached in `rounds` rounds, but can in `fewest`.
pub(super) fn no_way(position: u64, rounds: usize, fewest: Option<usize>) -> Error {
    let attempt = format!("{} in {}", place(position), counted(rounds, "round"));
    let cause = format!("there is no way to bring every card to {attempt}");
    match fewest {
        Some(fewest) => Error::at(Setting::Rounds, format!("{cause}; it takes {fewest}")),
        None => Error::at(Setting::Heaps, format!("{cause}; use more heaps")),
    }
}
