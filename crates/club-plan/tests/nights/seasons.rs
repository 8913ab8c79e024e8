//! The games of other nights count as met.

use club_plan::nights::{Night, Request};

use crate::by_hand::{assert_rests_are_fair, games, opponents, partners, planned, repeats};

fn after_weeks(mut request: Request, weeks: &[Night]) -> Night {
    for game in weeks.iter().flat_map(games) {
        request = request.met_before(game.sides());
    }
    planned(&request)
}

#[test]
fn no_partnership_comes_again_while_new_ones_are_plenty() {
    let mut weeks = Vec::new();
    for _ in 0..3 {
        weeks.push(after_weeks(Request::new(14).rounds(3), &weeks));
        assert_rests_are_fair(&weeks[weeks.len() - 1]);
    }
    let mut pairs: Vec<_> = weeks.iter().flat_map(|night| partners(night).into_keys()).collect();
    pairs.sort_unstable();
    pairs.dedup();
    assert_eq!(pairs.len(), 3 * 3 * 6);
}

#[test]
fn singles_go_on_with_the_games_that_are_missing() {
    let request = Request::new(8).team_size(1).rounds(3);
    let first = planned(&request);
    let second = after_weeks(request, std::slice::from_ref(&first));
    assert!(opponents(&second).keys().all(|pair| !opponents(&first).contains_key(pair)));
}

#[test]
fn tonight_repeats_nothing_of_its_own_however_long_the_season() {
    let weeks = [planned(&Request::new(8).rounds(6)), planned(&Request::new(8).rounds(5))];
    assert_eq!(repeats(&partners(&after_weeks(Request::new(8).rounds(5), &weeks))), 0);
}

#[test]
fn an_earlier_game_has_only_tonights_players() {
    let error = Request::new(4).met_before([[1], [5]]).plan(&mut rand::rng()).unwrap_err();
    assert_eq!(error.to_string(), "there is no player 5: the players are 1 to 4");
}

#[test]
fn a_pair_may_have_met_any_number_of_times() {
    let mut request = Request::new(4).team_size(1).rounds(1);
    for _ in 0..=u16::MAX {
        request = request.met_before([[1], [2]]).met_before([[1], [3]]);
    }
    let night = planned(&request);
    let mut games = night.rounds()[0].games();
    assert!(games.any(|game| matches!(game.players(), [1, 4] | [4, 1])));
}
