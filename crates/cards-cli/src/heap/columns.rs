//! Heaps side by side, as they lie on the table, each with its top card first.

use std::io::{self, Write};

use anstyle::Style;
use heap_trick::{Card, Heaps};

use super::pack::Pack;
use crate::output::style::{CHOSEN, LINE_WIDTH, RED_SUIT, padding, paint, widest, write_wrapped};

const MOST_ROWS: u64 = 30;
/// A space, and room for a bracket on each side.
const MARGIN: usize = 3;

/// Would this pack, dealt into so many heaps, fit a screen?
pub fn fit(pack: &Pack, heaps: u64) -> bool {
    let widest_cell =
        || widest((0..pack.cards()).map(|position| pack.name_at(position))).max(2) + MARGIN;
    let columns = heaps as usize;
    pack.cards().div_ceil(heaps) <= MOST_ROWS
        && columns <= LINE_WIDTH
        && columns * widest_cell() <= LINE_WIDTH
}

/// Draws the heaps under their numbers, with the `marked` cards in brackets. Heaps that do not
/// [`fit`] are listed one after another.
pub fn draw(out: &mut dyn Write, pack: &Pack, heaps: &Heaps, marked: &[Card]) -> io::Result<()> {
    if !fit(pack, heaps.iter().len() as u64) {
        let name = |card: &Card| {
            if marked.contains(card) { format!("[{}]", pack.name(*card)) } else { pack.name(*card) }
        };
        let mut numbered = heaps.iter().zip(1u64..);
        return numbered.try_for_each(|(heap, number)| {
            write_wrapped(out, &format!("Heap {number}: "), heap.iter().map(name))
        });
    }

    let width = widest(heaps.iter().flatten().map(|&card| pack.name(card))).max(2);
    let cell = |text: &str, marked: bool| {
        let style = if text.ends_with(['♥', '♦']) { RED_SUIT } else { Style::new() };
        let shown = if marked {
            paint(CHOSEN, format!("[{text}]"))
        } else {
            format!(" {} ", paint(style, text))
        };
        format!(" {}{shown}", padding(text, width))
    };
    let mut line = |cells: String| writeln!(out, "{}", cells.trim_end());
    line((1..=heaps.iter().len()).map(|number| cell(&number.to_string(), false)).collect())?;
    line(heaps.iter().map(|_| cell(&"-".repeat(width), false)).collect())?;
    for row in 0..heaps.iter().map(<[Card]>::len).max().unwrap_or_default() {
        let cards = heaps.iter().filter_map(|heap| heap.get(row));
        line(cards.map(|card| cell(&pack.name(*card), marked.contains(card))).collect())?;
    }
    Ok(())
}
