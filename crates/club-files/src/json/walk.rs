//! Walks through JSON, and decides from its surroundings whether a value is a game.

use super::entries::Entries;
use super::game::{Evidence, Game, GameReader, called_off};
use super::keys::{KeyReader, Keys, repeated_key};
use super::node::{Fields, Node};
use super::scores;
use super::sides::SideReader;
use crate::doubt::DoubtKind;
use crate::draft::{Draft, Other};
use crate::error::{Error, ErrorKind};
use crate::games::Slot;
use crate::grammar::{self, Holds};
use crate::limits::Limit;
use crate::lines;
use crate::options::Options;
use crate::table::Role;
use crate::vocabulary::{
    FIGURES, GAME_LISTS, NOTES, PLAYER_LISTS, SIDE_LISTS, STAGES, STATUS, calls_off,
};

/// With `trusts_all`, whatever has the shape of a game is one.
pub fn walk(
    text: &str,
    documents: &[Node],
    options: &Options,
    trusts_all: bool,
) -> Result<Draft, Error> {
    let mut walk = Walk {
        trusts_all,
        entries: Entries::new(text, options),
        games: GameReader { keys: KeyReader::new(&options.sides), sides: SideReader::default() },
        unclear: None,
    };
    let top = Around { expects_games: true, is_listed: true, ..Around::default() };
    match documents {
        [only] if only.is_list() => walk.items(&only.items()?, top)?,
        [only] => walk.value(*only, Around { expects_games: false, ..top })?,
        one_to_a_line => walk.items(one_to_a_line, top)?,
    };
    if let Some(item) = walk.unclear.filter(|_| trusts_all && walk.entries.draft.games.len() == 0) {
        walk.reject(item)?;
    }
    Ok(walk.entries.draft)
}

/// What the surroundings of a value say about it.
#[derive(Clone, Copy, Default)]
struct Around<'k> {
    /// The nearest key above it.
    key: &'k str,
    /// Whether that is a key such as `games`.
    expects_games: bool,
    /// Whether the value stands among others of its kind, unlike `"kit": {"home": "red", …}`.
    is_listed: bool,
    slot: Slot,
    /// A status that calls off the games within.
    status: Option<&'k str>,
    depth: usize,
}

impl Around<'_> {
    fn lists_rounds(&self) -> bool {
        !self.is_listed && self.key.eq_ignore_ascii_case("rounds")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    Nothing,
    /// Games further in, or a list that is meant for them.
    Group,
    Game,
}

struct Walk<'a> {
    trusts_all: bool,
    entries: Entries<'a>,
    games: GameReader<'a>,
    /// The first listed object that was no game, to show if none is.
    unclear: Option<Node<'a>>,
}

impl<'a> Walk<'a> {
    fn value(&mut self, node: Node<'a>, around: Around) -> Result<Found, Error> {
        if let Err(limit) = Limit::JsonDepth.check(around.depth) {
            return Err(ErrorKind::Limit(limit).at(self.entries.line(node)));
        }
        if node.is_object() {
            return self.object(node, around);
        }
        if let Some(text) = node.string().filter(|text| lines::is_game(text))
            && self.accepts(node, Evidence::Some, around)
        {
            self.entries.game_line(node, &text, around.slot)?;
            return Ok(Found::Game);
        }
        if around.is_listed
            && let Some(game) = self.games.list(node)?
            && (around.expects_games || game.sides.is_ok())
            && self.accepts(node, game.evidence, around)
        {
            // Two teams of two, or a round of two games of singles?
            if game.evidence == Evidence::Some && around.key == "rounds" && around.depth <= 2 {
                self.entries.doubt_once(node, DoubtKind::UnknownKey(around.key.into()));
            }
            return self.enter(node, game, around);
        }
        if node.is_list() { self.items(&node.items()?, around) } else { Ok(Found::Nothing) }
    }

    /// Whether to read a value that has the shape of a game. Under an unknown key either answer
    /// may be wrong, and is a doubt.
    fn accepts(&mut self, node: Node, evidence: Evidence, around: Around) -> bool {
        if around.expects_games || (around.is_listed && evidence == Evidence::Much) {
            return true;
        }
        let accepts = self.trusts_all && !around.key.is_empty();
        if accepts {
            self.entries.doubt_once(node, DoubtKind::UnknownKey(around.key.into()));
        } else if evidence != Evidence::Little {
            self.entries.doubt_once(node, DoubtKind::PassedOver(around.key.into()));
        }
        accepts
    }

    /// The items of a list. Among games, an item that is none is a fault.
    fn items(&mut self, items: &[Node<'a>], around: Around) -> Result<Found, Error> {
        let mut best = Found::Nothing;
        let mut others = Vec::new();
        for (number, &item) in (1_u32..).zip(items) {
            let mut inner = Around { is_listed: true, depth: around.depth + 1, ..around };
            if around.lists_rounds() {
                inner.slot.round = self.entries.draft.label(&number.to_string());
            } else if !around.is_listed && around.key.eq_ignore_ascii_case("weeks") {
                inner.slot.week = self.entries.draft.label(&number.to_string());
            }
            let found = self.value(item, inner)?;
            if found == Found::Nothing && others.len() <= Limit::BadGames.most() {
                others.push(item);
            }
            best = best.max(found);
            if best == Found::Game {
                Limit::Games.check(items.len())?;
                others.drain(..).try_for_each(|other| self.reject(other))?;
            }
        }
        if best == Found::Nothing && around.expects_games {
            others.drain(..).try_for_each(|other| self.reject(other))?;
        }
        self.unclear = self.unclear.or(others.into_iter().find(|other| other.is_object()));
        let is_meant_for_games = around.expects_games && !(around.is_listed && items.is_empty());
        Ok(if best > Found::Nothing || is_meant_for_games { Found::Group } else { Found::Nothing })
    }

    fn object(&mut self, node: Node<'a>, mut around: Around) -> Result<Found, Error> {
        let fields = node.fields()?;
        let keys = self.games.keys.read(&fields);
        around.slot = self.entries.slot(&fields, &keys).or(around.slot);
        let status = fields.iter().find(|(key, value)| STATUS.has(key) && calls_off(value.0));
        let around =
            Around { status: status.map(|(_, value)| value.0).or(around.status), ..around };
        let found = match self.games.object(&fields, &keys)? {
            Some(mut game) if self.accepts(node, game.evidence, around) => {
                let words = called_off(&fields, &keys);
                let status = around.status.or(words.as_deref());
                let mut slot = Slot { played: keys.played(&fields), ..around.slot };
                if self.entries.draft.wants_scores
                    && let Ok(sides) = &game.sides
                {
                    match self.entries.score(node, scores::evidence(&fields, &keys, sides)) {
                        Ok(score) => slot.score = score,
                        Err(fault) => game.sides = Err(fault),
                    }
                }
                self.enter(node, game, Around { slot, status, ..around })?
            }
            _ => self.children(&fields, &keys, around)?,
        };
        if found == Found::Nothing {
            return Ok(found);
        }
        if let Some((key, value)) = repeated_key(&fields) {
            return Err(ErrorKind::RepeatedKey(key.into()).at(self.entries.line(value)));
        }
        for (index, (key, value)) in fields.iter().enumerate() {
            let people = || self.games.sides.side(*value, Holds::Team, 0).unwrap_or_default();
            match keys.role(index) {
                Some(Role::Resting) => {
                    // An empty list still says who rests.
                    self.entries.keep("", Other::Resting(Holds::Team, around.slot))?;
                    for (text, holds) in people() {
                        self.entries.keep(&text, Other::Resting(holds, around.slot))?;
                    }
                }
                Some(Role::Unexplained)
                    if keys.court.is_some()
                        && self.games.keys.chosen.is_empty()
                        && value.0.contains('"') =>
                {
                    self.entries.unused(node, key, &people());
                }
                _ => {}
            }
        }
        Ok(found)
    }

    /// Looks for games under each key of an object that is none itself.
    fn children(
        &mut self,
        fields: &Fields<'a>,
        keys: &Keys,
        around: Around,
    ) -> Result<Found, Error> {
        let roster = fields.iter().find(|(key, _)| around.depth == 0 && PLAYER_LISTS.has(key));
        let players = roster.map(|&(_, list)| self.games.sides.learn(list)).transpose();
        // In `"games": {"17": {…}, "18": {…}}` the keys only number the games, or the rounds.
        let is_map = around.expects_games
            && !around.is_listed
            && !fields.iter().any(|(key, _)| GAME_LISTS.has(key));
        let are_all_objects = fields.len() > 1 && fields.iter().all(|(_, value)| value.is_object());
        let mut best = Found::Nothing;
        for (index, &(ref key, value)) in fields.iter().enumerate() {
            let names_games =
                GAME_LISTS.has(key) || STAGES.has(key) || grammar::counted(key).is_some();
            let names_people = PLAYER_LISTS.has(key)
                || SIDE_LISTS.has(key)
                || keys.role(index) == Some(Role::Resting);
            let is_other = !names_games
                && (FIGURES.has(key) || NOTES.has(key) || (names_people && value.is_list()));
            if is_other || !(value.is_container() || is_map) {
                continue;
            }
            let is_round = is_map && around.lists_rounds();
            let mut slot = self.entries.draft.slot_named(key).or(around.slot);
            if STAGES.has(key) || is_round {
                slot.round = self.entries.draft.label(grammar::label_value(key));
            }
            let is_listed = !names_games
                && !is_round
                && (is_map || are_all_objects || (value.is_object() && grammar::is_number(key)));
            let expects_games = names_games || is_map;
            let found = self.value(
                value,
                Around { key, expects_games, is_listed, slot, depth: around.depth + 1, ..around },
            )?;
            if is_map && found == Found::Nothing && value.is_object() {
                self.reject(value)?;
            }
            best = best.max(found.min(Found::Group));
        }
        if best > Found::Nothing {
            for name in players?.unwrap_or_default() {
                self.entries.keep(&name, Other::Listed)?;
            }
        }
        Ok(best)
    }

    fn enter(&mut self, node: Node, game: Game, around: Around) -> Result<Found, Error> {
        let mut slot = around.slot;
        let sides = match around.status {
            Some(words) => {
                self.entries.draft.call_off(&mut slot, words.trim_matches('"')).and(game.sides)
            }
            None => game.sides,
        };
        self.entries.game(node, sides, slot)?;
        Ok(Found::Game)
    }

    fn reject(&mut self, item: Node) -> Result<(), Error> {
        let fault = self.games.why_no_game(item)?;
        self.entries.game(item, Err(fault), Slot::default())
    }
}
