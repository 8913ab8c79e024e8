//! The contest's input: the number of players, the number of games, and the games.

use puzzles::pairs::{MAX_PLAYERS, Schedule};

use super::error::Error;
use crate::parse::lists::{for_each_innermost, is_blank};
use crate::parse::numbers::append_numbers;
use crate::parse::{self, count, words};

/// Memory grows with the games that are there, whatever number is declared.
pub(super) fn parse(text: &str) -> Result<Schedule, Error> {
    let (players, rest) = first_word(text).ok_or(Error::NoInput)?;
    let players =
        player_count(players).map_err(|error| Error::within("the number of players", error))?;
    let mut schedule = Schedule::new(players)?;
    let (declared, games) = first_word(rest).ok_or(Error::NoGameCount)?;
    let declared = count(declared).map_err(|error| Error::within("the number of games", error))?;

    let mut seats = Vec::new();
    let mut read_game = |game: &str| -> Result<(), Error> {
        seats.clear();
        append_numbers(game, &mut seats).map_err(|error| {
            Error::within(format!("game {}", schedule.games().len() + 1), error)
        })?;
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
        return Err(Error::WrongGameCount(declared, found));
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
    players.try_into().map_err(|_| Error::TooManyPlayers(players))
}

fn first_word(text: &str) -> Option<(&str, &str)> {
    let word = words(text).next()?;
    Some((word, text.split_once(word)?.1))
}

/// They do in `1 2 3 4,4 3 1 2`. In `1,2,3,4` they stand between players.
fn commas_end_games(games: &str, players: u32) -> bool {
    players == 1 || !first_word(games).is_some_and(|(_, rest)| rest.starts_with(','))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_form_gives_the_same_games() {
        let expected = Schedule::from_halves(4, [[1, 2, 3, 4], [4, 3, 1, 2]]).unwrap();
        let forms = [
            "4\n2\n1 2 3 4,4 3 1 2\n",
            "4 2\n1 2 3 4 , 4 3 1 2,",
            "\n4\n\n2\n1 2 3 4\n\n4\t3\t1\t2",
            "4,,,\n2,,,\n1,2,3,4\n4, 3, 1, 2",
            "4\n2\n[[1,2,3,4],\n [4, 3, 1, 2]]",
        ];
        for form in forms {
            assert_eq!(parse(form).unwrap(), expected, "{form}");
        }
    }

    #[test]
    fn an_error_names_the_game_and_the_value() {
        for (text, message) in [
            ("", "there is no input"),
            ("4", "the number of games is missing"),
            ("four 1", "the number of players: `four` is not a whole number"),
            ("2 2 1 2,2 x", "game 2: `x` is not a whole number"),
            ("2 2 1 2,2", "game 2 is missing player 1"),
            ("2 1 1 2,2 1", "the input declares 1 game but holds 2"),
            ("2 1000000000000000 1 2", "the input declares 1000000000000000 games but holds 1"),
            ("4294967298 0", "the number of players: 4294967298 players are past the limit"),
        ] {
            let error = parse(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(3000))]

        #[test]
        fn any_text_is_an_error_or_a_schedule_with_all_its_numbers(text in "[12] [012]\n[12 ,\n\\[\\]]{0,9}|\\PC{0,9}") {
            let written = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
            let seats = |schedule: Schedule| schedule.games_played().iter().sum::<usize>();
            prop_assert!(parse(&text).ok().is_none_or(|schedule| 2 + seats(schedule) == written));
        }
    }
}
