//! The contest's input: the number of players, the number of games, and the games.

use anyhow::{Context, Result, bail, ensure};
use puzzles::pairs::Schedule;

use super::player_count;
use crate::input::{append_numbers, count, for_each_innermost, words};
use crate::output::wording::counted;

/// Memory grows with the games that are there, whatever number is declared.
pub fn parse(text: &str) -> Result<Schedule> {
    let Some((players, rest)) = first_word(text) else {
        bail!("there is no input; give the number of players, the number of games, and the games");
    };
    let mut schedule = Schedule::new(player_count(players).context("the number of players")?)?;
    let (declared, games) = first_word(rest).context("the number of games is missing")?;
    let declared = count(declared).context("the number of games")?;

    let (mut seats, commas_end_games) = (Vec::new(), commas_end_games(games, schedule.players()));
    let mut read_game = |game: &str| {
        seats.clear();
        append_numbers(game, &mut seats)
            .with_context(|| format!("game {}", schedule.games().len() + 1))?;
        Ok(schedule.push_halves(&seats)?)
    };
    if games.trim_start().starts_with(['[', '(']) {
        for_each_innermost(games, read_game)?;
    } else {
        let mut pieces =
            games.lines().flat_map(|line| line.split(if commas_end_games { ',' } else { '\n' }));
        pieces.try_for_each(
            |game| if words(game).next().is_some() { read_game(game) } else { Ok(()) },
        )?;
    }

    let found = schedule.games().len();
    ensure!(
        found as u64 == declared,
        "the input declares {} but holds {found}",
        counted(declared, "game")
    );
    Ok(schedule)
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
            let error = format!("{:#}", parse(text).unwrap_err());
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
