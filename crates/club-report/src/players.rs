//! Who is to play: a number of people, or their names.

use cards_report::pairs::player_count;
use club_files::{NameList, Roster};
use club_plan::nights::{self, MAX_PLAYERS};

use crate::account::{Account, Settling};
use crate::error::Error;
use cards_report::parse::{self, count};

/// The players of a new plan.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Players {
    /// A number of players, who are known as 1, 2, 3 and so on.
    Count(u32),
    /// Players who are known by their names.
    Named(Vec<String>),
    /// Players from a list, and how it was understood, which their plan will say.
    Listed(Vec<String>, Box<Account>),
}

impl Players {
    /// Reads the players from typed words: one number, or a name in each word, or names with commas
    /// between them.
    ///
    /// # Errors
    /// Fails if there is only one word, and it is neither a number nor a list.
    pub fn parse(words: &[String]) -> Result<Self, Error> {
        // `Ana,Bo` and `Ana, Bo` are lists. In `'Wu, J' Bo` the comma is part of a name.
        let is_one_list = matches!(words, [list] if list.contains(','));
        if is_one_list || words.iter().any(|word| word.ends_with(',')) {
            let list = words.join(" ");
            let names = list.split(',').filter(|name| !name.trim().is_empty());
            return Ok(Self::Named(names.map(String::from).collect()));
        }
        match words {
            [number] => player_count(number).map(Self::Count).map_err(Error::OneWord),
            names => Ok(Self::Named(names.to_vec())),
        }
    }

    /// Reads the players who join others. It is like [`Players::parse`], but also accepts a single
    /// name.
    ///
    /// # Errors
    /// Fails if there is only one word, and it is a number that is too large.
    pub fn parse_more(words: &[String]) -> Result<Self, Error> {
        match words {
            [name] if !name.contains(',') && !name.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(Self::Named(words.to_vec()))
            }
            _ => Self::parse(words),
        }
    }

    /// Reads a number of players, or gives `None` if the text is to be read as names.
    ///
    /// # Errors
    /// Fails if the text is a number that is too large.
    pub fn parse_count(text: &str) -> Result<Option<Self>, Error> {
        // A comma always makes a list, so `1,100` is two players.
        if text.contains(',') || matches!(count(text), Err(parse::Error::NotANumber(_))) {
            return Ok(None);
        }
        Ok(Some(Self::Count(player_count(text).map_err(Error::Count)?)))
    }

    /// Returns the players on `list`, followed by these players. Reports use the words of `settling`
    /// to say how to settle a doubt about the list.
    ///
    /// # Errors
    /// Fails if these players are only a number, since that cannot be added to a list of names.
    pub fn after_list(self, list: &NameList, settling: Settling) -> Result<Self, Error> {
        let Self::Named(names) = self else { return Err(Error::CountAndList) };
        let account = Account::of_list(list, settling);
        Ok(Self::Listed([names_in(list.roster()), names].concat(), Box::new(account)))
    }

    /// How their list was understood, if they come from one.
    pub fn account(&self) -> Option<&Account> {
        if let Self::Listed(_, account) = self { Some(account) } else { None }
    }

    /// Returns a name for each player.
    ///
    /// # Errors
    /// Fails if a name is blank or is given twice, or if there are more players than a night may have.
    pub fn for_a_night(&self) -> Result<Vec<String>, Error> {
        check_night_size(self.count())?;
        self.names()
    }

    /// How many there are. Check that number before asking for the names.
    pub(crate) fn count(&self) -> u32 {
        match self {
            Self::Count(count) => *count,
            Self::Named(names) | Self::Listed(names, _) => {
                names.len().try_into().unwrap_or(u32::MAX)
            }
        }
    }

    /// A name for each player.
    pub(crate) fn names(&self) -> Result<Vec<String>, Error> {
        match self {
            Self::Count(count) => Ok((1..=*count).map(|number| number.to_string()).collect()),
            Self::Named(names) | Self::Listed(names, _) => Ok(names_in(&roster_of(names)?)),
        }
    }
}

/// Refuses more players than a night may have.
pub(crate) fn check_night_size(players: u32) -> Result<(), Error> {
    if players > MAX_PLAYERS {
        let error = nights::Error::TooManyPlayers { players, limit: MAX_PLAYERS };
        return Err(Error::of_planner(&error, &[]));
    }
    Ok(())
}

/// Refuses a name that is blank, or that is there twice.
pub(crate) fn roster_of(names: &[String]) -> Result<Roster, Error> {
    let mut roster = Roster::default();
    for name in names {
        if roster.find(name).is_some() {
            return Err(Error::NamedTwice(name.clone()));
        }
        roster.add(name)?;
    }
    Ok(roster)
}

pub(crate) fn names_in(roster: &Roster) -> Vec<String> {
    (1..=roster.len()).map(|player| roster.name(player).to_owned()).collect()
}
