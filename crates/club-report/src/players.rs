//! Who is to play: a number of people, or their names.

use cards_report::pairs::player_count;
use club_files::Roster;

use crate::error::Error;
use crate::names::Names;
use cards_report::parse::{self, count};

/// The players of a new plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Players {
    /// A number of players, who are known as 1, 2, 3 and so on.
    Count(u32),
    /// Players who are known by their names.
    Named(Vec<String>),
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

    /// Returns the players on `list`, followed by these players.
    ///
    /// # Errors
    /// Fails if these players are only a number, since that cannot be added to a list of names.
    pub fn after_list(self, list: &Roster) -> Result<Self, Error> {
        match self {
            Self::Count(_) => Err(Error::CountAndList),
            Self::Named(names) => Ok(Self::Named(names_in(list).chain(names).collect())),
        }
    }

    /// How many there are. Ask the puzzle to accept that number before asking for the names.
    pub(crate) fn count(&self) -> u32 {
        match self {
            Self::Count(count) => *count,
            Self::Named(names) => names.len().try_into().unwrap_or(u32::MAX),
        }
    }

    pub(crate) fn names(&self) -> Result<Names, Error> {
        if let Self::Count(count) = *self {
            return Ok(Names::Listed((1..=count).map(|number| number.to_string()).collect()));
        }
        Ok(Names::Listed(names_in(&self.roster()?).collect()))
    }

    pub(crate) fn roster(&self) -> Result<Roster, Error> {
        let mut roster = Roster::default();
        match self {
            Self::Count(count) => {
                for number in 1..=*count {
                    roster.add(&number.to_string())?;
                }
            }
            Self::Named(names) => {
                for name in names {
                    if roster.find(name).is_some() {
                        return Err(Error::NamedTwice(name.clone()));
                    }
                    roster.add(name)?;
                }
            }
        }
        Ok(roster)
    }
}

fn names_in(roster: &Roster) -> impl Iterator<Item = String> {
    (1..=roster.len()).map(|player| roster.name(player).to_owned())
}
