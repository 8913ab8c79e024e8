//! A schedule takes only valid games, and says what is wrong with the others.

use proptest::prelude::*;
use puzzles::pairs::{Error, MAX_PLAYERS, Schedule, all_met};

fn schedule(players: u32, games: &[&[&[u32]]]) -> Schedule {
    Schedule::from_games(players, games.iter().copied()).unwrap()
}

/// Tries to add a second game to a schedule of four players.
#[track_caller]
fn check(add: impl Fn(&mut Schedule) -> Result<(), Error>, message: &str) {
    let before = schedule(4, &[&[&[1], &[2]]]);
    let mut after = before.clone();
    assert_eq!(add(&mut after).unwrap_err().to_string(), message);
    assert_eq!(after, before);
}

#[test]
fn a_bad_game_is_named_and_changes_nothing() {
    check(|s| s.push_halves(&[1, 2, 3, 5]), "game 2 has player 5, but the players are 1 to 4");
    check(|s| s.push_halves(&[0]), "game 2 has player 0, but the players are 1 to 4");
    check(|s| s.push_halves(&[1, 2, 3, 4, 3]), "game 2 has player 3 more than once");
    check(|s| s.push_halves(&[4, 1, 2]), "game 2 is missing player 3");
    check(|s| s.push_halves(&[]), "game 2 is missing player 1");
    check(|s| s.push([[1], [1]]), "game 2 has player 1 more than once");
    check(|s| s.push([[1, 2]]), "game 2 needs two or more sides, with a player on each");
    check(|s| s.push([&[1][..], &[]]), "game 2 needs two or more sides, with a player on each");
}

#[test]
fn only_a_lone_players_first_half_may_be_empty() {
    assert!(Schedule::from_halves(1, [[1]]).is_ok());
    assert_eq!(Schedule::from_games(1, [[[], []]]), Err(Error::NoOpponents(1)));
    assert_eq!(Schedule::from_games(2, [[&[][..], &[1]]]), Err(Error::NoOpponents(1)));
}

#[test]
fn the_number_of_players_has_limits() {
    assert_eq!(Schedule::new(0), Err(Error::NoPlayers));
    assert!(Schedule::new(MAX_PLAYERS).is_ok());
    assert!(matches!(
        Schedule::new(MAX_PLAYERS + 1),
        Err(Error::TooManyPlayers { limit: MAX_PLAYERS, .. })
    ));
}

#[test]
fn the_first_half_is_rounded_down() {
    let halves = Schedule::from_halves(3, [[3, 1, 2], [1, 2, 3]]).unwrap();
    assert_eq!(
        format!("{halves:?}"),
        "Schedule { players: 3, games: [[[3], [1, 2]], [[1], [2, 3]]], .. }"
    );
    assert_eq!(halves.games().next(), schedule(5, &[&[&[3], &[1, 2]]]).games().next());
    assert_ne!(halves.games().next(), halves.games().next_back());
}

#[test]
fn a_schedule_knows_its_shape() {
    let shape = |schedule: Schedule| {
        (schedule.is_in_halves(), schedule.team_size(), schedule.games_played())
    };
    assert_eq!(shape(schedule(3, &[&[&[1, 2], &[3]]])), (true, None, vec![1, 1, 1]));
    assert_eq!(shape(schedule(4, &[&[&[1, 2, 3], &[4]]])), (false, None, vec![1, 1, 1, 1]));
    assert_eq!(
        shape(schedule(3, &[&[&[1], &[2]], &[&[3], &[1]]])),
        (false, Some(1), vec![2, 1, 1])
    );
    assert_eq!(shape(schedule(2, &[])), (true, None, vec![0, 0]));
}

/// What users store must open in every later release. A failure here is a breaking change.
#[cfg(feature = "serde")]
#[test]
fn the_stored_form_is_pinned_and_checked() {
    let json = r#"{"players":5,"games":[[[1,2],[3]],[[4],[1],[2]]]}"#;
    let stored = schedule(5, &[&[&[1, 2], &[3]], &[&[4], &[1], &[2]]]);
    assert_eq!(serde_json::to_string(&stored).unwrap(), json);
    assert_eq!(stored, serde_json::from_str(json).unwrap());

    let error = serde_json::from_str::<Schedule>(&json.replace('5', "3")).unwrap_err();
    assert!(error.to_string().contains("game 2 has player 4"), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn any_numbers_make_a_valid_schedule_or_an_error(
        players in prop_oneof![0..6u32, Just(u32::MAX)],
        games in prop::collection::vec(prop::collection::vec(prop_oneof![9 => 0..6u32, 1 => Just(u32::MAX)], 0..5), 0..3),
    ) {
        let lists_everyone = |game: &Vec<u32>| game.len() == players as usize && (1..=players).all(|player| game.contains(&player));
        let valid = (1..6).contains(&players) && games.iter().all(lists_everyone);
        let by_schedule = Schedule::from_halves(players, &games).and_then(|schedule| schedule.meetings());
        prop_assert_eq!(by_schedule.is_ok(), valid);
        prop_assert_eq!(all_met(players, &games), by_schedule.map(|meetings| meetings.is_complete()));
    }
}
