//! Users' text: decoding it, telling when two names are the same, and showing it safely in a
//! message, on a terminal or in a spreadsheet.

mod decode;
mod detect;
mod encode;
mod excerpt;
mod formula;
mod name;

pub(crate) use decode::decode_as;
pub use decode::{DecodeError, decode};
pub(crate) use encode::Form;
pub use excerpt::{excerpt, listing};
pub use formula::{defuse, restore};
pub use name::{key, printable, steers_terminal};
