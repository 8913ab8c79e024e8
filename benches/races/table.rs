//! The final position of every card after three rounds with three heaps, written into a buffer.

use std::hint::black_box;

use fair_race::{Error, Race};
use heap_trick::Routine;

use crate::sizes;

/// What `fill` writes all over its buffer. No table holds it, since no deck is so long.
const FILLING: u64 = 0x0123_4567_89ab_cdef;

pub fn race() -> Result<(), Error> {
    let blank = |&cards: &u64| vec![u64::MAX; cards as usize];
    let with_formula =
        |cards: &u64| (blank(cards), Routine::classic(*cards, 3).unwrap().closed_form());
    Race::new("table", |size, _| (size as u64 / 3).max(1) * 3)
        .plain_with_set_up("each", blank, |mut table| {
            let heaps = black_box(3);
            let above = table.len() as u64 / heaps * (heaps / 2);
            let round = |position| above + position / heaps;
            table.iter_mut().zip(0..).for_each(|(slot, start)| *slot = round(round(round(start))));
            table
        })
        .contender_with_set_up("ClosedForm::fill_table", with_formula, |(mut table, formula)| {
            formula.fill_table(&mut table).unwrap();
            table
        })
        .contender_with_set_up("fill", blank, |mut table| {
            table.fill(black_box(FILLING));
            table
        })
        .compare(|plain, table| table == plain || table.iter().all(|&slot| slot == FILLING))
        .seeds(1)
        .sizes(sizes(&[999, 99_999, 999_999, 9_999_999], &[999, 999_999]))
        .run()
}
