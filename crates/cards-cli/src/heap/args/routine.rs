//! Which rounds. The lists of heaps and gathers each repeat, to fill the number of rounds.

use anyhow::{Result, anyhow, ensure};
use heap_trick::{Deal, Error, Gather, MAX_ROUNDS, Round, Routine};

use crate::input::{self, List};

/// A routine without its gathers.
#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Routine")]
pub struct DealArgs {
    /// How many heaps, or one count for each round
    #[arg(long, value_name = "H[,H…]", default_value = "3", value_parser = List::of(input::count))]
    pub heaps: List<u64>,
    /// How many rounds. Lists repeat to fill them
    #[arg(long, value_name = "R", value_parser = input::count)]
    rounds: Option<u64>,
    /// face-up keeps a heap in dealing order; face-down puts its last card on top
    #[arg(long, default_value_t)]
    pub deal: Deal,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Routine")]
pub struct RoutineArgs {
    #[command(flatten)]
    pub deals: DealArgs,
    /// Where the heap with the card goes: top, middle, bottom, or how many heaps go above it
    #[arg(long, value_name = "G[,G…]", default_value = "middle", value_parser = List::of(str::parse::<Gather>))]
    gather: List<Gather>,
}

impl DealArgs {
    pub fn first_heaps(&self) -> u64 {
        self.heaps.0[0]
    }

    /// `--rounds`, if it is given.
    pub fn rounds(&self) -> Result<Option<usize>> {
        let rounds = self.rounds.map(|rounds| rounds.try_into().unwrap_or(usize::MAX));
        rounds.map(|rounds| check_room(rounds, "--heaps", self.heaps.0.len())).transpose()
    }
}

impl RoutineArgs {
    /// With `--rounds` rounds; else as many as the longer list, or 3 if there is none.
    pub fn routine(&self, cards: u64) -> Result<Routine> {
        let longest = self.deals.heaps.0.len().max(self.gather.0.len());
        self.routine_of(
            cards,
            self.deals.rounds()?.unwrap_or(if longest > 1 { longest } else { 3 }),
        )
    }

    pub fn routine_of(&self, cards: u64, rounds: usize) -> Result<Routine> {
        check_room(rounds, "--heaps", self.deals.heaps.0.len())?;
        check_room(rounds, "--gather", self.gather.0.len())?;
        // With no rounds, the options must still describe one.
        let pattern: Vec<Round> =
            (0..rounds.max(1)).map(|index| self.round(index)).collect::<Result<_>>()?;
        Routine::new(cards, pattern.as_slice())?;
        Ok(Routine::repeating(cards, &pattern, rounds)?)
    }

    /// The rounds until the two lists start again together. They stop early at a gather that does
    /// not fit its heaps, and then the second value is `false`.
    pub fn pattern(&self) -> (Vec<Round>, bool) {
        let length = self.deals.heaps.0.len() * self.gather.0.len();
        let pattern: Vec<Round> = (0..length).map_while(|index| self.round(index).ok()).collect();
        let whole = pattern.len() == length;
        (pattern, whole)
    }

    fn round(&self, index: usize) -> Result<Round> {
        let (heaps, gathers) = (&self.deals.heaps.0, &self.gather.0);
        round(heaps[index % heaps.len()], gathers[index % gathers.len()], self.deals.deal)
    }
}

/// [`Round::new`], with the way out in the command's own terms.
pub fn round(heaps: u64, gather: Gather, deal: Deal) -> Result<Round> {
    Round::new(heaps, gather, deal).map_err(|error| match error {
        Error::NoMiddle(_) => {
            anyhow!("{error}; use an odd number, or --gather top, bottom or a number")
        }
        _ => error.into(),
    })
}

fn check_room(rounds: usize, option: &str, list: usize) -> Result<usize> {
    ensure!(rounds <= MAX_ROUNDS, Error::TooManyRounds(rounds));
    ensure!(
        list == 1 || list <= rounds,
        "{option} lists {list} rounds, more than the {rounds} asked for; shorten the list, or give more rounds or answers"
    );
    Ok(rounds)
}
