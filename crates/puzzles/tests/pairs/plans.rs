//! Plans bring every pair together, in as few games as promised.

use proptest::prelude::*;
use puzzles::pairs::{Error, Schedule};
use puzzles::planning::{MAX_PLAYERS_IN_PLAN, Plan, complete, plan};

use crate::by_hand::{everyone_playing, unmet};

fn length(plan: &Plan) -> usize {
    plan.schedule.games().len()
}

#[test]
fn when_everyone_plays_each_game_doubles_the_players_served() {
    for (players, games) in [(1, 0), (2, 1), (3, 2), (4, 2), (5, 3), (63, 6), (64, 6), (65, 7)] {
        let plan = plan(players).unwrap();
        assert_eq!((length(&plan), plan.lower_bound), (games, games));
        assert_eq!(unmet(&[&plan.schedule]), []);
        assert!(plan.schedule.is_in_halves());
    }
}

#[test]
fn impossible_requests_are_refused() {
    assert!(matches!(
        plan(u32::MAX),
        Err(Error::TooManyPlayers { limit: MAX_PLAYERS_IN_PLAN, .. })
    ));
    assert_eq!(
        complete(&Schedule::from_games(3, [[[1], [2]]]).unwrap()),
        Err(Error::NotEveryonePlays(1))
    );
}

/// What users store must open in every later release. A failure here is a breaking change.
#[cfg(feature = "serde")]
#[test]
fn the_stored_form_of_a_plan_is_pinned() {
    let json = r#"{"schedule":{"players":2,"games":[[[1],[2]]]},"lower_bound":1}"#;
    let plan = plan(2).unwrap();
    assert_eq!(serde_json::to_string(&plan).unwrap(), json);
    assert_eq!(plan, serde_json::from_str(json).unwrap());
}

proptest! {
    #[test]
    fn finishing_takes_enough_games_to_halve_the_largest_group_to_one(played in everyone_playing()) {
        let missing = unmet(&[&played]);
        let group_size = |player| 1 + missing.iter().filter(|&&(a, _)| a == player).count();
        let largest = (1..=played.players()).map(group_size).max().unwrap();
        let more = complete(&played)?;
        prop_assert_eq!(unmet(&[&played, &more.schedule]), []);
        prop_assert_eq!(Some(length(&more)), (0..9).find(|games| 1 << games >= largest));
        prop_assert!(more.schedule.is_in_halves() && more.is_shortest());
    }
}
