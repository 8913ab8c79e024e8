//! Whether the trick works, why, and what would mend it.

use std::io;
use std::ops::RangeInclusive;

use heap_trick::{Diagnosis, Fewest, MAX_LAID_OUT, MAX_ROUNDS, NEARBY_CARDS, Pattern, Routine};
use serde::Serialize;

use super::named_deck::{MAX_CARDS_SHOWN, NamedDeck};
use super::request::Trick;
use super::{phrases, picture};
use crate::context::Context;
use crate::error::Error;
use crate::report::Report;
use crate::setting::Setting;
use crate::text::layout::{padding, widest};
use crate::text::wording::{counted, place};
use crate::text::{Part, Style, Text};

/// A request to check whether a trick brings every card to the same place.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CheckRequest {
    /// The deck and the rounds.
    pub trick: Trick,
    /// Whether to draw every card's path through the rounds, as SVG.
    pub draw: bool,
    /// Suggest only other decks that deal into equal heaps.
    pub equal_heaps: bool,
}

/// A report on whether a trick brings every card to the same place, with remedies if it does not.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether every card ends in the same place.
    pub works: bool,
    /// The lowest position at which a card can end.
    pub first: u64,
    /// The highest position at which a card can end.
    pub last: u64,
    /// The fewest rounds after which every card is in one place, if any number will do.
    pub min_rounds: Option<usize>,
    /// The changes that would make the trick work.
    pub remedies: Remedies,
    /// The positions that further rounds never merge, if that is why they do not help.
    pub stuck: Option<RangeInclusive<u64>>,
    /// Where the card can be at the start, and after each round.
    ranges: Vec<RangeInclusive<u64>>,
    /// Where the top card ends.
    pub top: Path,
    /// Where the bottom card ends.
    pub bottom: Path,
    /// The rounds that were checked.
    pub routine: Routine,
}

/// Changes to a trick that fails. Each makes it work, with the rest of the request left as it was.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Remedies {
    /// The nearest sizes of deck on which the same rounds work.
    pub cards: Vec<u64>,
    /// Other gathers that work, as the heaps above the chosen one in each round.
    pub gather: Option<Vec<u64>>,
    /// The whole routine with those other gathers.
    pub routine: Option<Routine>,
}

/// A card, and where it ends.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Path {
    /// The card's name, or `None` in a deck that is too large to have names.
    pub card: Option<String>,
    /// The card's position after the last round, counted from 0 at the top.
    pub position: u64,
}

impl CheckRequest {
    /// Checks the trick. Returns the verdict, and the picture as SVG if `draw` is set.
    ///
    /// # Errors
    /// Fails if the deck or the rounds are not valid, or if the deck is too large to draw.
    pub fn answer(&self, context: &mut Context) -> Result<(Verdict, Option<String>), Error> {
        let (deck, routine) = self.trick.set_up(context)?;
        let picture =
            if self.draw { Some(picture::draw(&deck.names_to_show()?, &routine)?) } else { None };
        let pattern = self.trick.routine.pattern()?;
        let mut diagnosis = pattern.diagnose(deck.cards(), routine.rounds().len())?;
        if self.equal_heaps && !routine.works() {
            diagnosis.other_decks = decks_with_equal_heaps(&pattern, &routine);
        }
        diagnosis.other_decks.retain(|&cards| cards <= self.most_cards(&deck));
        Ok((Verdict::new(diagnosis, &deck), picture))
    }

    /// The largest deck that this request would accept.
    fn most_cards(&self, deck: &NamedDeck) -> u64 {
        let mut most = deck.capacity();
        if self.trick.deck.shuffle {
            most = most.min(MAX_LAID_OUT);
        }
        if self.draw {
            most = most.min(MAX_CARDS_SHOWN);
        }
        most
    }
}

/// The nearest smaller and larger decks that deal into equal heaps, and on which the rounds work.
fn decks_with_equal_heaps(pattern: &Pattern, routine: &Routine) -> Vec<u64> {
    let rounds = routine.rounds();
    let will_do = |&cards: &u64| {
        rounds.iter().all(|round| cards.is_multiple_of(round.heaps()))
            && pattern.routine(cards, rounds.len()).is_ok_and(|other| other.works())
    };
    let cards = routine.cards();
    let nearby = u64::from(NEARBY_CARDS);
    let smaller = (cards.saturating_sub(nearby)..cards).rev().find(will_do);
    let larger = (cards + 1..=cards + nearby).find(will_do);
    smaller.into_iter().chain(larger).collect()
}

impl Verdict {
    fn new(diagnosis: Diagnosis, deck: &NamedDeck) -> Self {
        let routine = diagnosis.routine;
        let bottom = deck.cards() - 1;
        let mut ranges = vec![0..=bottom];
        ranges.extend(routine.ranges());
        let (min_rounds, stuck) = match diagnosis.rounds_needed {
            Some(Fewest::Rounds(rounds)) => (Some(rounds), None),
            Some(Fewest::Never(positions)) => (None, Some(positions)),
            None => (None, None),
        };
        Self {
            works: routine.works(),
            first: *routine.final_range().start(),
            last: *routine.final_range().end(),
            min_rounds,
            remedies: Remedies {
                cards: diagnosis.other_decks,
                gather: diagnosis.other_gathers.as_ref().map(phrases::heaps_above),
                routine: diagnosis.other_gathers,
            },
            stuck,
            ranges,
            top: Path { card: deck.name_if_any(0), position: diagnosis.top_ends_at },
            bottom: Path { card: deck.name_if_any(bottom), position: diagnosis.bottom_ends_at },
            routine,
        }
    }

    /// The positions where the card can be: first at the start, and then after each round.
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.ranges
    }

    /// A strip of the deck for each round, filled where the card can be.
    fn draw_narrowing(&self, out: &mut dyn Text) -> io::Result<()> {
        const LONGEST_STRIP: u64 = 54;
        let cards = self.routine.cards();
        let cells = cards.min(LONGEST_STRIP);
        let cell_of =
            |position: u64| (u128::from(position) * u128::from(cells) / u128::from(cards)) as u64;
        let label = |round: usize| {
            if round == 0 { "At the start".into() } else { format!("After round {round}") }
        };
        let width = widest((0..self.ranges.len()).map(label));

        writeln!(out, "The positions where the card can be, from the top of the deck:")?;
        for (round, range) in self.ranges.iter().enumerate() {
            let filled = cell_of(*range.start())..=cell_of(*range.end());
            let strip: String =
                (0..cells).map(|cell| if filled.contains(&cell) { '█' } else { '·' }).collect();
            writeln!(out, "{:width$}  {strip}  {}", label(round), phrases::span(range))?;
        }
        writeln!(out)
    }

    fn write_failure(&self, out: &mut dyn Text) -> io::Result<()> {
        let named =
            |path: &Path| path.card.as_ref().map(|card| format!(", {card},")).unwrap_or_default();
        out.put(Style::Bad, "It fails:")?;
        writeln!(out, " the top card{} ends at {},", named(&self.top), place(self.top.position))?;
        writeln!(
            out,
            "but the bottom card{} at {}.",
            named(&self.bottom),
            place(self.bottom.position)
        )?;

        out.begin(Part::Remedies);
        start_remedy(out, "More rounds")?;
        self.write_more_rounds(out)?;
        start_remedy(out, "Another gather")?;
        self.write_other_gathers(out)?;
        start_remedy(out, "Another deck")?;
        self.write_other_decks(out)?;
        writeln!(out)
    }

    fn write_more_rounds(&self, out: &mut dyn Text) -> io::Result<()> {
        match (self.min_rounds, &self.stuck) {
            (Some(rounds), _) if rounds <= MAX_ROUNDS => {
                out.suggest(&[(Setting::Rounds, rounds.to_string())])
            }
            (Some(rounds), _) => write!(out, "{rounds}, past the limit of {MAX_ROUNDS}"),
            (None, Some(stuck)) => {
                let positions = phrases::span(stuck);
                write!(out, "never: further rounds send positions {positions} onto themselves")
            }
            (None, None) => write!(out, "never: a later gather would not fit its heaps"),
        }
    }

    fn write_other_gathers(&self, out: &mut dyn Text) -> io::Result<()> {
        let Some(other) = &self.remedies.routine else {
            return write!(out, "none: so few rounds cannot tell the cards apart");
        };
        out.suggest(&[
            (Setting::Rounds, other.rounds().len().to_string()),
            (Setting::Gather, phrases::gather_list(other)),
        ])
    }

    fn write_other_decks(&self, out: &mut dyn Text) -> io::Result<()> {
        if self.remedies.cards.is_empty() {
            let fewest = self.routine.cards().saturating_sub(NEARBY_CARDS.into()).max(1);
            let most = self.routine.cards() + u64::from(NEARBY_CARDS);
            return write!(out, "none found from {fewest} to {most} cards");
        }
        for (index, cards) in self.remedies.cards.iter().enumerate() {
            if index > 0 {
                write!(out, " or ")?;
            }
            out.suggest(&[(Setting::Cards, cards.to_string())])?;
        }
        Ok(())
    }
}

fn start_remedy(out: &mut dyn Text, label: &str) -> io::Result<()> {
    const LABEL_WIDTH: usize = 16;
    writeln!(out)?;
    out.put(Style::Strong, label)?;
    write!(out, "{}", padding(label, LABEL_WIDTH))
}

impl Report for Verdict {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        out.begin(Part::Summary);
        writeln!(out, "{}.\n", phrases::summary(&self.routine))?;
        out.begin(Part::Figure);
        self.draw_narrowing(out)?;
        out.begin(Part::Answer);
        if !self.works {
            return self.write_failure(out);
        }
        out.put(Style::Good, "It works:")?;
        writeln!(out, " every card ends at {}.", place(self.first))?;
        if let Some(fewest) = self.min_rounds {
            writeln!(out, "It needs {}.", counted(fewest, "round"))?;
        }
        Ok(())
    }

    fn is_yes(&self) -> bool {
        self.works
    }
}
