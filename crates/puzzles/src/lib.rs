#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

pub mod gibonacci;
pub mod pairs;
pub mod planning;
