//! Singles are a round robin, with the first side shared evenly.

use club_plan::nights::{Night, Request};
use puzzles::pairs::Game;

use crate::by_hand::{games, opponents, pairs, planned, planned_with_seed, unmet};

/// For each of a player's games, 1 if they are listed first and -1 if not.
fn sides(night: &Night, player: u32) -> Vec<i32> {
    let own_games = games(night).filter(|game| game.players().contains(&player));
    own_games.map(|game| if game.players()[0] == player { 1 } else { -1 }).collect()
}

#[test]
fn all_meet_once_with_one_bye_each_if_their_number_is_odd() {
    for players in (2..=21).chain([200]) {
        let night = planned(&Request::new(players).team_size(1));
        assert_eq!(night.rounds().len() as u32, players - 1 + players % 2);
        assert_eq!(Vec::from_iter(opponents(&night).into_values()), vec![1; pairs(players)]);
        assert!(night.fairness().shares.iter().all(|share| share.rests == players % 2));
        assert!(night.fairness().is_perfect());
    }
}

#[test]
fn on_any_number_of_courts_all_meet_in_the_fewest_rounds() {
    for players in 3..=24 {
        for courts in 1..=players / 2 {
            let night = planned(&Request::new(players).team_size(1).courts(courts));
            let fewest = pairs(players).div_ceil(courts as usize);
            assert_eq!((night.rounds().len(), unmet(&night)), (fewest, 0), "{players} on {courts}");
        }
    }
}

#[test]
fn nobody_is_ever_more_than_one_first_side_ahead_or_behind() {
    for players in 2..=20 {
        let night = planned(&Request::new(players).team_size(1));
        for player in 1..=players {
            let mut lead = 0;
            for side in sides(&night, player) {
                lead += side;
                assert!(lead.abs() <= 1, "player {player} of {players}");
            }
        }
    }
}

#[test]
fn a_second_round_robin_has_the_return_games() {
    for (players, rounds) in [(6, 10), (7, 14), (12, 22)] {
        let night = planned(&Request::new(players).team_size(1).rounds(rounds));
        let mut fixtures: Vec<&[u32]> = games(&night).map(Game::players).collect();
        fixtures.sort_unstable();
        fixtures.dedup();
        assert_eq!(fixtures.len(), 2 * pairs(players), "{players} players");
    }
}

#[test]
fn a_latecomer_meets_everyone_and_the_sides_still_come_out_even() {
    for seed in 0..20 {
        let begun = planned_with_seed(&Request::new(9).team_size(1), seed);
        let night = planned_with_seed(&Request::new(10).after(&begun, 3).courts(5), seed);
        assert_eq!((night.rounds().len(), unmet(&night)), (3 + 9, 0));
        for player in 1..=10 {
            assert!(sides(&night, player).iter().sum::<i32>().abs() <= 1, "seed {seed}");
        }
    }
}

#[test]
fn the_night_does_not_wait_for_someone_who_has_left() {
    // Player 1 has two games. The other seven need 21, and have had six: five more rounds.
    let night = planned(&Request::new(8).team_size(1).away(1, 3..));
    assert_eq!((night.rounds().len(), unmet(&night)), (7, 5));
    assert!(night.fairness().is_best_possible());
}
