//! Player pairs from outside. Expected values come from `plain`, or from published figures.

mod by_hand;
mod meetings;
mod plans;
mod schedule;
