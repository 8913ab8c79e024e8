#![doc = include_str!("../README.md")]

mod context;
mod dialogue;
mod error;
pub mod gibonacci;
pub mod hand;
pub mod heap;
mod json;
mod listing;
pub mod pairs;
pub mod parse;
pub mod prose;
mod records;
mod report;
mod setting;
pub mod text;

pub use context::{Context, Progress};
pub use dialogue::{Dialogue, Question};
pub use error::Error;
pub use json::write_json;
pub use listing::{Listing, MAX_ROWS};
pub use records::write_records;
pub use report::{Report, Table};
pub use setting::Setting;
