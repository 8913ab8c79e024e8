//! Checks each game, and numbers the players in the order in which they first play.

use super::people::People;
use crate::draft::{Draft, Other};
use crate::error::{Error, ErrorKind};
use crate::games::{Games, Slot};
use crate::grammar::{self, Holds, without_ending};
use crate::notes::Notes;
use crate::options::Names;
use crate::played;
use crate::roster::Roster;
use crate::strings::Strings;
use crate::vocabulary::is_placeholder;

#[derive(Default)]
pub struct Numbered {
    pub roster: Roster,
    pub games: Games,
    /// A player, and when they rest.
    pub rests: Vec<(u32, Slot)>,
    pub kept_whole: Vec<u32>,
    /// For each player with a game, where it first was, and how the name was set off there.
    pub first_seen: Vec<(u32, Holds)>,
    /// The names that were drawn against a bye, and when.
    byes: Vec<(String, Slot)>,
    /// The names in the games that do not count, because they were not played.
    waiting: Strings,
}

pub fn games(
    people: &People,
    draft: &Games,
    only_played: bool,
    notes: &mut Notes,
) -> Result<Numbered, Error> {
    let mut numbered = Numbered::default();
    let unmarked_are_played = played::are_unmarked_played(draft.played());
    // For each person, their number as a player, or 0, and the last game that they were in.
    let mut players = vec![0; people.keys.len()];
    let mut last_game = vec![usize::MAX; people.keys.len()];
    for game in 0..draft.len() {
        let place = draft.place(game);
        let sides = match count_sides(people, draft, game, &mut last_game) {
            Ok(sides) => sides,
            Err(fault) => {
                notes.fault(place, fault)?;
                continue;
            }
        };
        if sides < 2 {
            for text in draft.everyone_in(game) {
                let names = people.names(text)?.into_iter();
                numbered.byes.extend(names.map(|name| (name.text.into(), draft.slot(game))));
            }
            notes.pass_over(place)?;
            continue;
        }
        if only_played && !draft.played()[game].unwrap_or(unmarked_are_played) {
            for text in draft.everyone_in(game) {
                for name in people.names(text)? {
                    numbered.waiting.add(&name.text, ());
                }
            }
            notes.pass_over(place)?;
            continue;
        }
        for side in draft.sides_of(game) {
            let mut is_empty = true;
            for &text in side {
                let persons = people.in_text(text);
                if persons.iter().any(|&person| players[person as usize] == 0) {
                    numbered.add_players(people, text, place, &mut players)?;
                }
                numbered.games.sides.extend(persons.iter().map(|&person| players[person as usize]));
                is_empty &= persons.is_empty();
            }
            if !is_empty {
                numbered.games.sides.end_list();
            }
        }
        numbered.games.end_game(place, draft.slot(game));
    }
    Ok(numbered)
}

/// How many sides of a game have anyone on them, or the fault in it.
fn count_sides(
    people: &People,
    games: &Games,
    game: usize,
    last_game: &mut [usize],
) -> Result<usize, ErrorKind> {
    let mut sides = 0;
    for side in games.sides_of(game) {
        let mut is_filled = false;
        for &text in side {
            if people.is_faulty(text) {
                people.names(text)?;
            }
            for (index, &person) in people.in_text(text).iter().enumerate() {
                if std::mem::replace(&mut last_game[person as usize], game) == game {
                    return Err(ErrorKind::PlayerTwice(
                        people.names(text)?[index].text.to_string(),
                    ));
                }
                is_filled = true;
            }
        }
        sides += usize::from(is_filled);
    }
    Ok(sides)
}

impl Numbered {
    /// A game as a line: `Ana & Bo vs Cy & Di`.
    pub fn versus(&self, game: usize) -> String {
        let names = |side: &[u32]| {
            side.iter().map(|&player| self.roster.name(player)).collect::<Vec<_>>().join(" & ")
        };
        self.games.sides_of(game).map(names).collect::<Vec<_>>().join(" vs ")
    }

    /// Adds everyone in the text who is not yet a player.
    fn add_players(
        &mut self,
        people: &People,
        text: u32,
        place: u32,
        players: &mut [u32],
    ) -> Result<(), Error> {
        for (name, &person) in people.names(text)?.iter().zip(people.in_text(text)) {
            if players[person as usize] == 0 {
                let player = self.roster.add(&name.text)?;
                players[person as usize] = player;
                self.first_seen.push((
                    place,
                    if name.is_exact { Holds::Name } else { people.texts.tag(text) },
                ));
                if people.is_kept_whole(text) {
                    self.kept_whole.push(player);
                }
            }
        }
        Ok(())
    }
}

/// Adds those who rest, or have yet to play. They come last, so that the games decide how a name is spelled.
pub fn rests(numbered: &mut Numbered, draft: &mut Draft, rule: Names) -> Result<(), Error> {
    let Numbered { roster, rests, byes, waiting, .. } = numbered;
    for name in 0..waiting.len() as u32 {
        roster.add(waiting.get(name))?;
    }
    for &(place, text, other) in &draft.others {
        let text = draft.other_texts.get(text);
        match other {
            Other::Listed => _ = roster.add(text)?,
            Other::Resting(holds, round) => match resting_names(text, holds, rule, roster) {
                Ok(names) => {
                    for name in names {
                        rests.push((roster.add(&name)?, round));
                    }
                }
                Err(fault) => draft.notes.fault(place, fault)?,
            },
            _ => {}
        }
    }
    for (name, round) in byes {
        rests.push((roster.add(name)?, *round));
    }
    Ok(())
}

/// The names in a list of people who sit out, without a reason in brackets: `Oz (ill)`. A player
/// whose name was kept whole stays so.
fn resting_names(
    text: &str,
    holds: Holds,
    rule: Names,
    roster: &Roster,
) -> Result<Vec<String>, ErrorKind> {
    if holds == Holds::Name || roster.find(text).is_some() {
        return Ok(vec![text.into()]);
    }
    let pieces = || text.split(',').map(str::trim).filter(|piece| !is_placeholder(piece));
    let are_whole = rule == Names::Whole && !text.contains('"');
    if are_whole || pieces().all(|piece| roster.find(piece).is_some()) {
        return Ok(pieces().map(str::to_owned).collect());
    }
    let mut names = Vec::new();
    for name in grammar::names(text, holds, Names::FromFile)? {
        let has_reason =
            !name.is_exact && name.text.ends_with(')') && roster.find(&name.text).is_none();
        names.push(
            without_ending(&name.text).filter(|_| has_reason).unwrap_or(&name.text).to_owned(),
        );
    }
    Ok(names)
}
