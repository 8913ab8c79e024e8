#![doc = include_str!("../README.md")]

#[cfg(feature = "decode")]
mod decode;
#[cfg(feature = "decode")]
mod detect;
mod excerpt;
mod formula;
mod name;

#[cfg(feature = "decode")]
pub use decode::{DecodeError, decode, decode_as};
pub use excerpt::{QUOTE_SIGN, excerpt, listing};
pub use formula::{defuse, restore};
pub use name::{key, printable, steers_terminal};
