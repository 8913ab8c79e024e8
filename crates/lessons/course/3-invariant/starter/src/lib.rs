//! Two-sided cards. The sides of n cards bear the numbers 1 to 2n, each once.

use serde::{Deserialize, Serialize};

/// What a player knows about a hand. Please keep both lists sorted, and in step with each other!
#[derive(Debug, Serialize, Deserialize)]
pub struct Tops {
    pub visible: Vec<u32>,
    pub hidden: Vec<u32>,
}

impl Tops {
    /// Takes the visible number of each card, in any order.
    pub fn new(mut visible: Vec<u32>) -> Self {
        visible.sort_unstable();
        let highest = 2 * visible.len() as u32;
        let hidden = (1..=highest).filter(|number| !visible.contains(number)).collect();
        Self { visible, hidden }
    }
}

/// The highest sum that the player can be sure of. It is best to flip some of the smallest cards,
/// and at worst they reveal the smallest hidden numbers.
pub fn sure_sum(tops: &Tops) -> u32 {
    let mut sum: u32 = tops.visible.iter().sum();
    let mut best = sum;
    for (top, worst) in tops.visible.iter().zip(&tops.hidden) {
        sum = sum + worst - top;
        best = best.max(sum);
    }
    best
}
