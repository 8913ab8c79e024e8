#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

pub mod gibonacci;
pub mod nights;
pub mod pairs;
pub mod planning;

/// The version of `rand` whose generators this crate takes.
pub use rand;
