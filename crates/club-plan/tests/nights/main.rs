//! Club nights from outside. Expected values come from `by_hand`, or from arithmetic.

mod by_hand;
mod evenings;
mod fairness;
mod mixing;
mod refusals;
mod seasons;
mod singles;
