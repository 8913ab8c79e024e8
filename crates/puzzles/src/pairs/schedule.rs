//! Checked games. Whatever is in a schedule is valid, so nothing further in checks again.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::{Error, rules};

/// Games among the players 1 to m. People may sit out, teams may be uneven, and a game may have
/// more than two sides. Adding a game takes time linear in its size.
///
/// ```
/// use puzzles::pairs::Schedule;
///
/// let mut schedule = Schedule::new(4)?;
/// schedule.push([[1], [2], [3]])?;
/// schedule.push([&[4][..], &[1, 2]])?;
/// assert!(schedule.meetings()?.missing().eq([(3, 4)]));
/// # Ok::<(), puzzles::pairs::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Schedule {
    players: u32,
    /// Every side of every game, end to end.
    seats: Vec<u32>,
    /// Where each side starts in `seats`, and where the last one ends.
    side_bounds: Vec<usize>,
    /// Where each game starts in `side_bounds`, and where the last one ends.
    game_bounds: Vec<usize>,
}

impl Schedule {
    /// A schedule with no games yet. O(1).
    ///
    /// # Errors
    /// [`Error::NoPlayers`], or [`Error::TooManyPlayers`] past [`MAX_PLAYERS`](super::MAX_PLAYERS).
    pub fn new(players: u32) -> Result<Self, Error> {
        rules::check_count(players)?;
        Ok(Self { players, seats: Vec::new(), side_bounds: vec![0], game_bounds: vec![0] })
    }

    /// A schedule of games that are each a list of sides.
    ///
    /// # Errors
    /// As [`Schedule::new`] and [`Schedule::push`].
    pub fn from_games(
        players: u32,
        games: impl IntoIterator<Item: IntoIterator<Item: AsRef<[u32]>>>,
    ) -> Result<Self, Error> {
        let mut schedule = Self::new(players)?;
        games.into_iter().try_for_each(|game| schedule.push(game))?;
        Ok(schedule)
    }

    /// A schedule of games that each list everyone, first half against second.
    ///
    /// # Errors
    /// As [`Schedule::new`] and [`Schedule::push_halves`].
    pub fn from_halves(
        players: u32,
        games: impl IntoIterator<Item: AsRef<[u32]>>,
    ) -> Result<Self, Error> {
        let mut schedule = Self::new(players)?;
        games.into_iter().try_for_each(|game| schedule.push_halves(game.as_ref()))?;
        Ok(schedule)
    }

    /// Adds a game with these sides.
    ///
    /// # Errors
    /// [`Error::OutOfRange`], [`Error::Repeated`] or [`Error::NoOpponents`]. A refused game is not added.
    pub fn push(&mut self, sides: impl IntoIterator<Item: AsRef<[u32]>>) -> Result<(), Error> {
        let seats_before = self.seats.len();
        let first_side = self.side_bounds.len() - 1;
        for side in sides {
            self.seats.extend_from_slice(side.as_ref());
            self.side_bounds.push(self.seats.len());
        }
        let checked =
            self.check(Game { seats: &self.seats, bounds: &self.side_bounds[first_side..] });
        if checked.is_ok() {
            self.game_bounds.push(self.side_bounds.len() - 1);
        } else {
            self.seats.truncate(seats_before);
            self.side_bounds.truncate(first_side + 1);
        }
        checked
    }

    /// Adds a game that lists everyone: the first half, rounded down, against the rest.
    ///
    /// # Errors
    /// [`Error::OutOfRange`], [`Error::Repeated`] or [`Error::Missing`]. A refused game is not added.
    pub fn push_halves(&mut self, everyone: &[u32]) -> Result<(), Error> {
        if everyone.len() < self.players as usize {
            rules::check_everyone(self.next_game(), self.players, everyone)?;
        }
        let (first, second) = everyone.split_at(everyone.len() / 2);
        self.push([first, second])
    }

    /// The number of players.
    pub fn players(&self) -> u32 {
        self.players
    }

    /// The games, in order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Game<'_>> + DoubleEndedIterator + Clone {
        let game = |sides: &[usize]| Game {
            seats: &self.seats,
            bounds: &self.side_bounds[sides[0]..=sides[1]],
        };
        self.game_bounds.windows(2).map(game)
    }

    /// How many games each player is in, from player 1 on. Linear in the schedule.
    pub fn games_played(&self) -> Vec<usize> {
        let mut played = vec![0; self.players as usize];
        for &player in &self.seats {
            played[player as usize - 1] += 1;
        }
        played
    }

    /// The size of every team, or `None` if the sizes differ or there are no games. O(sides).
    pub fn team_size(&self) -> Option<u32> {
        let mut sizes = self.games().flat_map(Game::sides).map(<[u32]>::len);
        let first = sizes.next()?;
        sizes.all(|size| size == first).then_some(first as u32)
    }

    /// Does everyone play every game, in two teams that differ by at most one? O(games).
    pub fn is_in_halves(&self) -> bool {
        let half = self.players as usize / 2;
        self.check_everyone_plays().is_ok()
            && self.games().flat_map(Game::sides).all(|side| side.len() >= half)
    }

    pub(crate) fn check_everyone_plays(&self) -> Result<(), Error> {
        for (game, number) in self.games().zip(1..) {
            if game.sides().len() != 2 || game.players().len() != self.players as usize {
                return Err(Error::NotEveryonePlays(number));
            }
        }
        Ok(())
    }

    fn check(&self, game: Game<'_>) -> Result<(), Error> {
        rules::check_seats(self.next_game(), self.players, game.players())?;
        // The puzzle allows a lone player, whose first half is empty.
        let is_lone = self.players == 1 && game.sides().map(<[u32]>::len).eq([0, 1]);
        let empty_side = !is_lone && game.sides().any(<[u32]>::is_empty);
        if empty_side || game.sides().len() < 2 {
            return Err(Error::NoOpponents(self.next_game()));
        }
        Ok(())
    }

    fn next_game(&self) -> usize {
        self.games().len() + 1
    }
}

impl fmt::Debug for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games: Vec<Game<'_>> = self.games().collect();
        f.debug_struct("Schedule")
            .field("players", &self.players)
            .field("games", &games)
            .finish_non_exhaustive()
    }
}

/// One game, borrowed from its [`Schedule`].
#[derive(Clone, Copy)]
pub struct Game<'a> {
    seats: &'a [u32],
    /// Where each side starts in `seats`, and where the last one ends.
    bounds: &'a [usize],
}

impl<'a> Game<'a> {
    /// The players on each side.
    pub fn sides(self) -> impl ExactSizeIterator<Item = &'a [u32]> + DoubleEndedIterator + Clone {
        self.bounds.windows(2).map(move |side| &self.seats[side[0]..side[1]])
    }

    /// Everyone in the game, side after side.
    pub fn players(self) -> &'a [u32] {
        &self.seats[self.bounds[0]..self.bounds[self.bounds.len() - 1]]
    }
}

impl PartialEq for Game<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.sides().eq(other.sides())
    }
}

impl Eq for Game<'_> {}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.sides()).finish()
    }
}
