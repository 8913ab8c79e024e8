#![doc = include_str!("../README.md")]

#[cfg(feature = "decode")]
mod decode;
mod excerpt;
mod formula;
mod name;

#[cfg(feature = "decode")]
pub use decode::{NotText, decode, encoding_of};
pub use excerpt::{QUOTE_SIGN, excerpt, listing};
pub use formula::{defuse, restore};
pub use name::{key, printable, steers_terminal};
