//! Puts the same questions to the matrix and to the sides, and then tries a crowd.

use pairs::{Matrix, Meetings, Sides, is_complete, strangers};

/// A game for each bit, in which the players who have that bit play the rest.
fn games(players: usize, bits: &[usize]) -> Vec<[Vec<usize>; 2]> {
    let game = |bit| (0..players).partition(|player| (player >> bit) & 1 == 0).into();
    bits.iter().map(game).collect()
}

fn check(name: &str, meetings: &impl Meetings, players: usize, bits: &[usize]) {
    let case = format!("{name}::new({players}, &{:?})", games(players, bits));
    let met = |a: usize, b: usize| bits.iter().any(|bit| ((a ^ b) >> bit) & 1 == 1);
    let mut complete = true;
    for a in 0..players {
        let expected: Vec<usize> = (0..players).filter(|&b| a != b && !met(a, b)).collect();
        assert_eq!(strangers(meetings, a), expected, "the strangers of {a} in {case}");
        assert!(!meetings.met(a, a), "{a} has met themselves in {case}");
        complete &= expected.is_empty();
    }
    assert_eq!(is_complete(meetings), complete, "is_complete for {case}");
}

fn main() {
    let sixty_four = [vec![1], vec![0; 62], vec![2]].concat();
    for bits in [&[][..], &[0], &[1, 0], &[2, 2], &[0, 2, 1], &sixty_four] {
        for players in 1..=9 {
            check("Matrix", &Matrix::new(players, &games(players, bits)), players, bits);
            check("Sides", &Sides::new(players, &games(players, bits)), players, bits);
        }
    }
    let singles = Matrix::new(3, &[[vec![0], vec![1]]]);
    assert_eq!(strangers(&singles, 2), [0, 1], "the strangers of one who sat out, in a Matrix");
    let season = [vec![0; 200], vec![1]].concat();
    assert!(Matrix::new(3, &games(3, &season)).met(0, 2), "a Matrix forgets game 201");

    eprintln!("Small clubs work, but not Sides::new and strangers for 200,000 players.");
    let crowd = Sides::new(200_000, &games(200_000, &[0, 1]));
    assert_eq!(strangers(&crowd, 7).len(), 49_999, "how many strangers a player has");
}
