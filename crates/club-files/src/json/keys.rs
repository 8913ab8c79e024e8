//! What the keys of an object mean. They are read as the headings of a table with one row.

use std::borrow::Cow;
use std::rc::Rc;

use hashbrown::HashMap;

use super::node::{Fields, Node};
use crate::played::{self, Tells};
use crate::table::{self, Court, Role, Sample};

/// An object with more keys than this is no game.
const MOST_KEYS: usize = 1000;

pub struct Keys {
    /// The keys of the sides, if the object is a game.
    pub court: Option<Court>,
    /// Whether those sides have names. Numbers may as well be points.
    pub has_names: bool,
    /// The role of each key that is not a side's.
    roles: Vec<Option<Role>>,
    /// What each key tells of whether the game was played.
    tells: Vec<Tells>,
    /// Each key, and a cell that stands for its kind of value.
    outline: Vec<(String, &'static str)>,
}

/// Remembers the last few kinds of object, since most have the keys of one just before them.
pub struct KeyReader<'a> {
    pub chosen: &'a [String],
    recent: Vec<Rc<Keys>>,
}

impl<'a> KeyReader<'a> {
    pub fn new(chosen: &'a [String]) -> Self {
        Self { chosen, recent: Vec::new() }
    }

    pub fn read(&mut self, fields: &Fields) -> Rc<Keys> {
        let fields = if fields.len() > MOST_KEYS { &[] } else { fields.as_slice() };
        let outline = || fields.iter().map(|(key, value)| (&**key, stand_in(*value)));
        let fits = |keys: &&Rc<Keys>| {
            keys.outline.len() == fields.len()
                && keys
                    .outline
                    .iter()
                    .zip(outline())
                    .all(|(old, new)| old.0 == new.0 && old.1 == new.1)
        };
        if let Some(keys) = self.recent.iter().find(fits) {
            return Rc::clone(keys);
        }

        let (headings, cells): (Vec<&str>, Vec<&str>) = outline().unzip();
        let sample = Sample::of_one_row(cells.iter().copied().map(Cow::from).collect());
        let court = match self.chosen {
            [] => table::recognize(&headings, &sample)
                .filter(|all| all.len() == 1)
                .and_then(|mut all| all.pop()),
            chosen => table::choose(chosen, &headings, &Sample::default()).ok(),
        };
        let mut roles: Vec<_> = headings.iter().map(|key| Some(table::role_of(key))).collect();
        let mut tells: Vec<_> = headings.iter().map(|key| Tells::under(key)).collect();
        let mut has_names = false;
        for column in court.iter().flat_map(Court::columns) {
            roles[column] = None;
            tells[column] = Tells::Nothing;
            has_names |= cells[column] == "name" || fields[column].1.is_list();
        }
        let outline = outline().map(|(key, cell)| (key.to_owned(), cell)).collect();
        let keys = Rc::new(Keys { court, has_names, roles, tells, outline });
        self.recent.insert(0, Rc::clone(&keys));
        self.recent.truncate(16);
        keys
    }
}

impl Keys {
    /// The role of the key at this index. A side's key has none.
    pub fn role(&self, index: usize) -> Option<Role> {
        self.roles.get(index).copied().unwrap_or(Some(Role::Unexplained))
    }

    pub fn tells(&self, index: usize) -> Tells {
        self.tells.get(index).copied().unwrap_or(Tells::Nothing)
    }

    /// Whether the game that has these keys was played.
    pub fn played(&self, fields: &Fields) -> Option<bool> {
        let mut played = None;
        for (&tells, (_, value)) in self.tells.iter().zip(fields) {
            let sign = if tells == Tells::Nothing || value.is_null() {
                None
            } else if value.is_container() {
                value.0.contains(|c: char| c.is_ascii_digit()).then_some(true)
            } else {
                tells.in_cell(value.0.trim_matches('"'))
            };
            played = played::weigh(played, sign);
        }
        played
    }
}

/// A key that comes twice, and its second value, where that may hide games or players.
pub fn repeated_key<'f, 'a>(fields: &'f Fields<'a>) -> Option<(&'f str, Node<'a>)> {
    let mut seen = HashMap::new();
    for (key, value) in fields {
        if let Some(earlier) = seen.insert(key, *value)
            && (earlier.is_container() || value.is_container() || table::names_side(key))
        {
            return Some((key, *value));
        }
    }
    None
}

fn stand_in(value: Node) -> &'static str {
    if value.is_null() {
        ""
    } else if value.0.contains('"') {
        "name"
    } else if value.is_whole_number() {
        "1"
    } else if value.is_list() {
        "1,2"
    } else {
        "0.5"
    }
}
