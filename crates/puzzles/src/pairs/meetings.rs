use alloc::boxed::Box;
use core::iter;

use super::sides::{Groups, SideBits};
use super::{Error, Schedule, opponents::Opponents, rules};

/// Which players of a [`Schedule`] have been on opposite sides.
///
/// ```
/// use puzzles::pairs::Schedule;
///
/// let meetings = Schedule::from_halves(4, [[1, 2, 3, 4], [4, 3, 1, 2]])?.meetings()?;
/// assert_eq!(meetings.missing_count(), 2);
/// assert!(meetings.missing().eq([(1, 2), (3, 4)]));
/// assert!(meetings.met(1, 3)?);
/// # Ok::<(), puzzles::pairs::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Meetings {
    players: u32,
    missing_count: u64,
    record: Record,
}

#[derive(Clone, Debug)]
enum Record {
    Opponents(Opponents),
    Sides(Groups),
}

impl Schedule {
    /// Finds who has met whom. It takes the shortcut, [`Meetings::by_sides`], if everyone plays every
    /// game on one of two sides. Otherwise it uses [`Meetings::by_opponents`].
    ///
    /// # Errors
    /// As [`Meetings::by_opponents`], if it is needed.
    pub fn meetings(&self) -> Result<Meetings, Error> {
        Meetings::by_sides(self).or_else(|_| Meetings::by_opponents(self))
    }
}

impl Meetings {
    /// Finds who has met whom by keeping a bitset of opponents for each player. It is right for any
    /// schedule. For m players it takes m² bits, and up to m/64 steps for each player of each game.
    ///
    /// # Errors
    /// [`Error::TooManyPlayers`] past [`MAX_PLAYERS_WITH_SIT_OUTS`](super::MAX_PLAYERS_WITH_SIT_OUTS).
    pub fn by_opponents(schedule: &Schedule) -> Result<Self, Error> {
        Ok(Self::new(schedule.players(), Record::Opponents(Opponents::of(schedule)?)))
    }

    /// Finds who has met whom by the shortcut, a bitset of sides for each player. It takes time linear
    /// in the schedule, and memory linear in the players.
    ///
    /// # Errors
    /// [`Error::NotEveryonePlays`] if anyone sits out, or a game has more than two sides.
    pub fn by_sides(schedule: &Schedule) -> Result<Self, Error> {
        Ok(Self::new(schedule.players(), Record::Sides(Groups::of(schedule)?)))
    }

    /// Finds who has met whom in games that each list everyone, first half against second. This is
    /// the fastest way: it checks each game as a [`Schedule`] would, but keeps none.
    ///
    /// # Errors
    /// As [`Schedule::from_halves`].
    pub fn from_halves(
        players: u32,
        games: impl IntoIterator<Item: AsRef<[u32]>>,
    ) -> Result<Self, Error> {
        rules::check_count(players)?;
        let mut bits = SideBits::new(players);
        for (game, number) in games.into_iter().zip(1..) {
            let everyone = game.as_ref();
            let (first, second) = everyone.split_at(everyone.len() / 2);
            if !bits.note(first, second) {
                rules::check_everyone(number, players, everyone)?;
            }
        }
        Ok(Self::new(players, Record::Sides(bits.into_groups())))
    }

    fn new(players: u32, record: Record) -> Self {
        let missing_count = match &record {
            Record::Opponents(opponents) => opponents.missing_count(),
            Record::Sides(groups) => groups.missing_count(),
        };
        Self { players, missing_count, record }
    }

    /// Has every pair met? O(1).
    pub fn is_complete(&self) -> bool {
        self.missing_count == 0
    }

    /// How many pairs have never met. O(1).
    pub fn missing_count(&self) -> u64 {
        self.missing_count
    }

    /// Lists the pairs that have never met, lazily, in ascending order and with the lower player first.
    pub fn missing(&self) -> impl Iterator<Item = (u32, u32)> + Send {
        let pairs: Box<dyn Iterator<Item = _> + Send> = match &self.record {
            _ if self.is_complete() => Box::new(iter::empty()),
            Record::Opponents(opponents) => Box::new(opponents.missing()),
            Record::Sides(groups) => Box::new(groups.missing()),
        };
        pairs
    }

    /// Have players `a` and `b` been on opposite sides? No one meets themselves. O(1).
    ///
    /// # Errors
    /// [`Error::NoSuchPlayer`].
    pub fn met(&self, a: u32, b: u32) -> Result<bool, Error> {
        for player in [a, b] {
            if !(1..=self.players).contains(&player) {
                return Err(Error::NoSuchPlayer { player, players: self.players });
            }
        }
        Ok(match &self.record {
            Record::Opponents(opponents) => opponents.met(a, b),
            Record::Sides(groups) => groups.label(a) != groups.label(b),
        })
    }
}
