//! Rounds and routines in words.

use std::ops::RangeInclusive;

use heap_trick::{Deal, Gather, Round, Routine};
use user_text::listing;

use crate::text::wording::{counted, joined};

pub fn facing(deal: Deal) -> &'static str {
    match deal {
        Deal::FaceUp => "face up",
        Deal::FaceDown => "face down",
    }
}

/// `face up into 3 heaps`.
pub fn dealt(round: Round) -> String {
    format!("{} into {}", facing(round.deal()), counted(round.heaps(), "heap"))
}

/// Where the heap with the card goes: `on the bottom`.
pub fn gathered(gather: Gather) -> String {
    match gather {
        Gather::Top => "on top".into(),
        Gather::Middle => "in the middle".into(),
        Gather::Bottom => "on the bottom".into(),
        Gather::Above(heaps) => format!("under {}", counted(heaps, "other heap")),
    }
}

/// `21 cards, 3 rounds: dealt face up into 3 heaps, gathered in the middle`.
pub fn summary(routine: &Routine) -> String {
    let size = format!(
        "{}, {}",
        counted(routine.cards(), "card"),
        counted(routine.rounds().len(), "round")
    );
    match routine.rounds() {
        [first, others @ ..] if others.iter().all(|round| round == first) => {
            format!("{size}: dealt {}, gathered {}", dealt(*first), gathered(first.gather()))
        }
        [] => size,
        rounds => format!(
            "{size}: dealt {}; heaps {}; gathered {}",
            facing(rounds[0].deal()),
            listing(rounds.iter().map(|round| round.heaps().to_string())),
            listing(rounds.iter().map(|round| round.gather().to_string())),
        ),
    }
}

/// The shortest list of gathers that gives this routine: `middle`, or `top,middle`.
pub fn gather_list(routine: &Routine) -> String {
    let mut gathers: Vec<Gather> = routine.rounds().iter().map(|round| round.gather()).collect();
    if gathers.windows(2).all(|pair| pair[0] == pair[1]) {
        gathers.truncate(1);
    }
    joined(gathers, ",")
}

/// `7–13`, or just `10`.
pub fn span(positions: &RangeInclusive<u64>) -> String {
    match (positions.start(), positions.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    }
}

/// A routine's gathers as JSON has them: the heaps above the chosen one, in each round.
pub fn heaps_above(routine: &Routine) -> Vec<u64> {
    routine.rounds().iter().map(|round| round.above()).collect()
}
