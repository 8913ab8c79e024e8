//! The contest's input: the number of players, the number of games, and the games.

use puzzles::pairs::{MAX_PLAYERS, Schedule};

use crate::error::Error;
use crate::parse::lists::{for_each_innermost, is_blank};
use crate::parse::numbers::append_numbers;
use crate::parse::{self, count, words};
use crate::text::wording::counted;

/// Reads the input. A huge declared number of games costs no memory, since only real games are kept.
pub(super) fn parse(text: &str) -> Result<Schedule, Error> {
    let (players, rest) = first_word(text).ok_or_else(|| {
        Error::new(
            "there is no input; give the number of players, the number of games, and the games",
        )
    })?;
    let players = player_count(players)
        .map_err(|error| Error::new(format!("the number of players: {error}")))?;
    let mut schedule = Schedule::new(players)?;
    let (declared, games) =
        first_word(rest).ok_or_else(|| Error::new("the number of games is missing"))?;
    let declared =
        count(declared).map_err(|error| Error::new(format!("the number of games: {error}")))?;

    let mut seats = Vec::new();
    let mut read_game = |game: &str| -> Result<(), Error> {
        seats.clear();
        append_numbers(game, &mut seats)
            .map_err(|error| Error::new(format!("game {}: {error}", schedule.games().len() + 1)))?;
        Ok(schedule.push_halves(&seats)?)
    };
    if games.trim_start().starts_with(['[', '(']) {
        for_each_innermost(games, read_game)?;
    } else {
        let end_of_game = if commas_end_games(games, players) { ',' } else { '\n' };
        for game in games.lines().flat_map(|line| line.split(end_of_game)) {
            if !is_blank(game) {
                read_game(game)?;
            }
        }
    }

    let found = schedule.games().len();
    if found as u64 != declared {
        let declared = counted(declared, "game");
        return Err(Error::new(format!("the input declares {declared} but holds {found}")));
    }
    Ok(schedule)
}

/// Reads a typed number of players. Planning and checking each have a lower limit of their own.
///
/// # Errors
/// Fails if the word is not a whole number, or if the number is too large.
pub fn player_count(word: &str) -> Result<u32, Error> {
    let players = count(word).map_err(|error| match error {
        parse::Error::TooLarge(text, _) => parse::Error::TooLarge(text, MAX_PLAYERS.into()),
        other => other,
    })?;
    players
        .try_into()
        .map_err(|_| Error::new(format!("{players} players are past the limit of {MAX_PLAYERS}")))
}

fn first_word(text: &str) -> Option<(&str, &str)> {
    let word = words(text).next()?;
    Some((word, text.split_once(word)?.1))
}

/// Do commas end games, as in `1 2 3 4,4 3 1 2`? In `1,2,3,4` they stand between players instead.
fn commas_end_games(games: &str, players: u32) -> bool {
    players == 1 || !first_word(games).is_some_and(|(_, rest)| rest.starts_with(','))
}
