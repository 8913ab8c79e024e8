//! Chooses who is listed first in each game of singles, and so is at home or has the white pieces.
//!
//! A return game reverses the sides of the pair's last game. `ties` chooses the sides of the other
//! games. If kept rounds or return games still leave someone ahead, `paths` evens that out.
//!
//! A player's *lead* is how many more times they are listed first than second.

mod paths;
mod ties;

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use super::Round;
use super::setup::Setup;

/// Chooses who is listed first in each game, by reordering its two players within `rounds`.
pub(super) fn alternate(setup: &Setup, rounds: &mut [Vec<usize>]) {
    let mut games = kept_singles(setup);
    let kept = games.len();
    games.extend(rounds.concat().as_chunks::<2>().0);
    let return_of = earlier_legs(&games);

    let first_legs: Vec<usize> =
        (kept..games.len()).filter(|&game| return_of[game].is_none()).collect();
    let kept_leads = leads(setup.players, &games[..kept]);
    ties::choose_sides(&mut games, &first_legs, &kept_leads);

    let mut has_return = vec![false; games.len()];
    for game in kept..games.len() {
        if let Some(earlier) = return_of[game] {
            let [first, second] = games[earlier];
            games[game] = [second, first];
            has_return[earlier] = true;
        }
    }

    let only_legs: Vec<usize> = first_legs.into_iter().filter(|&game| !has_return[game]).collect();
    let mut leads = leads(setup.players, &games);
    paths::even_out(&mut games, &only_legs, &mut leads);

    for (seat, &player) in rounds.iter_mut().flatten().zip(games[kept..].as_flattened()) {
        *seat = player;
    }
}

fn kept_singles(setup: &Setup) -> Vec<[usize; 2]> {
    let mut games = Vec::new();
    for game in setup.kept.rounds().iter().flat_map(Round::games) {
        if let &[first, second] = game.players() {
            games.push([first as usize - 1, second as usize - 1]);
        }
    }
    games
}

/// For each game, the earlier game that it is the return of, if any. A pair's second game is the
/// return of their first, their fourth of their third, and so on.
fn earlier_legs(games: &[[usize; 2]]) -> Vec<Option<usize>> {
    let mut awaiting_return = BTreeMap::new();
    let mut return_of = Vec::new();
    for (game, &[a, b]) in games.iter().enumerate() {
        let pair = (a.min(b), a.max(b));
        let earlier = awaiting_return.remove(&pair);
        if earlier.is_none() {
            awaiting_return.insert(pair, game);
        }
        return_of.push(earlier);
    }
    return_of
}

fn leads(players: usize, games: &[[usize; 2]]) -> Vec<i32> {
    let mut leads = vec![0; players];
    for &[first, second] in games {
        leads[first] += 1;
        leads[second] -= 1;
    }
    leads
}
