//! The seven lessons. Each file lists the facts that its lesson checks, and then how.

mod contract;
mod facts;
mod interface;
mod invariant;
mod inversion;
mod puzzle;
mod rules;
mod secrets;

use crate::lesson::Lesson;

pub const LESSONS: &[Lesson] = &[
    rules::LESSON,
    secrets::LESSON,
    invariant::LESSON,
    interface::LESSON,
    contract::LESSON,
    inversion::LESSON,
    puzzle::LESSON,
];

pub fn find(number: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.number() == number)
}
