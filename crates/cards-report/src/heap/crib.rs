//! A crib sheet for every place, and the rule that saves learning it.

use std::io;

use heap_trick::{DigitRule, Gather, Round};
use serde::Serialize;

use super::phrases;
use super::steering::{SteerRequest, Steering, Way};
use crate::context::Context;
use crate::error::Error;
use crate::listing::{Listing, MAX_ROWS};
use crate::records::write_records;
use crate::report::{Report, Table};
use crate::setting::Setting;
use crate::text::layout::write_heading;
use crate::text::wording::{counted, joined, ordinal};
use crate::text::{Part, Text};

/// A report of the gathers that bring a card to each place in the deck.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct CribSheet {
    /// A row for each position, from the top.
    pub plans: Listing<CribRow>,
    /// The rule by digits, if the deck is the product of its heap counts.
    rule: Option<Rule>,
    /// If the deck has no rule to do in your head, the heap counts that would give it one.
    pub handy_heaps: Option<Vec<u64>>,
    #[serde(flatten)]
    steering: Steering,
    /// Whether the deck belongs to a trick whose own rounds and gathers must suit any new heaps.
    #[serde(skip)]
    is_for_trick: bool,
}

/// One row of a [`CribSheet`].
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct CribRow {
    /// The position, and the gathers that reach it.
    #[serde(flatten)]
    pub way: Way,
    /// Those gathers in brief, such as `M B 2`, or `None` if there is no way.
    pub initials: Option<String>,
}

/// A step for each round, worked through for one target.
#[derive(Debug, Serialize)]
struct Rule {
    example_position: u64,
    rounds: Vec<RuleRound>,
}

#[derive(Debug, Serialize)]
struct RuleRound {
    heaps: u64,
    /// Does the digit count the heaps below the chosen one, and not those above?
    counts_below: bool,
    example_digit: u64,
}

/// Finds the gathers for every place in the deck.
///
/// # Errors
/// Fails if the deck, the heaps or the rounds played are not valid, or if the deck is too large to list.
pub fn crib_sheet(request: &SteerRequest, context: &Context) -> Result<CribSheet, Error> {
    let steering = Steering::new(request)?;
    let cards = steering.cards();
    if cards > MAX_ROWS {
        // One place can be steered to in a deck of any size.
        let cause = format!("a crib sheet for {cards} cards is past the limit of {MAX_ROWS} rows");
        return Err(Error::at(Setting::Nth, format!("{cause}; name one place")));
    }
    let from_the_start = request.after.is_empty();
    let rule = DigitRule::new(cards, &request.heaps, request.deal).filter(|_| from_the_start);
    let handy_heaps = DigitRule::handy_heaps(cards).filter(|_| from_the_start && rule.is_none());
    let rule = rule.filter(|rule| request.rounds.is_none_or(|rounds| rounds == rule.heaps().len()));

    let for_rows = steering.clone();
    let plans = Listing::new(cards, context, move |position| {
        let routine = for_rows.to(position).unwrap_or_default();
        CribRow {
            way: Way::new(position, routine.as_ref()),
            initials: routine.map(|routine| joined(routine.rounds().iter().map(initial), " ")),
        }
    });
    let rule = rule.map(|rule| Rule::new(&rule, cards * 5 / 8)).transpose()?;
    Ok(CribSheet { plans, rule, handy_heaps, steering, is_for_trick: request.is_for_trick })
}

fn initial(round: &Round) -> String {
    match round.gather() {
        Gather::Top => "T".into(),
        Gather::Middle => "M".into(),
        Gather::Bottom => "B".into(),
        Gather::Above(heaps) => heaps.to_string(),
    }
}

impl Rule {
    fn new(rule: &DigitRule, example_position: u64) -> Result<Self, Error> {
        let digits = rule.digits(example_position)?;
        let counts_below = rule.counts_below();
        let mut rounds = Vec::new();
        for (index, &heaps) in rule.heaps().iter().enumerate() {
            rounds.push(RuleRound {
                heaps,
                counts_below: counts_below[index],
                example_digit: digits[index],
            });
        }
        Ok(Self { example_position, rounds })
    }

    fn write(&self, out: &mut dyn Text) -> io::Result<()> {
        writeln!(out)?;
        write_heading(out, "The rule, to do it in your head")?;
        writeln!(out, "Take 1 from their number. Each time you divide, go on with the quotient.")?;
        let mut example = Vec::new();
        for (round, number) in self.rounds.iter().zip(1..) {
            let side = if round.counts_below { "below" } else { "above" };
            writeln!(
                out,
                "{number:2}. Divide by {}. The remainder is how many heaps go {side} theirs.",
                round.heaps
            )?;
            example.push(format!("{} {side}", round.example_digit));
        }
        let position = self.example_position;
        writeln!(
            out,
            "For the {} card, {position} gives {}.",
            ordinal(position + 1),
            example.join(", ")
        )
    }
}

impl Report for CribSheet {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let cards = self.steering.cards();
        let facing = phrases::facing(self.steering.deal);
        let heaps = joined(&self.steering.heaps, ", then ");
        writeln!(
            out,
            "{}, dealt {facing} into {}.",
            counted(cards, "card"),
            counted(heaps, "heap")
        )?;
        self.steering.write_played(out)?;
        writeln!(
            out,
            "Put their heap on (T)op, in the (M)iddle, on the (B)ottom, or under so many.\n"
        )?;

        out.begin(Part::Figure);
        let width = ordinal(cards).len().max("Place".len());
        writeln!(out, "{:>width$}  Position  Round by round", "Place")?;
        for CribRow { way: Way { position, .. }, initials } in self.plans.rows() {
            let moves = match initials.as_deref() {
                None => "no way",
                Some("") => "already there",
                Some(initials) => initials,
            };
            writeln!(out, "{:>width$}  {position:8}  {moves}", ordinal(position + 1))?;
        }
        out.begin(Part::Notes);
        self.steering.write_handling(out)?;

        if let Some(rule) = &self.rule {
            rule.write(out)?;
        }
        if let Some(heaps) = &self.handy_heaps {
            write!(out, "\nFor a rule that you can do in your head, use ")?;
            let mut settings =
                vec![(Setting::Cards, cards.to_string()), (Setting::Heaps, joined(heaps, ","))];
            if self.is_for_trick || self.steering.rounds.is_some() {
                settings.push((Setting::Rounds, heaps.len().to_string()));
            }
            if self.is_for_trick {
                // Any number of heaps has a top one, but an even number has no middle one.
                settings.push((Setting::Gather, "top".into()));
            }
            out.suggest(&settings)?;
            writeln!(out, ".")?;
        }
        Ok(())
    }
}

impl Table for CribSheet {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        write_records(out, self.plans.rows().map(|row| row.way.record()))
    }
}
