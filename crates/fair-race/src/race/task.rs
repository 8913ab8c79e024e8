//! What a race is about: how its inputs are made, who enters it, and which answers are right.

use std::time::Duration;

use super::function::Function;
use super::watch::catch;
use crate::Error;
use crate::plan::row_name;

/// The plain version's number among the entrants.
pub const PLAIN: usize = 0;

type Judge<'a, I, A> = Box<dyn Fn(&I, &A) -> bool + 'a>;
type Count<'a, I> = Box<dyn Fn(&I) -> usize + 'a>;

pub struct Task<'a, I, A> {
    pub name: String,
    pub kinds: Vec<Kind<'a, I>>,
    /// Inputs that are checked and not timed.
    pub edge_cases: Vec<I>,
    /// The plain version is the first, once the race has one.
    pub entrants: Vec<Entrant<'a, I, A>>,
    pub has_plain: bool,
    pub rule: Rule<'a, I, A>,
    pub allows_one_answer: bool,
    /// Counts the items in an input.
    pub items: Option<Count<'a, I>>,
    /// The sizes to time, in ascending order.
    pub sizes: Vec<usize>,
    /// How many inputs are checked at each size.
    pub seeds: u64,
    pub longest_call: Duration,
    pub time_limit: Option<Duration>,
}

/// One way to make inputs.
pub struct Kind<'a, I> {
    /// The first kind has no name.
    pub name: Option<String>,
    pub make: Box<dyn Fn(usize, u64) -> I + 'a>,
}

pub struct Entrant<'a, I, A> {
    pub name: String,
    pub function: Box<dyn Function<I, A> + 'a>,
    pub largest_size: usize,
}

/// How to tell a right answer.
pub enum Rule<'a, I, A> {
    /// It agrees with the plain version's, which is the first argument.
    Agrees(Judge<'a, A, A>),
    /// The user's judge accepts it for the input.
    Judged(Judge<'a, I, A>),
}

impl<I, A> Rule<'_, I, A> {
    /// Is `answer` right for `input`, if `expected` is?
    pub fn accepts(&self, input: &I, expected: &A, answer: &A) -> bool {
        let accepts = || match self {
            Self::Agrees(agree) => agree(expected, answer),
            Self::Judged(is_right) => is_right(input, answer),
        };
        catch(accepts) == Ok(true)
    }
}

impl<I, A> Task<'_, I, A> {
    /// The name of the results for one kind of input, as in `sorts/reversed`.
    pub fn group(&self, kind: &Kind<'_, I>) -> String {
        kind.name.as_ref().map_or(self.name.clone(), |kind| format!("{}/{kind}", self.name))
    }

    /// How long a call may take before it counts as a hang.
    pub fn time_limit(&self) -> Duration {
        let usual = Duration::from_secs(10).max(self.longest_call.saturating_mul(50));
        self.time_limit.unwrap_or(usual)
    }

    /// The name of every row that could be timed.
    pub fn rows(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for kind in &self.kinds {
            for &size in &self.sizes {
                for entrant in self.entrants.iter().filter(|entrant| size <= entrant.largest_size) {
                    rows.push(row_name(&self.group(kind), &entrant.name, size));
                }
            }
        }
        rows
    }

    /// Fails if a part of the race is missing, or a name is.
    pub fn check_is_complete(&self) -> Result<(), Error> {
        if self.entrants.len() == usize::from(self.has_plain) {
            return Err(Error::NoContenders);
        }
        if !self.has_plain {
            return Err(Error::NoPlainVersion);
        }
        check_names([&self.name])?;
        check_names(self.entrants.iter().map(|entrant| &entrant.name))?;
        check_names(self.kinds.iter().filter_map(|kind| kind.name.as_ref()))?;
        match self.sizes.first() {
            None => Err(Error::NoSizes),
            Some(0) => Err(Error::SizeZero),
            Some(_) => Ok(()),
        }
    }
}

fn check_names<'n>(names: impl IntoIterator<Item = &'n String>) -> Result<(), Error> {
    let mut seen = Vec::new();
    for name in names {
        if name.is_empty() {
            return Err(Error::EmptyName);
        }
        if seen.contains(&name) {
            return Err(Error::SameName(name.clone()));
        }
        seen.push(name);
    }
    Ok(())
}
