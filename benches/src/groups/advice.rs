//! The best flip, from the visible numbers of a random hand in the order that they lie.

use std::hint::black_box;

use cards_core::{Goal, MAX_CARDS_TO_SEARCH, Tops, advise, advise_exhaustively, generate_cards};
use deck_types::SeededRng;
use fair_race::suite::{Case, Suite};

pub fn group(suite: &mut Suite) {
    for seed in 1..=5 {
        suite.trial(|case| enter_hand(case, 8, seed));
    }
    for cards in [4, 8, 12, 1_000, 1_000_000] {
        suite.case(&cards.to_string(), Some(cards), |case| enter_hand(case, cards, 1));
    }
}

fn enter_hand(case: Case<'_>, cards: u64, seed: u64) {
    let hand = generate_cards(cards, &mut SeededRng::new(seed)).unwrap();
    let numbers: Vec<u32> = hand.iter().map(|card| card.visible).collect();
    let hidden: Vec<u32> = hand.iter().map(|card| card.hidden).collect();
    enter(case, &numbers, &hidden);
}

fn enter<'a>(mut case: Case<'a>, numbers: &'a [u32], hidden: &[u32]) {
    let best_sure = best_sure_sum(&sort(numbers), &sort(hidden));
    let worth_flipping = worth_flipping(&sort(numbers), hidden);

    // Checking and sorting the numbers is charged to every contender.
    let tops = move || Tops::new(black_box(numbers)).unwrap();
    case.contender("scan", &best_sure, move || advise(&tops(), Goal::Sure).unwrap().sure);
    if numbers.len() as u64 <= MAX_CARDS_TO_SEARCH {
        case.contender("exhaustive", &best_sure, move || {
            advise_exhaustively(&tops(), Goal::Sure).unwrap().sure
        });
    }
    case.contender("scan-mean", &worth_flipping, move || {
        advise(&tops(), Goal::Mean).unwrap().flip.len()
    });
    case.contender("sort", &tops().visible().to_vec(), move || sort(black_box(numbers)));
    case.race();
}

fn sort(numbers: &[u32]) -> Vec<u32> {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted
}

/// Swaps the smallest tops for the smallest hidden numbers, and keeps the best total on the way.
fn best_sure_sum(tops: &[u32], hidden: &[u32]) -> u128 {
    let mut sum: u128 = tops.iter().copied().map(u128::from).sum();
    tops.iter().zip(hidden).fold(sum, |best, (&top, &under)| {
        sum = sum + u128::from(under) - u128::from(top);
        best.max(sum)
    })
}

/// How many tops are below the mean of the hidden numbers.
fn worth_flipping(tops: &[u32], hidden: &[u32]) -> usize {
    let all_hidden: u64 = hidden.iter().copied().map(u64::from).sum();
    tops.partition_point(|&top| u64::from(top) * (tops.len() as u64) < all_hidden)
}
