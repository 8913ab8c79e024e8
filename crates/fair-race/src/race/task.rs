//! What a race is about: how its inputs are made, who enters it, and which answers are right.

use std::time::Duration;

use super::function::Function;
use super::panics::catch;

type Judge<'a, I, A> = Box<dyn Fn(&I, &A) -> bool + 'a>;

pub struct Task<'a, I, A> {
    pub make_input: Box<dyn Fn(usize, u64) -> I + 'a>,
    /// The plain version is the first.
    pub entrants: Vec<Entrant<'a, I, A>>,
    /// Without a judge, the only right answer is the plain version's.
    pub judge: Option<Judge<'a, I, A>>,
    /// The sizes to time, in ascending order.
    pub sizes: Vec<usize>,
    pub longest_call: Duration,
}

pub struct Entrant<'a, I, A> {
    pub name: String,
    pub function: Box<dyn Function<I, A> + 'a>,
    /// The size at which a call first took too long.
    pub too_slow_at: Option<usize>,
    /// The report of its first wrong answer or panic.
    pub failure: Option<String>,
}

impl<I, A> Entrant<'_, I, A> {
    pub fn runs_at(&self, size: usize) -> bool {
        self.failure.is_none() && self.too_slow_at.is_none_or(|limit| size < limit)
    }
}

impl<I, A: PartialEq> Task<'_, I, A> {
    /// Is `answer` right for `input`, for which `expected` is known to be?
    pub fn accepts(&self, input: &I, expected: &A, answer: &A) -> bool {
        match &self.judge {
            Some(judge) => catch(|| judge(input, answer)) == Ok(true),
            None => answer == expected,
        }
    }
}
