//! The best sure sum, from the visible numbers of a random hand in the order that they lie.

use cards_core::{Goal, MAX_CARDS_TO_SEARCH, Tops, advise, advise_exhaustively};
use fair_race::{Error, Race};

pub fn race() -> Result<(), Error> {
    let deal = |cards, seed| crate::hand::deal(cards, seed).iter().map(|it| it.visible).collect();
    // Checking and sorting the numbers is charged to both.
    let tops = |numbers: &Vec<u32>| Tops::new(numbers).unwrap();
    Race::new("advice", deal)
        .plain("advise_exhaustively", |it| advise_exhaustively(&tops(it), Goal::Sure).unwrap().sure)
        .up_to(MAX_CARDS_TO_SEARCH as usize)
        .contender("advise", |it| advise(&tops(it), Goal::Sure).unwrap().sure)
        .judge(|numbers, &sure| sure == best_sure_sum(&tops(numbers)))
        .seeds(1)
        .sizes([4, 8, 12, 1_000, 1_000_000])
        .run()
}

/// Swaps the smallest tops for the smallest hidden numbers, and keeps the best total on the way.
fn best_sure_sum(tops: &Tops) -> u128 {
    let mut sum = tops.visible_sum();
    tops.visible().iter().zip(tops.hidden()).fold(sum, |best, (&top, &under)| {
        sum = sum + u128::from(under) - u128::from(top);
        best.max(sum)
    })
}
