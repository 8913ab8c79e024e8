//! A week with no rounds inside it is a round, unless nearly everyone plays in it more than once.

use hashbrown::HashMap;

use super::number::Numbered;
use crate::games::{Games, Slot};

pub fn make_rounds(Numbered { games, rests, .. }: &mut Numbered) {
    let mut weeks: HashMap<_, Vec<usize>> = HashMap::new();
    for game in 0..games.len() {
        let slot = games.slot(game);
        if slot.week.is_some() && slot.round.is_none() {
            weeks.entry(slot.when()).or_default().push(game);
        }
    }
    for week in weeks.into_values() {
        if !do_nearly_all_play_again(games, &week) {
            for game in week {
                let slot = games.slot(game);
                games.set_slot(game, Slot { round: slot.week, ..slot });
            }
        }
    }
    for (_, slot) in rests {
        slot.round = slot.round.or(slot.week);
    }
}

/// Whether three in four of those who play in these games are in more than one.
fn do_nearly_all_play_again(games: &Games, week: &[usize]) -> bool {
    let mut seats: Vec<u32> = week.iter().flat_map(|&game| games.everyone_in(game)).collect();
    seats.sort_unstable();
    let players = || seats.chunk_by(|a, b| a == b);
    4 * players().filter(|seats| seats.len() > 1).count() >= 3 * players().count()
}
