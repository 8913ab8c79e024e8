//! `cards heap steer`: instructions for one target, or a crib sheet for all.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use heap_trick::{Deal, Error, Gather, MAX_ROUNDS, Routine};
use serde::{Serialize, Serializer};

use super::args::{DealArgs, DeckArgs, position_of_nth};
use super::phrases;
use crate::context::Context;
use crate::input;
use crate::output::wording::{counted, joined, ordinal, place};
use crate::output::{Answer, Csv, Listing, MAX_ROWS, Report, write_records};

/// Find the fewest rounds that bring any card to a chosen place. Exit 1 if there is no way
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true), after_help = "\
Examples:
  cards heap steer --cards 27 --nth 17
  cards heap steer --cards 52 --heaps 4,13 --nth 20
  cards heap steer --all --rounds 3

With --rounds R, it finds a way in exactly R rounds.")]
pub struct Args {
    /// Bring the card to this position, counting from 0 at the top
    #[arg(long, value_name = "P", value_parser = input::count, group = "target")]
    position: Option<u64>,
    /// Make it the Kth card from the top, counting from 1
    #[arg(long, value_name = "K", value_parser = input::count, group = "target")]
    nth: Option<u64>,
    /// Print a crib sheet for every place
    #[arg(long, group = "target")]
    all: bool,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    deals: DealArgs,
}

/// A deck and its deals, waiting for a target.
pub struct Steering<'a> {
    cards: u64,
    heaps: &'a [u64],
    deal: Deal,
    rounds: Option<usize>,
}

impl<'a> Steering<'a> {
    pub fn new(cards: u64, deals: &'a DealArgs) -> Result<Self> {
        Ok(Self { cards, heaps: &deals.heaps.0, deal: deals.deal, rounds: deals.rounds()? })
    }

    pub fn to(&self, position: u64) -> Result<Option<Routine>, Error> {
        match self.rounds {
            Some(rounds) => {
                heap_trick::steer_in(self.cards, self.heaps, self.deal, position, rounds)
            }
            None => self.shortest(position),
        }
    }

    fn shortest(&self, position: u64) -> Result<Option<Routine>, Error> {
        heap_trick::steer(self.cards, self.heaps, self.deal, position)
    }

    pub fn why_not(&self, position: u64) -> String {
        let rounds = self
            .rounds
            .map_or(format!("{MAX_ROUNDS} rounds or fewer"), |rounds| counted(rounds, "round"));
        let way_out = match self.shortest(position) {
            Ok(Some(routine)) => format!("use --rounds {}", routine.rounds().len()),
            _ => "use more heaps".into(),
        };
        format!("no way to bring every card to {} in {rounds}; {way_out}", place(position))
    }
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Answer> {
        let cards = self.deck.in_order(self.deals.first_heaps())?.cards();
        let steering = &Steering::new(cards, &self.deals)?;
        if let Some(position) =
            self.nth.map(|nth| position_of_nth(nth, cards)).transpose()?.or(self.position)
        {
            let plan = Plan { position, gather: steering.to(position)? };
            return context.show_table(&Instructions { plan, steering }, self.csv);
        }
        ensure!(
            cards <= MAX_ROWS,
            "a crib sheet for {cards} cards is past the limit of {MAX_ROWS} rows"
        );
        // Whatever can be wrong is wrong for the first row too, so check before printing any.
        steering.to(0)?;
        let plans = Listing::new(cards, |position| Plan {
            position,
            gather: steering.to(position).unwrap_or_default(),
        });
        context.show_table(&CribSheet { plans, steering }, self.csv)
    }
}

#[derive(Serialize)]
struct Plan {
    position: u64,
    #[serde(serialize_with = "heaps_above")]
    gather: Option<Routine>,
}

#[expect(clippy::ref_option, reason = "serde passes a reference to the field")]
fn heaps_above<S: Serializer>(routine: &Option<Routine>, serializer: S) -> Result<S::Ok, S::Error> {
    routine.as_ref().map(aboves).serialize(serializer)
}

fn aboves(routine: &Routine) -> Vec<u64> {
    routine.rounds().iter().map(|round| round.above()).collect()
}

impl Plan {
    fn record(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct Record {
            position: u64,
            nth: u64,
            rounds: Option<usize>,
            gather: Option<String>,
        }
        let gather = self.gather.as_ref().map(aboves);
        let (rounds, gather) =
            (gather.as_ref().map(Vec::len), gather.map(|aboves| joined(aboves, " ")));
        Record { position: self.position, nth: self.position + 1, rounds, gather }
    }
}

#[derive(Serialize)]
struct Instructions<'a> {
    #[serde(flatten)]
    plan: Plan,
    #[serde(skip)]
    steering: &'a Steering<'a>,
}

impl Report for Instructions<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(routine) = &self.plan.gather else {
            return writeln!(out, "There is {}.", self.steering.why_not(self.plan.position));
        };
        let (cards, rounds) =
            (counted(routine.cards(), "card"), counted(routine.rounds().len(), "round"));
        writeln!(out, "To bring any of {cards} to {}, in {rounds}:\n", place(self.plan.position))?;
        for (&round, number) in routine.rounds().iter().zip(1..) {
            writeln!(
                out,
                "{number:2}. Deal {}; put their heap {}.",
                phrases::dealt(round),
                phrases::gathered(round)
            )?;
        }
        write_handling(out, self.steering)
    }

    fn answer(&self) -> Answer {
        self.plan.gather.is_some().into()
    }
}

impl Csv for Instructions<'_> {
    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write_records(out, [self.plan.record()].into_iter())
    }
}

#[derive(Serialize)]
struct CribSheet<'a> {
    plans: Listing<'a, Plan>,
    #[serde(skip)]
    steering: &'a Steering<'a>,
}

impl Report for CribSheet<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Steering { cards, heaps, deal, .. } = *self.steering;
        writeln!(
            out,
            "{}, dealt {} into {} heaps.",
            counted(cards, "card"),
            phrases::facing(deal),
            joined(heaps, ", then ")
        )?;
        writeln!(
            out,
            "Put their heap on (T)op, in the (M)iddle, on the (B)ottom, or under so many.\n"
        )?;
        let width = ordinal(cards).len().max("Place".len());
        writeln!(out, "{:>width$}  Position  Round by round", "Place")?;
        for Plan { position, gather } in self.plans.rows() {
            let moves = gather.map_or("no way".into(), |routine| {
                joined(routine.rounds().iter().map(|round| initial(round.gather())), " ")
            });
            writeln!(out, "{:>width$}  {position:8}  {moves}", ordinal(position + 1))?;
        }
        write_handling(out, self.steering)
    }
}

impl Csv for CribSheet<'_> {
    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write_records(out, self.plans.rows().map(|plan| plan.record()))
    }
}

fn initial(gather: Gather) -> String {
    match gather {
        Gather::Top => "T".into(),
        Gather::Middle => "M".into(),
        Gather::Bottom => "B".into(),
        Gather::Above(heaps) => heaps.to_string(),
    }
}

/// The details that decide whether it works with real cards.
fn write_handling(out: &mut dyn Write, steering: &Steering<'_>) -> io::Result<()> {
    writeln!(out, "\nDeal one card at a time, left to right, and ask which heap has their card.")?;
    if steering.deal == Deal::FaceUp {
        writeln!(out, "Turn each heap face down before you stack them.")?;
    }
    if steering.heaps.iter().any(|&heaps| !steering.cards.is_multiple_of(heaps)) {
        writeln!(out, "The heaps are unequal, so keep the others in order, the leftmost highest.")?;
    }
    Ok(())
}
