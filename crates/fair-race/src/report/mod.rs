//! Results, and what they show: ratios, growth, tables and plots.
//!
//! A [`Race`](crate::Race) prints its own report. This module is for reading its JSON back, and for
//! writing a report of your own.

mod growth;
mod measurement;
mod plot;
mod ranking;
mod ratio;
mod run;
mod table;

pub use growth::growth;
pub use measurement::Measurement;
pub use plot::{Line, plot};
pub use ranking::ranking;
pub use ratio::Ratio;
pub use run::Run;
pub use table::{bytes, figure, table, time};

pub(crate) use measurement::sum_up;
pub(crate) use ratio::median;
