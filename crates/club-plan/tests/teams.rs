//! Plans in teams bring every pair together, in as few games as promised.

use club_plan::{Error, Game, Plan, Planner, Schedule, complete_teams, plan_teams};
use deck_types::SeededRng;
use proptest::prelude::*;
use puzzles::pairs::plain;

/// The pairs that meet in none of these games.
fn unmet<'a>(players: u32, games: impl Iterator<Item = Game<'a>>) -> Vec<(u32, u32)> {
    let schedule = Schedule::from_games(players, games.map(Game::sides)).unwrap();
    plain::missing_by_opponents(&schedule).unwrap()
}

/// Some games among seven players, each with two or three small sides.
fn begun() -> impl Strategy<Value = Schedule> {
    let seated = prop::sample::subsequence(Vec::from_iter(1..=7), 3..=5).prop_shuffle();
    prop::collection::vec(seated, 1..12).prop_map(|games| {
        Schedule::from_games(7, games.iter().map(|seated| seated.chunks(2))).unwrap()
    })
}

/// A fresh plan, checked to be complete and to have teams of the right size.
#[track_caller]
fn in_teams(players: u32, team_size: u32) -> Plan {
    let plan = plan_teams(players, team_size, &mut SeededRng::new(players.into())).unwrap();
    assert_eq!(unmet(players, plan.schedule.games()), []);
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
        let played = Schedule::from_games(11, whole.games().take(kept).map(Game::sides)).unwrap();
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
fn the_planner_carries_on_as_the_games_began() {
    let suiting = |players, games: &[[&[u32]; 2]]| {
        Planner::suiting(&Schedule::from_games(players, games).unwrap())
    };
    assert_eq!(suiting(3, &[[&[1], &[2, 3]]]), Ok(Planner::EveryonePlays));
    assert_eq!(suiting(4, &[[&[1, 2], &[3, 4]]]), Ok(Planner::EveryonePlays));
    assert_eq!(suiting(5, &[[&[1, 2], &[3, 4]]]), Ok(Planner::TeamsOf(2)));
    assert_eq!(suiting(4, &[[&[1], &[2, 3, 4]]]), Err(Error::NoSingleTeamSize));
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
}

proptest! {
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
        played in begun(),
        team_size in 1..=3u32,
        seed: u64,
    ) {
        let more = complete_teams(&played, team_size, &mut SeededRng::new(seed))?;
        let afresh = plan_teams(played.players(), team_size, &mut SeededRng::new(seed))?;
        prop_assert_eq!(unmet(7, played.games().chain(more.schedule.games())), []);
        prop_assert!(more.lower_bound <= length(&more) && length(&more) <= length(&afresh));
        prop_assert!(more.schedule.team_size().is_none_or(|size| size == team_size));
    }
}
