//! Numbers, lists, decks and hands, as people type them or as Python prints them.

mod deck;
mod error;
pub mod field;
mod hand;
pub(crate) mod lists;
pub(crate) mod numbers;
mod printed;
mod python;
mod quoted;
pub(crate) mod whole;

pub use deck::names;
pub(crate) use deck::written_name;
pub use error::Error;
pub use hand::{hand, numbers, tops};
pub use lists::words;
pub use numbers::count;
