use crate::{Flip, planted, right};

/// The right implementation, unless the environment variable `BUG` is from 1 to 5.
pub fn implementation() -> Flip {
    match std::env::var("BUG") {
        Ok(number) => planted::BUGS[number.parse::<usize>().expect("BUG is from 1 to 5") - 1],
        Err(_) => right::flip,
    }
}
