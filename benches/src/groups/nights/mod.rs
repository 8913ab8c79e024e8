//! Plan a night of doubles. There is no one right answer, so each night is checked and then judged.

mod round_by_round;

use std::hint::black_box;

use club_plan::nights::{Night, Request};
use deck_types::SeededRng;
use fair_race::suite::{Case, Suite};
use serde::Serialize;
use serde_json::json;

use crate::peers::race_with_python;
use crate::settings::sizes;

/// Players, courts and rounds.
type Size = (u32, u32, u32);

/// Two nights with rests, one with hardly a meeting to spare, a whole Americano, and two large ones.
const ALL: [Size; 6] =
    [(11, 2, 8), (13, 3, 7), (20, 5, 10), (20, 5, 19), (30, 7, 15), (40, 10, 12)];
/// CP-SAT takes ten seconds over each.
const FEW: [Size; 1] = [(20, 5, 10)];

/// How good a night is. Less is better, and the graver fault comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Quality {
    repeated_partners: u64,
    unmet: u64,
    least_unmet: u64,
}

pub fn group(suite: &mut Suite) {
    for size in sizes(&ALL, &FEW) {
        let (players, courts, rounds) = size;
        suite.case(&format!("{players}x{courts}x{rounds}"), None, |case| enter(case, size));
    }
}

fn enter(mut case: Case<'_>, size: Size) {
    let (players, courts, rounds) = size;
    let ours = |seed| {
        let request = Request::new(black_box(players)).courts(courts).rounds(rounds);
        request.plan(&mut SeededRng::new(seed)).unwrap()
    };
    case.planner("rounds", ours, |night| judge(night, size));

    let theirs =
        |seed| round_by_round::plan(black_box(players), courts, rounds, &mut SeededRng::new(seed));
    case.planner("round-by-round", theirs, |night| judge(night, size));

    let facts = json!({"players": players, "courts": courts, "rounds": rounds});
    race_with_python(case, "nights", &[], &facts);
}

/// Checks that a night is the one asked for, with even rests, and says how good it is.
fn judge(night: &Night, (players, courts, rounds): Size) -> Quality {
    assert_eq!((night.players(), night.team_size()), (players, Some(2)));
    assert_eq!(night.rounds().len(), rounds as usize);
    for round in night.rounds() {
        assert_eq!(round.games().len(), courts as usize, "a court is empty");
        assert!(round.away().is_empty(), "someone is left out");
    }
    let fairness = night.fairness();
    assert!(fairness.rests_are_even, "the rests are uneven");
    Quality {
        repeated_partners: fairness.partners.repeats,
        unmet: fairness.opponents.missing,
        least_unmet: fairness.opponents.least_missing,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "the rests are uneven")]
    fn a_night_with_uneven_rests_is_not_judged() {
        let mut night = Night::new(5).unwrap();
        night.push([[[1, 2], [3, 4]]], &[5]).unwrap();
        night.push([[[1, 3], [2, 4]]], &[5]).unwrap();
        judge(&night, (5, 1, 2));
    }
}
