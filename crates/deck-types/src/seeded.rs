use core::convert::Infallible;

use rand::{SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

/// A generator that gives the same numbers for a seed on every platform and in every release.
///
/// It is `ChaCha8` inside, and is not meant for secrets.
///
/// ```
/// use deck_types::{Deck, SeededRng};
///
/// let shuffle = |seed| Deck::ordered(52).map(|deck| deck.shuffled(&mut SeededRng::new(seed)));
/// assert_eq!(shuffle(7), shuffle(7));
/// assert_ne!(shuffle(7), shuffle(8));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Makes the generator for this seed.
    pub fn new(seed: u64) -> Self {
        Self::seed_from_u64(seed)
    }
}

impl SeedableRng for SeededRng {
    type Seed = [u8; 32];

    fn from_seed(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }
}

impl TryRng for SeededRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
