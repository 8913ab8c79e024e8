//! Plans bring every pair together, in as few games as promised.

use deck_types::SeededRng;
use proptest::prelude::*;
use puzzles::pairs::{Error, Schedule};
use puzzles::planning::{MAX_PLAYERS_IN_PLAN, Plan, complete, complete_teams, plan, plan_teams};

use crate::by_hand::{everyone_playing, unmet, with_sit_outs};

/// A fresh plan, checked to be complete and to have teams of the right size.
#[track_caller]
fn in_teams(players: u32, team_size: u32) -> Plan {
    let plan = plan_teams(players, team_size, &mut SeededRng::new(players.into())).unwrap();
    assert_eq!(unmet(&[&plan.schedule]), []);
    assert_eq!(plan.schedule.team_size(), Some(team_size));
    assert!(plan.lower_bound <= length(&plan));
    plan
}

fn length(plan: &Plan) -> usize {
    plan.schedule.games().len()
}

fn unfairness(plan: &Plan) -> usize {
    let played = plan.schedule.games_played();
    played.iter().max().unwrap() - played.iter().min().unwrap()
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
fn doubles_take_the_known_fewest_games() {
    let fewest = [2, 3, 5, 6, 8, 9, 13, 15, 18, 20, 25, 27, 32, 34, 41, 44, 50];
    for (players, games) in (4..=20).zip(fewest) {
        let plan = in_teams(players, 2);
        assert_eq!((length(&plan), plan.lower_bound), (games, games), "{players} players");
        assert!(unfairness(&plan) <= 1, "{players} players");
    }
}

#[test]
fn singles_and_doubles_are_shortest_and_fair_at_any_size() {
    for (players, team_size) in [(2, 1), (3, 1), (12, 1), (27, 2), (30, 2), (45, 2), (199, 2)] {
        let plan = in_teams(players, team_size);
        assert!(
            plan.is_shortest() && unfairness(&plan) <= 1,
            "{players} players in teams of {team_size}"
        );
    }
}

#[test]
fn in_singles_each_is_listed_first_in_half_their_games() {
    for players in 2..=13 {
        let plan = in_teams(players, 1);
        for player in 1..=players {
            let first = plan.schedule.games().filter(|game| game.players()[0] == player).count();
            assert!((2 * first as u32).abs_diff(players - 1) <= 1, "{player} of {players}");
        }
    }
}

#[test]
fn larger_teams_are_searched_down_to_the_bound() {
    // The seats needed, by hand, are 34, 39, 44, 44 and 200 × 67.
    for (players, team_size, fewest) in
        [(10, 3, 6), (11, 5, 4), (12, 4, 6), (12, 6, 4), (200, 3, 2234)]
    {
        let plan = in_teams(players, team_size);
        assert_eq!((length(&plan), plan.lower_bound), (fewest, fewest), "{players} players");
    }
}

#[test]
fn a_plan_above_its_bound_does_not_claim_to_be_shortest() {
    let plan = in_teams(9, 3);
    assert_eq!((length(&plan), plan.lower_bound, plan.is_shortest()), (6, 5, false));
}

#[test]
fn no_one_sits_out_for_twice_the_average_rest() {
    for players in [10, 12, 16, 20] {
        let plan = in_teams(players, 2);
        for player in 1..=players {
            let plays =
                Vec::from_iter(plan.schedule.games().map(|game| game.players().contains(&player)));
            let longest_rest = plays.split(|&plays| plays).map(<[bool]>::len).max().unwrap();
            assert!(
                longest_rest <= players as usize / 2 - 2,
                "{longest_rest} games, among {players}"
            );
        }
    }
}

#[test]
fn a_seed_repeats_its_plan_and_another_gives_another() {
    let with_seed = |seed| plan_teams(13, 2, &mut SeededRng::new(seed));
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

#[test]
fn half_of_a_shortest_plan_is_finished_in_as_many_games_as_were_left() {
    let whole = in_teams(11, 2).schedule;
    for kept in [1, 8, 15] {
        let played =
            Schedule::from_games(11, whole.games().take(kept).map(puzzles::pairs::Game::sides))
                .unwrap();
        let more = complete_teams(&played, 2, &mut SeededRng::new(1)).unwrap();
        assert_eq!((length(&more), more.lower_bound), (15 - kept, 15 - kept));
    }
}

#[test]
fn a_game_of_larger_teams_counts_for_all_its_meetings() {
    // Only the six pairs within each team are left.
    let played = Schedule::from_halves(8, [[1, 2, 3, 4, 5, 6, 7, 8]]).unwrap();
    let more = complete_teams(&played, 1, &mut SeededRng::new(1)).unwrap();
    assert_eq!((length(&more), more.lower_bound), (12, 12));
}

#[test]
fn a_large_club_that_has_barely_begun_is_given_a_fresh_plan() {
    // Carrying on game by game takes far more than the 2234 of a fresh plan.
    let played = Schedule::from_games(200, [[[1, 2, 3], [4, 5, 6]]]).unwrap();
    assert!(length(&complete_teams(&played, 3, &mut SeededRng::new(1)).unwrap()) <= 2234);
}

#[test]
fn impossible_requests_are_refused() {
    let refusal = |players, team_size| {
        plan_teams(players, team_size, &mut SeededRng::new(1)).unwrap_err().to_string()
    };
    assert_eq!(refusal(0, 1), "there must be at least one player, not 0");
    assert_eq!(refusal(4, 0), "a team needs at least one player, not 0");
    assert_eq!(refusal(3, 2), "two teams of 2 need 4 players, not 3");
    assert_eq!(refusal(3, u32::MAX), "two teams of 4294967295 need 8589934590 players, not 3");
    assert_eq!(refusal(201, 2), "201 players are past the limit of 200 in a plan with a team size");
    assert!(matches!(
        plan(u32::MAX),
        Err(Error::TooManyPlayers { limit: MAX_PLAYERS_IN_PLAN, .. })
    ));
    assert_eq!(
        complete(&Schedule::from_games(3, [[[1], [2]]]).unwrap()),
        Err(Error::NotEveryonePlays(1))
    );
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

    #[test]
    fn every_seed_gives_a_shortest_and_fair_core(players in prop::sample::select(vec![5, 7, 9, 11]), seed: u64) {
        let plan = plan_teams(players, 2, &mut SeededRng::new(seed))?;
        prop_assert!(plan.is_shortest() && unfairness(&plan) <= 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn finishing_in_teams_is_never_longer_than_starting_afresh(
        played in with_sit_outs(6..9u32),
        team_size in 1..=3u32,
        seed: u64,
    ) {
        let more = complete_teams(&played, team_size, &mut SeededRng::new(seed))?;
        let afresh = plan_teams(played.players(), team_size, &mut SeededRng::new(seed))?;
        prop_assert_eq!(unmet(&[&played, &more.schedule]), []);
        prop_assert!(more.lower_bound <= length(&more) && length(&more) <= length(&afresh));
        prop_assert!(more.schedule.team_size().is_none_or(|size| size == team_size));
    }
}
