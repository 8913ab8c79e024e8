//! The measures are the plain counts, and no night gets under a bound.

use club_plan::nights::{Mixing, Night};
use proptest::prelude::*;

use crate::by_hand::{Counts, opponents, pairs, partners, repeats};

/// Sheets of any quality: people away or resting at random, and teams of one to three.
fn sheets() -> impl Strategy<Value = Night> {
    (4..10u32, 1..3usize, 1..4usize).prop_flat_map(|(players, home, away)| {
        let order = Just(Vec::from_iter(1..=players)).prop_shuffle();
        let rounds = prop::collection::vec((order, 0..3usize, any::<bool>()), 1..9);
        rounds.prop_map(move |rounds| {
            let mut night = Night::new(players).unwrap();
            let game_size = (home + away).min(4);
            for (order, absent, uses_all_courts) in rounds {
                let present = &order[absent.min(order.len() - game_size)..];
                let courts = if uses_all_courts { present.len() / game_size } else { 1 };
                let (playing, resting) = present.split_at(courts * game_size);
                let games = playing.chunks(game_size).map(|game| [&game[..home], &game[home..]]);
                night.push(games, resting).unwrap();
            }
            night
        })
    })
}

#[track_caller]
fn assert_counts(mixing: Mixing, counts: &Counts, players: u32) {
    assert_eq!(mixing.repeats, repeats(counts));
    assert_eq!(mixing.missing as usize, pairs(players) - counts.len());
    assert_eq!(mixing.most, counts.values().copied().max().unwrap_or(0));
    assert!(mixing.least_repeats <= mixing.repeats);
    assert!(mixing.least_missing <= mixing.missing);
    assert!(mixing.least_most <= mixing.most);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn the_measures_are_the_plain_counts_and_never_under_their_bounds(night in sheets()) {
        let fairness = night.fairness();
        assert_counts(fairness.partners, &partners(&night), night.players());
        assert_counts(fairness.opponents, &opponents(&night), night.players());
    }
}

/// The same game in every round, with everyone else resting.
fn one_game(players: u32, rounds: u32) -> Night {
    let mut night = Night::new(players).unwrap();
    for _ in 0..rounds {
        night.push([[[1, 2], [3, 4]]], &Vec::from_iter(5..=players)).unwrap();
    }
    night
}

#[test]
fn the_bounds_count_each_players_meetings() {
    // Seven players have 21 pairs. Five games oppose only 20, and six must repeat three of 24.
    assert_eq!(one_game(7, 5).fairness().opponents.least_missing, 1);
    assert_eq!(one_game(7, 6).fairness().opponents.least_repeats, 3);
    // Eleven have 55 pairs and 14 games oppose 56, but someone has six games and ten opponents.
    assert_eq!(one_game(11, 14).fairness().opponents.least_missing, 1);
}

#[test]
fn a_poor_sheet_is_neither_perfect_nor_the_best_possible() {
    let fairness = one_game(5, 2).fairness();
    assert!(!fairness.rests_are_even && !fairness.is_perfect() && !fairness.is_best_possible());
    let [first, last] = [fairness.shares[0], fairness.shares[4]];
    assert_eq!((first.games, first.rests, first.away, first.listed_first), (2, 0, 0, 2));
    assert_eq!((last.games, last.rests, last.away, last.listed_first), (0, 2, 0, 0));
}

#[test]
fn a_night_with_no_rounds_is_not_perfect() {
    let fairness = one_game(4, 0).fairness();
    assert_eq!((fairness.opponents.missing, fairness.is_perfect()), (6, false));
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_night_is_checked_when_it_is_read() {
    let stored = r#"{"players":5,"rounds":[{"games":[[[1,2],[3,4]]],"resting":[5]}]}"#;
    assert_eq!(serde_json::to_string(&one_game(5, 1)).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Night>(stored).unwrap(), one_game(5, 1));
    let error = serde_json::from_str::<Night>(&stored.replace("[5]", "[4]")).unwrap_err();
    assert!(error.to_string().starts_with("player 4 is in round 1 twice"));
}
