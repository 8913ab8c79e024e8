//! `cards heap check`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use heap_trick::{Fewest, MAX_ROUNDS, Routine, fewest_rounds};
use serde::Serialize;

use super::args::TrickArgs;
use super::pack::Pack;
use super::{phrases, picture};
use crate::context::Context;
use crate::output::style::{BAD, GOOD, paint, widest};
use crate::output::wording::{counted, joined, place};
use crate::output::{Answer, Report, write_whole};

/// How far to look for another deck size, each way.
const NEARBY: u16 = 100;

/// Say whether every card ends in one place, and why. Exit 1 if not
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap check
  cards heap check --cards 36 --rounds 5
  cards heap check --svg paths.svg")]
pub struct Args {
    /// Also draw every card's path through the rounds
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    trick: TrickArgs,
}

#[derive(Serialize)]
struct Verdict<'a> {
    works: bool,
    first: u64,
    last: u64,
    min_rounds: Option<usize>,
    #[serde(skip)]
    reasons: Reasons<'a>,
}

struct Reasons<'a> {
    pack: &'a Pack,
    routine: &'a Routine,
    /// Where the top and the bottom card end.
    ends: [u64; 2],
    /// The positions that more rounds never merge, if that is why they do not help.
    stuck: Option<RangeInclusive<u64>>,
    /// The same deals with gathers that work, if they need fewer rounds than these gathers do.
    regathered: Option<Routine>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        let (pack, routine) = &self.trick.set_up(context)?;
        let (pattern, repeats) = self.trick.routine.pattern();
        let (min_rounds, stuck) = match fewest_rounds(routine.cards(), &pattern)? {
            Fewest::Rounds(rounds) => {
                (Some(rounds).filter(|_| repeats || rounds <= pattern.len()), None)
            }
            Fewest::Never(range) => (None, Some(range).filter(|_| repeats)),
        };
        if let Some(path) = &self.svg {
            ensure!(path != "-", "--svg needs a file, as standard output is for the report");
            write_whole(path, &picture::draw(pack, routine)?)?;
        }

        let (first, last) = routine.final_range().into_inner();
        let ends = [routine.trace(0)?.position(), routine.trace(routine.cards() - 1)?.position()];
        let too_many = min_rounds.unwrap_or(usize::MAX).min(MAX_ROUNDS + 1);
        let regathered = (routine.rounds().len()..too_many).find_map(|rounds| {
            Routine::repeating(routine.cards(), &pattern, rounds).ok()?.regathered()
        });
        let reasons = Reasons { pack, routine, ends, stuck, regathered };
        context.show(&Verdict { works: routine.works(), first, last, min_rounds, reasons })
    }
}

impl Report for Verdict<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}.\n", phrases::summary(self.reasons.routine))?;
        draw_narrowing(out, self.reasons.routine)?;
        if !self.works {
            return self.write_failure(out);
        }
        writeln!(out, "{} every card ends at {}.", paint(GOOD, "It works:"), place(self.first))?;
        self.min_rounds
            .map_or(Ok(()), |fewest| writeln!(out, "It needs {}.", counted(fewest, "round")))
    }

    fn answer(&self) -> Answer {
        self.works.into()
    }
}

impl Verdict<'_> {
    fn write_failure(&self, out: &mut dyn Write) -> io::Result<()> {
        let Reasons { pack, routine, ends, stuck, regathered } = &self.reasons;
        let named = |start| {
            if pack.is_named() { format!(", {},", pack.name_at(start)) } else { String::new() }
        };
        writeln!(
            out,
            "{} the top card{} ends at {},",
            paint(BAD, "It fails:"),
            named(0),
            place(ends[0])
        )?;
        writeln!(out, "but the bottom card{} at {}.\n", named(pack.cards() - 1), place(ends[1]))?;

        match (self.min_rounds, stuck) {
            (Some(rounds), _) if rounds <= MAX_ROUNDS => {
                writeln!(out, "More rounds     --rounds {rounds}")
            }
            (Some(rounds), _) => {
                writeln!(out, "More rounds     {rounds}, past the limit of {MAX_ROUNDS}")
            }
            (None, Some(stuck)) => writeln!(
                out,
                "More rounds     never: further rounds send positions {} onto themselves",
                span(stuck)
            ),
            (None, None) => {
                writeln!(out, "More rounds     never: a later gather would not fit its heaps")
            }
        }?;
        match regathered {
            Some(other) => {
                let (rounds, gather) = (other.rounds().len(), phrases::gather_option(other));
                writeln!(out, "Another gather  --rounds {rounds} --gather {gather}")
            }
            None => {
                writeln!(out, "Another gather  none: so few answers cannot tell the cards apart")
            }
        }?;
        let (smaller, larger) = routine.nearest_working_decks(NEARBY);
        match joined(smaller.into_iter().chain(larger), " or --cards ").as_str() {
            "" => writeln!(out, "Another deck    none within {NEARBY} cards"),
            sizes => writeln!(out, "Another deck    --cards {sizes}"),
        }
    }
}

/// A strip of the deck for each round, filled where the card can be.
fn draw_narrowing(out: &mut dyn Write, routine: &Routine) -> io::Result<()> {
    const LONGEST_STRIP: u64 = 54;
    let (cards, cells) = (routine.cards(), routine.cards().min(LONGEST_STRIP));
    let cell_of =
        |position: &u64| (u128::from(*position) * u128::from(cells) / u128::from(cards)) as u64;
    let ranges: Vec<_> = [0..=cards - 1].into_iter().chain(routine.ranges()).collect();
    let label = |round: usize| {
        if round == 0 { "At the start".into() } else { format!("After round {round}") }
    };
    let width = widest((0..ranges.len()).map(label));

    writeln!(out, "The positions where the card can be, from the top of the deck:")?;
    for (round, range) in ranges.iter().enumerate() {
        let filled = cell_of(range.start())..=cell_of(range.end());
        let strip: String =
            (0..cells).map(|cell| if filled.contains(&cell) { '█' } else { '·' }).collect();
        writeln!(out, "{:width$}  {strip}  {}", label(round), span(range))?;
    }
    writeln!(out)
}

fn span(range: &RangeInclusive<u64>) -> String {
    match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    }
}
