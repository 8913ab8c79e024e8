//! The Josephus problem: who is last to leave the circle?
#![no_std]

extern crate alloc;

use alloc::vec::Vec;

/// A number that was out of range.
#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    People(u64),
    Step(u64),
}

/// The order in which people leave, when every `step`th one does. Both are from 1 to 1,000.
pub fn order(people: u64, step: u64) -> Result<Vec<u64>, Error> {
    if !(1..=1000).contains(&people) {
        return Err(Error::People(people));
    }
    if !(1..=1000).contains(&step) {
        return Err(Error::Step(step));
    }
    let mut circle: Vec<u64> = (1..=people).collect();
    let mut gone = Vec::new();
    let mut place = 0;
    while !circle.is_empty() {
        place = (place + step as usize - 1) % circle.len();
        gone.push(circle.remove(place));
    }
    Ok(gone)
}

/// Who is last, when every second person leaves. In a circle whose size is a power of two, it is
/// whoever is counted first. Any circle comes down to such a size once its `extra` people have left.
pub fn survivor(people: u64) -> Result<u64, Error> {
    let extra = people - (1 << people.checked_ilog2().ok_or(Error::People(people))?);
    Ok(2 * extra + 1)
}
