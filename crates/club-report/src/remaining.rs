//! A club without those who have left. The others are numbered again from 1.

use puzzles::pairs::Schedule;

use crate::club::Club;
use crate::error::Error;

pub(crate) struct Remaining {
    /// The games played, as far as they brought those who remain together.
    pub schedule: Schedule,
    pub names: Vec<String>,
    /// Those who have left, as the file spells them.
    pub left: Vec<String>,
}

impl Remaining {
    pub fn of(club: &Club, without: &[String]) -> Result<Self, Error> {
        let roster = &club.roster;
        let mut has_left = vec![false; roster.len() as usize + 1];
        for name in without {
            let player = roster.find(name).ok_or_else(|| Error::NotInClub(name.clone()))?;
            has_left[player as usize] = true;
        }

        let mut new_numbers = vec![None; has_left.len()];
        let mut names = Vec::new();
        let mut left = Vec::new();
        for player in 1..=roster.len() {
            if has_left[player as usize] {
                left.push(roster.name(player).to_owned());
            } else {
                names.push(roster.name(player).to_owned());
                new_numbers[player as usize] = Some(names.len() as u32);
            }
        }

        let mut schedule = Schedule::new(names.len() as u32)?;
        for game in club.schedule.games() {
            let mut sides: Vec<Vec<u32>> = Vec::new();
            for side in game.sides() {
                sides
                    .push(side.iter().filter_map(|&player| new_numbers[player as usize]).collect());
            }
            sides.retain(|side| !side.is_empty());
            if sides.len() >= 2 {
                schedule.push(sides)?;
            }
        }
        Ok(Self { schedule, names, left })
    }
}
