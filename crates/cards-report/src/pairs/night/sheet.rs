//! A club's file as the puzzle's night.

use club_files::{Game, Reading};
use puzzles::nights::{self, Night};

use super::error::NightError;

/// The rounds of the file. If it does not say who rests, all its players without a game do.
pub(super) fn in_rounds(reading: &Reading) -> Result<Night, NightError> {
    let roster = reading.roster();
    let mut night = Night::new(roster.len()).map_err(NightError::Puzzle)?;
    let everyone = (!reading.lists_rests()).then(|| those_seen(reading));
    for round in reading.rounds()? {
        let resting = match &everyone {
            Some(everyone) => not_in(&round.games, everyone),
            None => round.resting,
        };
        let games = round.games.iter().copied().map(Game::sides);
        night.push(games, &resting).map_err(|error| match error {
            nights::Error::DoubleBooked { player, .. } => {
                NightError::BookedTwice(roster.name(player).into(), round.label.into())
            }
            other => NightError::Puzzle(other),
        })?;
    }
    Ok(night)
}

/// The games of the file one after another, for when its rounds are missing or cannot be played.
pub(super) fn game_by_game(reading: &Reading) -> Result<Night, nights::Error> {
    let mut night = Night::new(reading.roster().len())?;
    let everyone = Vec::from_iter(1..=reading.roster().len());
    for game in reading.games() {
        night.push([game.sides()], &not_in(&[game], &everyone))?;
    }
    Ok(night)
}

/// Those who play or rest at some time, unlike anyone who has only been added to the roster.
fn those_seen(reading: &Reading) -> Vec<u32> {
    let mut seen: Vec<u32> = reading.games().flat_map(Game::sides).flatten().copied().collect();
    seen.extend(reading.rests().map(|rest| rest.player));
    seen.sort_unstable();
    seen.dedup();
    seen
}

fn not_in(games: &[Game], everyone: &[u32]) -> Vec<u32> {
    let playing: Vec<u32> =
        games.iter().copied().flat_map(Game::sides).flatten().copied().collect();
    everyone.iter().copied().filter(|player| !playing.contains(player)).collect()
}

/// Whether some of the night's rests are only players for whom the file has no game.
pub(super) fn rests_are_assumed(reading: &Reading, night: &Night) -> bool {
    !reading.lists_rests() && night.rounds().iter().any(|round| !round.resting().is_empty())
}
