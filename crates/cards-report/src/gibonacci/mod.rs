//! Gibonacci terms, for integers of any size.

mod error;
mod sequence;
mod typed;

pub use error::Error;
pub use num_bigint::BigInt;
pub use sequence::{Request, Sequence};
pub use typed::integer;

pub use crate::parse::whole::MAX_DIGITS;
