//! What a front end lends to a request: randomness, and a way to watch long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use deck_types::SeededRng;

/// The seed for a request's random choices, and a [`Progress`] to watch it by. The same seed gives
/// the same report in every front end.
#[derive(Debug)]
pub struct Context {
    seed: u64,
    rng: SeededRng,
    seed_was_used: bool,
    progress: Progress,
}

impl Context {
    /// Makes the context for one request, whose random choices will come from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            rng: SeededRng::new(seed),
            seed_was_used: false,
            progress: Progress::default(),
        }
    }

    /// The seed, if the request made a random choice, so that the user can repeat it.
    pub fn used_seed(&self) -> Option<u64> {
        self.seed_was_used.then_some(self.seed)
    }

    /// Returns a handle that another thread can watch while the request is answered, or while its
    /// report is written.
    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// Lends the generator. A request must always draw from it in the same order, or a seed would not
    /// repeat its report.
    pub fn rng(&mut self) -> &mut SeededRng {
        self.rng_if(true)
    }

    /// Lends the generator to a call that needs one. Pass `false` if that call will not draw from it,
    /// so that the seed is not reported to the user.
    pub fn rng_if(&mut self, is_random: bool) -> &mut SeededRng {
        self.seed_was_used |= is_random;
        &mut self.rng
    }
}

/// How far some long work has come. Clones share their count.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    done: Arc<AtomicU64>,
    total: Arc<AtomicU64>,
}

impl Progress {
    /// The number of steps done and the number in all, or `None` if no counted work is under way.
    pub fn steps(&self) -> Option<(u64, u64)> {
        let done = self.done.load(Relaxed);
        let total = self.total.load(Relaxed);
        (done < total).then_some((done, total))
    }

    pub(crate) fn reach(&self, done: u64, total: u64) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }
}
