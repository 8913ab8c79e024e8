//! People come and go, and a begun night is replanned.

use club_plan::nights::{Night, Request, Round};
use proptest::prelude::*;
use puzzles::pairs::Game;

use crate::by_hand::{partners, planned, planned_with_seed, repeats};

fn away_by_round(night: &Night) -> Vec<&[u32]> {
    night.rounds().iter().map(Round::away).collect()
}

#[test]
fn a_round_uses_the_courts_that_those_present_can_fill() {
    let night = planned(&Request::new(8).rounds(4).away(8, ..3).away(1, 4..));
    assert_eq!(away_by_round(&night), [&[8][..], &[8], &[], &[1]]);
    let courts: Vec<usize> = night.rounds().iter().map(|round| round.games().len()).collect();
    assert_eq!(courts, [1, 1, 2, 1]);
}

#[test]
fn a_latecomer_plays_at_once_and_does_not_catch_up_on_rests() {
    for seed in 0..10 {
        let request = Request::new(11).courts(2).rounds(7).away(11, 1..=5);
        let night = planned_with_seed(&request, seed);
        assert!(!night.rounds()[5].resting().contains(&11));
        assert!(night.fairness().shares[10].rests <= 1);
    }
}

#[test]
fn the_default_length_allows_for_absences() {
    // The other seven have 8 seats in the first two rounds and 7 in each after, and 49 to fill.
    let night = planned(&Request::new(8).away(8, 1..=2));
    assert_eq!((night.rounds().len(), repeats(&partners(&night))), (7, 0));
}

#[test]
fn a_perfect_night_stays_perfect_if_nothing_has_changed() {
    let night = planned(&Request::new(16));
    let again = planned_with_seed(&Request::new(16).after(&night, 3), 2);
    assert_eq!(again.rounds()[..3], night.rounds()[..3]);
    assert!(again.fairness().is_perfect());
}

#[test]
fn the_earlier_night_gives_the_courts_and_the_team_size() {
    let begun = planned(&Request::new(14).team_size(3).courts(1).rounds(2));
    let night = planned(&Request::new(15).after(&begun, 2).rounds(3));
    assert_eq!((night.courts(), night.team_size()), (1, Some(3)));
    assert_eq!(away_by_round(&night), [&[15][..], &[15], &[]]);
}

#[test]
fn absences_on_the_earlier_night_stand_unless_the_player_rejoins() {
    let begun = planned(&Request::new(14).rounds(3).away(1, 1..=2).away(2, 3..));
    let request = Request::new(14).after(&begun, 1).rounds(4);
    assert_eq!(away_by_round(&planned(&request)), [[1], [1], [2], [2]]);
    assert_eq!(away_by_round(&planned(&request.rejoin(2))), [&[1][..], &[1], &[], &[]]);
}

#[test]
fn someone_who_rested_in_a_kept_round_may_have_been_away() {
    let mut begun = Night::new(5).unwrap();
    begun.push([[[1, 2], [3, 4]]], &[5]).unwrap();
    let night = planned(&Request::new(5).after(&begun, 1).away(5, 1..=1).rounds(2));
    assert_eq!(away_by_round(&night), [&[5][..], &[]]);
}

#[test]
fn unfair_rests_in_the_kept_rounds_are_made_up() {
    let mut begun = Night::new(5).unwrap();
    begun.push([[[1, 2], [3, 4]]], &[5]).unwrap();
    begun.push([[[1, 3], [2, 4]]], &[5]).unwrap();
    let request = Request::new(5).after(&begun, 2).rounds(10);
    let fairness = request.plan(&mut deck_types::SeededRng::new(1)).unwrap().fairness();
    assert!(fairness.shares.iter().all(|share| share.rests == 2));
    assert!(!fairness.rests_are_even);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn any_evening_has_full_courts_and_fair_rests(
        team_size in 1..=3u32,
        spare in 2..9u32,
        courts in 1..4u32,
        rounds in 2..7u32,
        (arrives, leaves, keep) in (0..6u32, 0..6u32, 0..6u32),
        seed: u64,
    ) {
        let players = 2 * team_size + spare;
        let request = Request::new(players).team_size(team_size).courts(courts).rounds(rounds);
        let begun = planned_with_seed(&request.away(1, ..=1 + arrives % rounds), seed);
        let keep = keep % rounds;
        let leaves = keep + 1 + leaves % (rounds - keep);
        let request = Request::new(players + 1).after(&begun, keep).courts(courts).rounds(rounds);
        let night = planned_with_seed(&request.away(2, leaves..), seed);

        for (round, earlier) in night.rounds().iter().zip(begun.rounds()).take(keep as usize) {
            prop_assert!(round.games().eq(earlier.games()));
        }
        for round in &night.rounds()[keep as usize..] {
            let present = players + 1 - round.away().len() as u32;
            let seats = courts.min(present / (2 * team_size)) * 2 * team_size;
            prop_assert_eq!(round.games().flat_map(Game::players).count() as u32, seats);
        }
        prop_assert_eq!(night.team_size(), Some(team_size));
    }
}

#[test]
fn a_latecomer_plays_at_once_even_when_most_must_rest() {
    for (players, courts) in [(9, 1), (10, 1), (17, 2), (11, 2)] {
        let night = planned(&Request::new(players).courts(courts).rounds(5).away(1, 1..=2));
        assert!(!night.rounds()[2].resting().contains(&1), "with {players} players");
    }
}

#[test]
fn an_absence_may_be_allowed_to_outlast_the_night() {
    let night = planned(&Request::new(6).rounds(2).away_if_played(1, 2..=4).away_if_played(2, 3..));
    assert_eq!(away_by_round(&night), [&[][..], &[1]]);
}
