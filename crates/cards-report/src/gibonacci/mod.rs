//! Gibonacci terms, for integers of any size.

mod sequence;
mod typed;

pub use num_bigint::BigInt;
pub use sequence::{Request, Sequence};
pub use typed::integer;

pub use crate::parse::whole::MAX_DIGITS;
