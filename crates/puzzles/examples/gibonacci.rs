//! The first terms by the recurrence, and a far one by the cycle.

use num_bigint::BigInt;
use puzzles::gibonacci::{Error, Terms, gibonacci};

fn main() -> Result<(), Error> {
    let terms: Vec<i32> = Terms::new(3, 8).take(13).collect::<Result<_, _>>()?;
    println!("From 3 and 8: {terms:?}");

    let googol = BigInt::from(10).pow(100);
    println!("G(10^100) = {}", gibonacci(googol, 3, 8)?);
    Ok(())
}
