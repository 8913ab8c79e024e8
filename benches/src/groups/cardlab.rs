//! Our Python package against the classroom's Python. All its contenders are in `peers/package.py`.

use fair_race::suite::{Case, Suite};
use heap_trick::plain;
use serde_json::json;

use crate::peers::{as_bytes, race_with_python};

pub fn group(suite: &mut Suite) {
    for (heaps, cards, start) in [(3, 33, 0), (3, 33, 32), (5, 15, 4)] {
        suite.trial(|case| enter(case, heaps, cards, start));
    }
    for cards in [21, 99, 675] {
        let name = format!("3x{}", cards / 3);
        suite.case(&name, Some(cards.into()), |case| enter(case, 3, cards, cards / 2));
    }
}

fn enter(case: Case<'_>, heaps: usize, cards: u32, start: u32) {
    let deck: Vec<u32> = (0..cards).collect();
    let position = plain::run(&deck, start, heaps).unwrap();
    let facts = json!({"heaps": heaps, "start": start, "position": position});
    race_with_python(case, "cardlab", &as_bytes(deck), &facts);
}
