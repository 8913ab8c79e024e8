//! Plain counts of a night, which share no code with the library's.

use std::collections::BTreeMap;

use club_plan::nights::{Night, Request, Round};
use deck_types::SeededRng;
use puzzles::pairs::Game;

/// How often each pair is together. Pairs that never are have no entry.
pub type Counts = BTreeMap<(u32, u32), u32>;

/// The night for a request, checked to have fair rests.
#[track_caller]
pub fn planned(request: &Request) -> Night {
    planned_with_seed(request, 1)
}

#[track_caller]
pub fn planned_with_seed(request: &Request, seed: u64) -> Night {
    let night = request.plan(&mut SeededRng::new(seed)).unwrap();
    assert_rests_are_fair(&night);
    night
}

pub fn games(night: &Night) -> impl Iterator<Item = Game<'_>> {
    night.rounds().iter().flat_map(Round::games)
}

pub fn partners(night: &Night) -> Counts {
    count_pairs(night, true)
}

pub fn opponents(night: &Night) -> Counts {
    count_pairs(night, false)
}

fn count_pairs(night: &Night, on_one_side: bool) -> Counts {
    let mut counts = Counts::new();
    for game in games(night) {
        let side_of = |player| game.sides().position(|side| side.contains(&player));
        for &a in game.players() {
            for &b in game.players() {
                if a < b && (side_of(a) == side_of(b)) == on_one_side {
                    *counts.entry((a, b)).or_default() += 1;
                }
            }
        }
    }
    counts
}

pub fn repeats(counts: &Counts) -> u64 {
    counts.values().map(|&times| u64::from(times) - 1).sum()
}

pub fn pairs(players: u32) -> usize {
    (players * (players - 1) / 2) as usize
}

pub fn unmet(night: &Night) -> usize {
    pairs(night.players()) - opponents(night).len()
}

/// Rests are within one after every round, for those there all night. They rest twice running only
/// when those who played in the round before are too few to take the rests, or half or more rest.
#[track_caller]
pub fn assert_rests_are_fair(night: &Night) {
    let is_ever_away = |player| night.rounds().iter().any(|round| round.away().contains(&player));
    let mut rests: BTreeMap<u32, u32> =
        (1..=night.players()).filter(|&player| !is_ever_away(player)).map(|one| (one, 0)).collect();
    let mut before: Option<&Round> = None;
    for (round, number) in night.rounds().iter().zip(1..) {
        for player in round.resting() {
            rests.entry(*player).and_modify(|count| *count += 1);
        }
        let spread = rests.values().max().unwrap_or(&0) - rests.values().min().unwrap_or(&0);
        assert!(spread <= 1, "rests differ by {spread} after round {number}");

        if let Some(before) = before {
            let played = before.games().flat_map(Game::players);
            let could_rest = played.filter(|player| !round.away().contains(player)).count();
            let resting = round.resting().len();
            let playing = round.games().flat_map(Game::players).count();
            let again = round.resting().iter().any(|player| before.resting().contains(player));
            assert!(!again || resting >= playing || resting > could_rest, "round {number}");
        }
        before = Some(round);
    }
}
