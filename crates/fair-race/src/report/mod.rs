//! Results, and what they show: ratios, growth, tables and plots.
//!
//! A [`Race`](crate::Race) prints its own report. This module is for reading its JSON back, and for
//! writing a report of your own about a [`Suite`](crate::suite::Suite).

mod growth;
mod plot;
mod ranking;
mod ratio;
mod run;
mod table;

pub use growth::growth;
pub use plot::{Line, plot};
pub use ranking::ranking;
pub use ratio::Ratio;
pub use run::{Measurement, Run};
pub use table::{bytes, table, time};

pub(crate) use ratio::median;
pub(crate) use run::distinct;
#[cfg(test)]
pub(crate) use run::tests::run_of;
