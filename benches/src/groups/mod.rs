//! The groups, in the order of the report.

mod advice;
mod cardlab;
mod gibonacci;
mod hand;
mod heap;
mod nights;
mod pairs;
mod reading;
mod table;

use fair_race::suite::Suite;

/// A group's name, and the function that enters its cases.
type Group = (&'static str, fn(&mut Suite));

pub const GROUPS: &[Group] = &[
    ("heap", heap::group),
    ("table", table::group),
    ("hand", hand::group),
    ("advice", advice::group),
    ("gibonacci", gibonacci::group),
    ("pairs", pairs::group),
    ("reading", reading::group),
    ("nights", nights::group),
    ("cardlab", cardlab::group),
];
