//! The plain shortcut and both bitset methods, against the plain table of meetings.

use proptest::prelude::*;
use puzzles::pairs::{Error, Game, MAX_PLAYERS_WITH_SIT_OUTS, Meetings, Schedule, all_met, plain};

use crate::by_hand::{everyone_playing, with_sit_outs};

#[track_caller]
fn check(schedule: &Schedule, meetings: &Meetings) {
    let expected = plain::missing_by_opponents(schedule).unwrap();
    assert_eq!(Vec::from_iter(meetings.missing()), expected);
    assert_eq!(meetings.missing_count(), expected.len() as u64);
    assert_eq!(meetings.is_complete(), expected.is_empty());
    for a in 1..=schedule.players().min(20) {
        for b in 1..=schedule.players() {
            let met = a != b && expected.binary_search(&(a.min(b), a.max(b))).is_err();
            assert_eq!(meetings.met(a, b), Ok(met), "{a} and {b}");
        }
    }
}

#[test]
fn a_lone_player_has_met_everyone_and_two_who_never_played_have_not() {
    assert_eq!(all_met(1, [[1]]), Ok(true));
    assert_eq!(all_met(2, Vec::<Vec<u32>>::new()), Ok(false));
}

#[test]
fn pairs_are_counted_without_being_listed() {
    let meetings =
        Schedule::from_halves(200_000, [Vec::from_iter(1..=200_000)]).unwrap().meetings().unwrap();
    assert_eq!(meetings.missing_count(), 100_000 * 99_999);
    assert_eq!(meetings.missing().next(), Some((1, 2)));
}

#[test]
fn each_method_refuses_what_it_cannot_do() {
    let three_sides =
        Schedule::from_games(3, [vec![vec![1], vec![2, 3]], vec![vec![1], vec![2], vec![3]]])
            .unwrap();
    assert_eq!(Meetings::by_sides(&three_sides).err(), Some(Error::NotEveryonePlays(2)));
    assert_eq!(
        three_sides.meetings().unwrap().met(1, 4),
        Err(Error::NoSuchPlayer { player: 4, players: 3 })
    );
    assert_eq!(
        three_sides.meetings().unwrap().met(0, 1),
        Err(Error::NoSuchPlayer { player: 0, players: 3 })
    );

    let crowd = Schedule::from_games(MAX_PLAYERS_WITH_SIT_OUTS + 1, [[[1], [2]]]).unwrap();
    let refusal = crowd.meetings().unwrap_err().to_string();
    assert_eq!(refusal, "50001 players are past the limit of 50000 when people sit out");
}

#[test]
fn the_plain_versions_refuse_a_crowd_and_the_shortcut_refuses_a_game_that_someone_sits_out() {
    let crowd = Schedule::new(plain::MAX_PLAYERS + 1).unwrap();
    for refused in [plain::missing_by_opponents(&crowd), plain::missing_by_sides(&crowd)] {
        let refusal = refused.unwrap_err().to_string();
        assert_eq!(refusal, "5001 players are past the limit of 5000 in the plain versions");
    }

    let one_sits_out = Schedule::from_games(3, [[[1], [2]]]).unwrap();
    assert_eq!(plain::missing_by_opponents(&one_sits_out), Ok(vec![(1, 3), (2, 3)]));
    assert_eq!(plain::missing_by_sides(&one_sits_out), Err(Error::NotEveryonePlays(1)));
}

proptest! {
    #[test]
    fn the_plain_shortcut_agrees_with_the_plain_table(schedule in everyone_playing()) {
        prop_assert_eq!(plain::missing_by_sides(&schedule)?, plain::missing_by_opponents(&schedule)?);
    }

    #[test]
    fn both_methods_are_right_when_everyone_plays(schedule in everyone_playing()) {
        check(&schedule, &Meetings::by_sides(&schedule)?);
        check(&schedule, &Meetings::by_opponents(&schedule)?);

        let lists = || schedule.games().map(Game::players);
        check(&Schedule::from_halves(schedule.players(), lists())?, &Meetings::from_halves(schedule.players(), lists())?);
    }

    #[test]
    fn the_one_call_is_right_when_people_sit_out(schedule in with_sit_outs(5..10u32)) {
        check(&schedule, &schedule.meetings()?);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4))]

    #[test]
    fn small_games_in_a_large_club_are_right_too(schedule in with_sit_outs(Just(640))) {
        check(&schedule, &schedule.meetings()?);
    }
}
