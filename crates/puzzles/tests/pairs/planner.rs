//! The choice of planner, and the stored form of a plan.

use puzzles::pairs::{Error, Schedule};
use puzzles::planning::Planner;

#[test]
fn the_planner_carries_on_as_the_games_began() {
    let suiting = |players, games: &[[&[u32]; 2]]| {
        Planner::suiting(&Schedule::from_games(players, games).unwrap())
    };
    assert_eq!(suiting(3, &[[&[1], &[2, 3]]]), Ok(Planner::EveryonePlays));
    assert_eq!(suiting(4, &[[&[1, 2], &[3, 4]]]), Ok(Planner::EveryonePlays));
    assert_eq!(suiting(5, &[[&[1, 2], &[3, 4]]]), Ok(Planner::TeamsOf(2)));
    assert_eq!(suiting(4, &[[&[1], &[2, 3, 4]]]), Err(Error::NoSingleTeamSize));
}

/// What users store must open in every later release. A failure here is a breaking change.
#[cfg(feature = "serde")]
#[test]
fn the_stored_form_of_a_plan_is_pinned() {
    let json = r#"{"schedule":{"players":2,"games":[[[1],[2]]]},"lower_bound":1}"#;
    let plan = puzzles::planning::plan(2).unwrap();
    assert_eq!(serde_json::to_string(&plan).unwrap(), json);
    assert_eq!(plan, serde_json::from_str(json).unwrap());
}
