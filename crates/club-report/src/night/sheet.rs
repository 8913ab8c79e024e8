//! A club's file as the puzzle's night.

use club_files::{Game, Reading};
use club_plan::nights::{self, Night};
use puzzles::pairs::Schedule;

use super::error::NightError;
use crate::club::Club;

/// The rounds of each file in turn. If a file does not say who rests, all its players without a game do.
pub(super) fn in_rounds(club: &Club) -> Result<Night, NightError> {
    let mut night = Night::new(club.roster.len()).map_err(NightError::Puzzle)?;
    for file in &club.files {
        let everyone = (!file.reading.lists_rests()).then(|| those_seen(&file.reading));
        for round in file.reading.rounds()? {
            let resting = match &everyone {
                Some(everyone) => not_in(&round.games, everyone),
                None => round.resting,
            };
            let games = round.games.iter().map(|&game| file.sides(game));
            night.push(games, &file.in_club(&resting)).map_err(|error| match error {
                nights::Error::DoubleBooked { player, .. } => {
                    NightError::BookedTwice(club.roster.name(player).into(), round.label.into())
                }
                other => NightError::Puzzle(other),
            })?;
        }
    }
    Ok(night)
}

/// The club's games one after another, for when its rounds are missing or cannot be played.
pub(super) fn game_by_game(games: &Schedule) -> Result<Night, nights::Error> {
    let mut night = Night::new(games.players())?;
    for game in games.games() {
        let others = (1..=games.players()).filter(|player| !game.players().contains(player));
        night.push([game.sides()], &others.collect::<Vec<_>>())?;
    }
    Ok(night)
}

/// Those who play or rest at some time, unlike anyone who has only been added to the roster.
fn those_seen(reading: &Reading) -> Vec<u32> {
    let mut seen: Vec<u32> =
        reading.all_games().iter().flat_map(Game::sides).flatten().copied().collect();
    seen.extend(reading.rests().map(|rest| rest.player));
    seen.sort_unstable();
    seen.dedup();
    seen
}

fn not_in(games: &[&Game], everyone: &[u32]) -> Vec<u32> {
    let playing: Vec<u32> =
        games.iter().copied().flat_map(Game::sides).flatten().copied().collect();
    everyone.iter().copied().filter(|player| !playing.contains(player)).collect()
}

/// Whether some of the night's rests are only players for whom the file has no game.
pub(super) fn rests_are_assumed(reading: &Reading, night: &Night) -> bool {
    !reading.lists_rests() && night.rounds().iter().any(|round| !round.resting().is_empty())
}
