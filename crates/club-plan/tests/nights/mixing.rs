//! Partners are new, opponents are mixed, and people move between courts.

use club_plan::nights::{Night, Request};

use crate::by_hand::{opponents, pairs, partners, planned, planned_with_seed, repeats, unmet};

#[track_caller]
fn assert_perfect(night: &Night) {
    let all = pairs(night.players());
    assert_eq!(Vec::from_iter(partners(night).into_values()), vec![1; all]);
    assert_eq!(Vec::from_iter(opponents(night).into_values()), vec![2; all]);
    assert!(night.fairness().is_perfect() && night.fairness().is_best_possible());
}

#[test]
fn every_whist_size_up_to_49_is_perfect() {
    for players in (4..=49).filter(|players| players % 4 <= 1) {
        assert_perfect(&planned(&Request::new(players)));
    }
}

#[test]
fn larger_sizes_with_a_quarter_turn_are_perfect() {
    for players in [53, 65, 81, 121, 125, 197] {
        assert_perfect(&planned(&Request::new(players)));
    }
}

#[test]
fn a_perfect_night_can_be_played_in_parts_on_fewer_courts() {
    for (players, courts) in [(8, 1), (12, 1), (16, 2), (24, 3)] {
        let night = planned(&Request::new(players).courts(courts));
        assert_eq!(night.courts(), courts);
        assert_perfect(&night);
    }
}

#[test]
fn a_night_twice_as_long_has_every_meeting_twice_as_often() {
    let night = planned(&Request::new(9).rounds(18));
    assert_eq!(Vec::from_iter(partners(&night).into_values()), [2; 36]);
    assert_eq!(Vec::from_iter(opponents(&night).into_values()), [4; 36]);
}

#[test]
fn by_default_a_night_uses_as_many_partnerships_as_it_can() {
    // The pairs of players, over the two teams on each court.
    for (players, courts, rounds) in [(6, 1, 15 / 2), (7, 9, 21 / 2), (18, 3, 153 / 6)] {
        let night = planned(&Request::new(players).courts(courts));
        assert_eq!(night.rounds().len(), rounds);
        assert_eq!((repeats(&partners(&night)), unmet(&night)), (0, 0), "{players} players");
    }
}

#[test]
fn short_nights_waste_no_meeting() {
    // Each game opposes four pairs. Those with rests get there only by choosing who rests.
    for (players, courts, rounds) in [(8, 1, 4), (12, 1, 6), (14, 3, 6), (24, 6, 8), (200, 50, 9)] {
        let night = planned(&Request::new(players).courts(courts).rounds(rounds));
        assert_eq!(unmet(&night), pairs(players) - (4 * courts * rounds) as usize);
        assert_eq!(repeats(&partners(&night)), 0);
        assert!(night.fairness().is_best_possible() && !night.fairness().is_perfect());
    }
}

#[test]
fn with_two_resting_no_pair_is_opposed_twice_until_all_have_rested() {
    for players in [10, 14, 18, 22, 26, 30] {
        let night = planned(&Request::new(players).rounds(players / 2));
        assert_eq!((repeats(&partners(&night)), repeats(&opponents(&night))), (0, 0), "{players}");
    }
}

#[test]
fn everyone_meets_with_few_meetings_to_spare() {
    for (players, courts, rounds) in [(6, 1, 6), (11, 2, 8), (12, 3, 6), (12, 2, 9)] {
        let night = planned(&Request::new(players).courts(courts).rounds(rounds));
        assert_eq!((repeats(&partners(&night)), unmet(&night)), (0, 0), "{players} players");
    }
}

#[test]
fn larger_teams_stop_before_a_partnership_repeats() {
    // Counting allows five rounds of threes for twelve, but it is known that only four exist.
    // A second round of five a side must keep three of some team together.
    for (players, team_size, rounds) in [(12, 3, 4), (10, 5, 1)] {
        let night = planned(&Request::new(players).team_size(team_size));
        assert_eq!((night.rounds().len(), repeats(&partners(&night))), (rounds, 0));
        assert_eq!(night.team_size(), Some(team_size));
    }
}

#[test]
fn nobody_is_kept_on_one_court_or_off_one() {
    // Turned as it is, the starter would leave the player in the middle on one court all night.
    let night = planned(&Request::new(16));
    for player in 1..=16 {
        let mut visits = [0; 4];
        for round in night.rounds() {
            visits[round.games().position(|game| game.players().contains(&player)).unwrap()] += 1;
        }
        assert!(visits.iter().all(|times| (1..=6).contains(times)), "{player}: {visits:?}");
    }
}

#[test]
fn a_seed_repeats_its_night_and_another_gives_another() {
    let request = Request::new(14).rounds(4);
    assert_eq!(planned_with_seed(&request, 1), planned_with_seed(&request, 1));
    assert_ne!(planned_with_seed(&request, 1), planned_with_seed(&request, 2));
}

#[test]
fn repeats_come_after_every_round_that_can_do_without() {
    // Players, team size, courts, rounds, and the rounds that need no repeat.
    for (players, size, courts, rounds, fresh) in [
        (12, 2, 3, 14, 11),
        (9, 2, 2, 12, 9),
        (10, 2, 2, 15, 11),
        (6, 2, 1, 10, 7),
        (7, 1, 2, 14, 10),
    ] {
        let night = planned(&Request::new(players).team_size(size).courts(courts).rounds(rounds));
        let cut_short = planned(&Request::new(players).after(&night, fresh).rounds(fresh));
        let counts = if size == 1 { opponents(&cut_short) } else { partners(&cut_short) };
        assert_eq!(repeats(&counts), 0, "with {players} players");
    }
}

#[test]
fn in_a_short_night_no_two_share_a_court_twice() {
    for (players, rounds) in [(16, 3), (20, 4), (26, 4)] {
        let night = planned(&Request::new(players).rounds(rounds));
        let opponents = opponents(&night);
        assert_eq!(repeats(&opponents), 0);
        assert!(partners(&night).keys().all(|pair| !opponents.contains_key(pair)), "{players}");
    }
}
