//! A club's files as a night that the planner can measure.

use club_files::{Game, Reading, Round};
use club_plan::nights::Night;
use puzzles::pairs::Schedule;

use crate::club::Club;

/// The rounds of each file in turn, unless a game is in no round or someone is booked twice.
pub(super) fn in_rounds(club: &Club) -> Option<Night> {
    let mut night = Night::new(club.roster.len()).ok()?;
    for file in &club.files {
        for round in file.reading.rounds().ok()? {
            let games = round.games.iter().map(|&game| file.sides(game));
            night.push(games, &file.in_club(&resting_in(&round, &file.reading))).ok()?;
        }
    }
    Some(night)
}

/// The club's games one after another, for when its rounds are missing or cannot be played.
pub(super) fn game_by_game(games: &Schedule) -> Option<Night> {
    let mut night = Night::new(games.players()).ok()?;
    for game in games.games() {
        let others = (1..=games.players()).filter(|player| !game.players().contains(player));
        night.push([game.sides()], &others.collect::<Vec<_>>()).ok()?;
    }
    Some(night)
}

/// Who rests in a round. If the file never says, all its players without a game do.
pub(crate) fn resting_in(round: &Round, reading: &Reading) -> Vec<u32> {
    if reading.lists_rests() {
        return round.resting.clone();
    }
    let playing: Vec<&u32> = round.games.iter().copied().flat_map(Game::sides).flatten().collect();
    let rests = |player: &u32| !playing.contains(&player) && !reading.added.contains(player);
    (1..=reading.roster().len()).filter(rests).collect()
}
