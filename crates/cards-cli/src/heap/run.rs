//! `cards heap run` and `cards heap mrun`: the same question, with cards and without.

use std::io::{self, Write};

use anyhow::Result;
use heap_trick::{Card, Dealer, Error, Heaps, Routine, Step};
use serde::Serialize;

use super::args::{CardArgs, Others, TrickArgs};
use super::pack::Pack;
use super::{columns, phrases};
use crate::context::Context;
use crate::output::progress::Progress;
use crate::output::style::{STRONG, paint};
use crate::output::wording::place;
use crate::output::{Answer, Report};

/// Simulate the trick, and show each round
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap run
  cards heap run --faces playing --shuffle --card 7h
  cards heap run --cards 27 --gather middle,bottom,middle --deal face-down

It picks a card at random unless you give one. There are 3 rounds unless a list is longer.")]
pub struct Simulated {
    /// How to stack the heaps without the card; random needs equal heaps
    #[arg(long, value_enum, default_value_t)]
    others: Others,
    #[command(flatten)]
    trick: TrickArgs,
    #[command(flatten)]
    card: CardArgs,
}

/// Work out where the card ends, with one division and no dealing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap mrun --per-heap 4 --card AI
  cards heap mrun --cards 1000000000000000000 --rounds 40 --nth 1

It picks a card at random unless you give one. There are 3 rounds unless a list is longer.")]
pub struct Calculated {
    #[command(flatten)]
    trick: TrickArgs,
    #[command(flatten)]
    card: CardArgs,
}

impl Simulated {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        let (pack, routine) = &self.trick.set_up(context)?;
        let start = self.card.given_or_random(pack, context)?;
        let deck = pack.deck()?;
        let card = deck[start as usize];

        let on_screen = routine.rounds().iter().all(|round| columns::fit(pack, round.heaps()));
        let (mut rounds, mut decks) =
            (Vec::new(), Vec::from_iter(on_screen.then(|| deck.to_vec())));
        let progress = Progress::of("Dealing", routine.rounds().len() as u64);
        let watch = |step, gathered: &[Card]| {
            rounds.push(step);
            decks.extend(on_screen.then(|| gathered.to_vec()));
            progress.reach(rounds.len() as u64);
        };
        match self.others {
            Others::InOrder => _ = Dealer::new().simulate(routine, &deck, &card, watch)?,
            Others::Random => step_by_step(routine, deck.to_vec(), card, context, watch)?,
        }
        drop(progress);

        let deals = decks
            .iter()
            .zip(routine.rounds())
            .map(|(deck, round)| Heaps::deal(deck, round.heaps(), round.deal()));
        context.show(&Performance {
            card: pack.name(card),
            start,
            position: rounds.last().map_or(start, |step| step.position),
            rounds,
            stage: Stage { pack, routine, card, heaps: deals.collect::<Result<_, _>>()? },
            closed_form: routine.closed_form().position(start)?,
        })
    }
}

/// The plain simulation, which can stop between the deal and the gather to draw lots.
fn step_by_step(
    routine: &Routine,
    mut deck: Vec<Card>,
    card: Card,
    context: &mut Context,
    mut watch: impl FnMut(Step, &[Card]),
) -> Result<()> {
    for round in routine.rounds() {
        let (heaps, heap);
        heaps = Heaps::deal(&deck, round.heaps(), round.deal())?;
        (heap, deck) = Others::Random.gather(&heaps, card, round.gather(), context)?;
        let position =
            deck.iter().position(|&other| other == card).ok_or(Error::NoSuchCard(card))?;
        watch(Step { heap, position: position as u64 }, &deck);
    }
    Ok(())
}

impl Calculated {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        let (pack, routine) = self.trick.set_up(context)?;
        let start = self.card.given_or_random(&pack, context)?;
        let card = pack.is_named().then(|| pack.name_at(start));
        context.show(&Calculation { card, start, position: routine.closed_form().position(start)? })
    }
}

#[derive(Serialize)]
struct Performance<'a> {
    card: String,
    start: u64,
    position: u64,
    rounds: Vec<Step>,
    #[serde(skip)]
    closed_form: u64,
    #[serde(skip)]
    stage: Stage<'a>,
}

/// What the text needs in order to show the rounds.
struct Stage<'a> {
    pack: &'a Pack,
    routine: &'a Routine,
    card: Card,
    /// Those of each round, or none if they do not fit a screen.
    heaps: Vec<Heaps>,
}

impl Report for Performance<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { card, stage, .. } = self;
        writeln!(out, "{}.", phrases::summary(stage.routine))?;
        writeln!(out, "The spectator picks {card}, at {}.\n", place(self.start))?;
        for (index, (step, &round)) in self.rounds.iter().zip(stage.routine.rounds()).enumerate() {
            let title = paint(STRONG, format!("Round {}", index + 1));
            let (heap, gathered, now) = (step.heap, phrases::gathered(round), place(step.position));
            if let Some(heaps) = stage.heaps.get(index) {
                writeln!(out, "{title}")?;
                columns::draw(out, stage.pack, heaps, &[stage.card])?;
                writeln!(out, "Heap {heap} goes {gathered}, which brings {card} to {now}.\n")?;
            } else {
                let gap = if index + 1 == self.rounds.len() { "\n" } else { "" };
                writeln!(out, "{title}: heap {heap} goes {gathered}; {now}.{gap}")?;
            }
        }
        let (simulated, calculated) = (place(self.position), place(self.closed_form));
        writeln!(out, "{:width$}   Closed form", "Simulated", width = simulated.len())?;
        writeln!(out, "{}   {}", paint(STRONG, simulated), paint(STRONG, calculated))
    }
}

#[derive(Serialize)]
struct Calculation {
    card: Option<String>,
    start: u64,
    position: u64,
}

impl Report for Calculation {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "{} starts at {}",
            self.card.as_deref().unwrap_or("The card"),
            place(self.start)
        )?;
        writeln!(out, "and ends at {}.", place(self.position))
    }
}
