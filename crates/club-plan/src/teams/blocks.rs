//! The first games of a plan, built so that no pair meets twice.
//!
//! In a round robin of fixed teams, every pair meets once except team-mates, whom `greedy` splits
//! up afterwards. That gives the shortest plan for singles, and for doubles with an even number.
//!
//! Doubles with an odd number start from a core of 5, 7, 9 or 11 players, and add eight at a time.
//! The eight and player 0 all meet in nine games, with no repeat. The eight then form four teams,
//! which play the earlier players. So only the core can have a repeat.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use puzzles::planning;

use super::draft::{DraftPlan, Seats};
use super::{anneal, bound, greedy};
use crate::chance::QuickRng;

/// Lists the ways to start a plan, each as its first games. One of them may have no games.
pub(super) fn openings(players: usize, team_size: usize, rng: &mut QuickRng) -> Vec<Vec<Seats>> {
    if players == 2 * team_size {
        let deals = planning::deals((0..players).collect()).map(|teams| teams.concat());
        return vec![deals.take(bound::from_scratch(players, team_size)).collect()];
    }
    if team_size == 2 && !players.is_multiple_of(2) {
        return vec![odd_doubles(players, rng)];
    }
    let full_teams = teams(0..players, team_size);
    let mut with_leftovers = round_robin(&full_teams);
    if !players.is_multiple_of(team_size) {
        // The spare players form one more team, filled up from a team that they are not facing.
        for (index, opponents) in full_teams.iter().enumerate() {
            let helpers = &full_teams[(index + 1) % full_teams.len()];
            let leftovers = (full_teams.len() * team_size..players).chain(helpers.clone());
            with_leftovers.push(opponents.clone().chain(leftovers.take(team_size)).collect());
        }
    }
    vec![round_robin(&full_teams), with_leftovers, Vec::new()]
}

/// Divides `players` into as many full teams as they make.
fn teams(players: Range<usize>, team_size: usize) -> Vec<Range<usize>> {
    let starts = players.clone().step_by(team_size).take(players.len() / team_size);
    starts.map(|start| start..start + team_size).collect()
}

fn round_robin(teams: &[Range<usize>]) -> Vec<Seats> {
    (1..teams.len()).flat_map(|late| against(&teams[..late], &teams[late..=late])).collect()
}

/// Makes a game between each `home` team and each `away` team.
fn against(home: &[Range<usize>], away: &[Range<usize>]) -> impl Iterator<Item = Seats> {
    home.iter()
        .flat_map(move |this| away.iter().map(|that| this.clone().chain(that.clone()).collect()))
}

fn odd_doubles(players: usize, rng: &mut QuickRng) -> Vec<Seats> {
    let core = 5 + (players - 5) % 8;
    let mut games = small_doubles(core, rng);
    for first in (core..players).step_by(8) {
        let in_block = |player: usize| if player == 0 { 0 } else { first + player - 1 };
        games.extend(nine_without_waste().map(|game| game.map(in_block).to_vec()));
        games.extend(against(&teams(1..first, 2), &teams(first..first + 8, 2)));
    }
    games
}

/// Makes nine games of doubles in which nine players all meet once. On a circle of nine, the
/// opponents in 0 5 vs 1 3 are 1, 2, 3 and 4 places apart, so turning that game covers every pair.
fn nine_without_waste() -> impl Iterator<Item = [usize; 4]> {
    (0..9).map(|turn| [0, 5, 1, 3].map(|place| (place + turn) % 9))
}

/// Searches for a shortest and fair plan for a small core. About half of the searches find one.
fn small_doubles(players: usize, rng: &mut QuickRng) -> Vec<Seats> {
    const SEARCHES: usize = 100;
    let fewest = bound::from_scratch(players, 2);
    let mut draft = DraftPlan::new(players, 2);
    for _ in 0..SEARCHES {
        draft = anneal::shorten(greedy::finish(DraftPlan::new(players, 2)), fewest, rng);
        if draft.games().len() == fewest && anneal::is_fair(&draft) {
            break;
        }
    }
    draft.into_games()
}
