//! Openings for a plan, built from blocks that waste no meeting.
//!
//! A round robin of fixed teams brings each pair together once, but for team-mates, and `greedy`
//! then splits those up. For singles, and for doubles with an even number, that is the minimum.
//!
//! For doubles with an odd number, nine players can meet in nine games without waste. So take a
//! small core of 5, 7, 9 or 11 players, and add eight at a time. The eight make nine with player
//! 0, and as four fixed teams they play all who came before. Only the core wastes any meeting.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use puzzles::planning;
use rand::rngs::Xoshiro256PlusPlus;

use super::draft::{Draft, Lineup};
use super::{anneal, bound, greedy};

/// Ways to begin, of which one may be no games at all.
pub(super) fn openings(
    players: usize,
    team_size: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Vec<Lineup>> {
    if players == 2 * team_size {
        let deals = planning::deals((0..players).collect()).map(|teams| teams.concat());
        return vec![deals.take(bound::afresh(players, team_size)).collect()];
    }
    if team_size == 2 && !players.is_multiple_of(2) {
        return vec![odd_doubles(players, rng)];
    }
    let full_teams = teams(0..players, team_size);
    let mut with_leftovers = round_robin(&full_teams);
    if !players.is_multiple_of(team_size) {
        // Those left over make a team too, filled up from some team other than their opponents.
        for (index, opponents) in full_teams.iter().enumerate() {
            let helpers = &full_teams[(index + 1) % full_teams.len()];
            let leftovers = (full_teams.len() * team_size..players).chain(helpers.clone());
            with_leftovers.push(opponents.clone().chain(leftovers.take(team_size)).collect());
        }
    }
    vec![round_robin(&full_teams), with_leftovers, Vec::new()]
}

/// As many full teams as these players make.
fn teams(players: Range<usize>, team_size: usize) -> Vec<Range<usize>> {
    let starts = players.clone().step_by(team_size).take(players.len() / team_size);
    starts.map(|start| start..start + team_size).collect()
}

fn round_robin(teams: &[Range<usize>]) -> Vec<Lineup> {
    (1..teams.len()).flat_map(|late| against(&teams[..late], &teams[late..=late])).collect()
}

/// Each `home` team against each `away` team.
fn against(home: &[Range<usize>], away: &[Range<usize>]) -> impl Iterator<Item = Lineup> {
    home.iter()
        .flat_map(move |this| away.iter().map(|that| this.clone().chain(that.clone()).collect()))
}

fn odd_doubles(players: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Lineup> {
    let core = 5 + (players - 5) % 8;
    let mut games = small_doubles(core, rng);
    for first in (core..players).step_by(8) {
        let in_block = |player: usize| if player == 0 { 0 } else { first + player - 1 };
        games.extend(nine_without_waste().map(|game| game.map(in_block).to_vec()));
        games.extend(against(&teams(1..first, 2), &teams(first..first + 8, 2)));
    }
    games
}

/// Round a circle of nine, 0 and 5 are 1, 3, 4 and 2 places from 1 and 3: every distance, once.
/// Turning that game round the circle therefore brings every pair together, once.
fn nine_without_waste() -> impl Iterator<Item = [usize; 4]> {
    (0..9).map(|turn| [0, 5, 1, 3].map(|place| (place + turn) % 9))
}

/// A shortest and fair plan for a core. About every other search finds one.
fn small_doubles(players: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Lineup> {
    const SEARCHES: usize = 100;
    let fewest = bound::afresh(players, 2);
    let mut draft = Draft::new(players, 2);
    for _ in 0..SEARCHES {
        draft = anneal::improve(greedy::finish(Draft::new(players, 2)), fewest, rng);
        if draft.games().len() == fewest && anneal::is_fair(&draft) {
            break;
        }
    }
    draft.into_games()
}
