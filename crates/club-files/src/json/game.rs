//! Whether a value is one game, and who plays in it.

use std::borrow::Cow;

use super::columns::as_table;
use super::keys::{KeyReader, Keys, repeated_key};
use super::node::{Fields, Node};
use super::sides::{Side, SideReader, no_game};
use crate::error::ErrorKind;
use crate::lines;
use crate::table::{self, Role};
use crate::vocabulary::{GAME_LISTS, NO, PLAYER_LISTS, SIDE_LISTS, calls_off};

/// A value that has the shape of a game.
pub struct Game<'a> {
    pub sides: Result<Vec<Side<'a>>, ErrorKind>,
    pub evidence: Evidence,
}

/// How much the value itself shows that it is a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// `["Ana", "Bo"]` may be a team, and `{"home": 1, "away": 2}` a score.
    Little,
    /// `[["Ana"], ["Bo"]]` may be two teams.
    Some,
    /// `{"home": "Ana", "away": "Bo"}`.
    Much,
}

pub struct GameReader<'a> {
    pub keys: KeyReader<'a>,
    pub sides: SideReader<'a>,
}

impl<'a> GameReader<'a> {
    /// A list is a game unless its items are games themselves.
    pub fn list(&mut self, node: Node<'a>) -> Result<Option<Game<'a>>, ErrorKind> {
        let Some(first) = node.first_item() else { return Ok(None) };
        let player = first.first_item().unwrap_or(first);
        let is_line = first.string().is_some_and(|text| lines::is_game(&text));
        if is_line
            || (first.is_list() && player.is_list())
            || self.holds_games(player)?
            || (player.is_object() && self.sides.is_no_side(player))
        {
            return Ok(None);
        }
        let sides = self.sides.listed(node, &node.items()?);
        let evidence =
            if first.is_list() && node.0.contains('"') { Evidence::Some } else { Evidence::Little };
        Ok(Some(Game { sides, evidence }))
    }

    /// An object is a game if it has keys for its sides, or has them under a key such as `teams`.
    pub fn object(
        &mut self,
        fields: &Fields<'a>,
        keys: &Keys,
    ) -> Result<Option<Game<'a>>, ErrorKind> {
        // A match between two clubs may list the games between their players, or only the scores.
        for (_, games) in
            fields.iter().filter(|(key, value)| GAME_LISTS.has(key) && value.is_container())
        {
            let first = games.first_item().unwrap_or(Node("null"));
            let is_line = first.string().is_some_and(|text| lines::is_game(&text));
            let has_names = first.is_list() && first.0.contains('"');
            if keys.court.is_none() || is_line || has_names || self.holds_games(first)? {
                return Ok(None);
            }
        }
        let mut game = self.keyed(fields, keys);
        for (key, value) in
            fields.iter().filter(|(key, _)| SIDE_LISTS.has(key) || PLAYER_LISTS.has(key))
        {
            if game.is_none() && value.is_object() {
                let inner = value.fields()?;
                let inner_keys = self.keys.read(&inner);
                game = self.keyed(&inner, &inner_keys);
            } else if game.is_none() && value.is_list() && self.keys.chosen.is_empty() {
                let items = value.items()?;
                if SIDE_LISTS.has(key) || items.len() == 2 {
                    game = Some(Game {
                        sides: self.sides.listed(*value, &items),
                        evidence: Evidence::Little,
                    });
                }
            }
        }
        Ok(game)
    }

    /// The fault in an item that should be a game.
    pub fn why_no_game(&self, item: Node) -> Result<ErrorKind, ErrorKind> {
        let fields = item.fields()?;
        if fields.is_empty() {
            return Ok(no_game(item));
        }
        if let Some((key, _)) = repeated_key(&fields) {
            return Ok(ErrorKind::RepeatedKey(key.into()));
        }
        let (keys, sample) = as_table(&fields);
        Ok(match table::choose(self.keys.chosen, &keys, &sample) {
            Err(fault) => fault,
            Ok(_) => {
                ErrorKind::UnclearSides { columns: table::columns(&keys, &sample), proposal: None }
            }
        })
    }

    fn keyed(&self, fields: &Fields<'a>, keys: &Keys) -> Option<Game<'a>> {
        let sides = self.sides.keyed(fields, keys.court.as_ref()?);
        Some(Game {
            sides,
            evidence: if keys.has_names { Evidence::Much } else { Evidence::Little },
        })
    }

    /// Whether the value is an object that is a game or has some, and so is no player or team.
    fn holds_games(&mut self, node: Node<'a>) -> Result<bool, ErrorKind> {
        let fields = node.fields()?;
        let is_list = |(key, value): &(Cow<str>, Node)| {
            value.is_container() && (GAME_LISTS.has(key) || SIDE_LISTS.has(key))
        };
        Ok(node.is_object() && (fields.iter().any(is_list) || self.keys.read(&fields).has_names))
    }
}

/// The key or the value that says a game was not played.
pub fn called_off<'a>(fields: &Fields<'a>, keys: &Keys) -> Option<Cow<'a, str>> {
    for (index, (key, value)) in fields.iter().enumerate() {
        match (keys.role(index), value.string()) {
            (Some(Role::CalledOff), _) if !NO.has(value.0.trim_matches('"')) => {
                return Some(key.clone());
            }
            (Some(_), Some(text)) if calls_off(&text) => return Some(text),
            _ => {}
        }
    }
    None
}
