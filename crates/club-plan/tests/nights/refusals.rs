//! Bad requests and bad sheets get an error that names the cause.

use club_plan::nights::{Error, MAX_ROUNDS, Night, Request};
use deck_types::SeededRng;

#[track_caller]
fn refused(request: &Request, message: &str) {
    assert_eq!(request.plan(&mut SeededRng::new(1)).unwrap_err().to_string(), message);
}

fn two_rounds() -> Night {
    let mut night = Night::new(5).unwrap();
    night.push([[[1, 2], [3, 4]]], &[5]).unwrap();
    night.push([[[1], [5]]], &[2, 3, 4]).unwrap();
    night
}

#[test]
fn a_night_needs_players_courts_and_rounds() {
    refused(&Request::new(0), "two teams of 2 need 4 players, not 0");
    refused(&Request::new(3), "two teams of 2 need 4 players, not 3");
    refused(
        &Request::new(3).team_size(u32::MAX),
        "two teams of 4294967295 need 8589934590 players, not 3",
    );
    refused(&Request::new(4).team_size(0), "a team needs at least one player, not 0");
    refused(&Request::new(4).courts(0), "a night needs at least one court, not 0");
    refused(&Request::new(4).rounds(0), "a night needs at least one round, not 0");
}

#[test]
fn the_limits_are_named() {
    refused(&Request::new(201), "201 players are past the limit of 200 in a night");
    refused(&Request::new(u32::MAX), "4294967295 players are past the limit of 200 in a night");
    refused(&Request::new(8).rounds(1001), "1001 rounds are past the limit of 1000 in a night");
    let too_long = "for everyone to have their turn, the night would pass the limit of 1000 rounds";
    refused(&Request::new(64).courts(1), too_long);
    refused(&Request::new(46).courts(1).team_size(1), too_long);
}

#[test]
fn a_night_may_be_as_long_as_the_limit() {
    let request = Request::new(4).courts(u32::MAX).rounds(MAX_ROUNDS);
    let mut night = request.plan(&mut SeededRng::new(1)).unwrap();
    assert_eq!(
        night.push([[[1], [2]]], &[]),
        Err(Error::TooManyRounds { rounds: 1001, limit: 1000 })
    );
}

#[test]
fn an_absence_must_be_of_a_player_and_within_the_night() {
    let night = || Request::new(9).rounds(5);
    refused(&night().away(10, 1..), "there is no player 10: the players are 1 to 9");
    refused(&night().rejoin(0), "there is no player 0: the players are 1 to 9");
    refused(&night().away(2, 0..=1), "player 2 is away in round 0, but the rounds are 1 to 5");
    refused(&night().away(2, 4..=6), "player 2 is away in round 6, but the rounds are 1 to 5");
    refused(
        &night().away(2, 3..3),
        "the absence of player 2 ends before it starts; give the earlier round first",
    );
    refused(
        &Request::new(8).away(2, 9..),
        "player 2 is away in round 9, but the rounds are 1 to 7",
    );
}

#[test]
fn every_round_needs_players_for_one_game() {
    let too_few = "round 2 has only 3 of the 4 players that a game needs";
    refused(&Request::new(4).away(2, 2..=2), too_few);
    refused(&Request::new(4).away(2, 2..), too_few);
    refused(&Request::new(4).away(2, 2..).rounds(2), too_few);
    refused(
        &Request::new(2).team_size(1).away(1, ..),
        "round 1 has only 1 of the 2 players that a game needs",
    );
}

#[test]
fn a_request_must_agree_with_the_rounds_that_it_keeps() {
    let after = |players, keep| Request::new(players).after(&two_rounds(), keep).team_size(2);
    refused(&after(5, 3), "cannot keep 3 rounds of a night that has 2");
    refused(&after(5, 2).rounds(1), "the night keeps 2 rounds, so it cannot have only 1");
    refused(&after(4, 2), "the earlier night has 5 players, so there cannot be only 4");
    refused(
        &after(5, 2).away(5, 1..),
        "player 5 has a game in round 2, which is kept; start the absence later",
    );
    refused(
        &Request::new(5).after(&two_rounds(), 1),
        "the teams of the earlier night differ in size, so the team size must be given",
    );
}

#[test]
fn a_bad_round_is_refused_and_changes_nothing() {
    let mut night = two_rounds();
    let mut refusal = |games: &[[[u32; 1]; 2]], resting: &[u32]| {
        night.push(games, resting).unwrap_err().to_string()
    };
    assert_eq!(refusal(&[[[1], [2]], [[3], [1]]], &[]), "player 1 is in round 3 twice");
    assert_eq!(refusal(&[[[1], [2]]], &[2]), "player 2 is in round 3 twice");
    assert_eq!(refusal(&[[[1], [2]]], &[6]), "there is no player 6: the players are 1 to 5");
    assert_eq!(refusal(&[[[1], [1]]], &[]), "in round 3, game 1 has player 1 more than once");
    assert_eq!(refusal(&[], &[1]), "round 3 has no games");
    assert_eq!(night, two_rounds());
}
