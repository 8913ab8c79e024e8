//! Who is listed first in singles: at home, or with the white pieces.
//!
//! A return game has the sides the other way round. The other games take theirs from `ties`, which
//! keeps everyone level all through a round robin. Kept rounds and return games can still leave
//! someone ahead at the end, and `paths` settles that.
//!
//! A player's lead is how many more times they are first than second. Players count from 0 here.

mod paths;
mod ties;

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use super::Round;
use super::outline::Outline;

/// Puts the two players of each game in order. A round is its playing seats.
pub(super) fn alternate(outline: &Outline, rounds: &mut [Vec<usize>]) {
    let mut games = kept_singles(outline);
    let kept = games.len();
    games.extend(rounds.concat().as_chunks::<2>().0);
    let return_of = earlier_legs(&games);

    let first_legs: Vec<usize> =
        (kept..games.len()).filter(|&game| return_of[game].is_none()).collect();
    let kept_leads = leads(outline.players, &games[..kept]);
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
    let mut leads = leads(outline.players, &games);
    paths::even_out(&mut games, &only_legs, &mut leads);

    for (seat, &player) in rounds.iter_mut().flatten().zip(games[kept..].as_flattened()) {
        *seat = player;
    }
}

fn kept_singles(outline: &Outline) -> Vec<[usize; 2]> {
    let mut games = Vec::new();
    for game in outline.kept.rounds().iter().flat_map(Round::games) {
        if let &[first, second] = game.players() {
            games.push([first as usize - 1, second as usize - 1]);
        }
    }
    games
}

/// By game, the earlier game that it is the return of. A pair's third game starts again.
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
