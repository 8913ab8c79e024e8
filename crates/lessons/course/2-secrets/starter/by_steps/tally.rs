//! Step 3: note each pair of opponents, both ways round.

use std::collections::BTreeSet;

pub fn tally(games: &[[Vec<u32>; 2]]) -> BTreeSet<(u32, u32)> {
    let mut met = BTreeSet::new();
    for [left, right] in games {
        for &a in left {
            for &b in right {
                met.extend([(a, b), (b, a)]);
            }
        }
    }
    met
}
