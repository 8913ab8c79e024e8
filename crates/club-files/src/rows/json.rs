//! JSON becomes a table, with a row for each game and a column for each path of keys.
//!
//! The game `{"home": {"name": "Ana"}, "away": "Bo", "score": [6, 2]}` has the columns `home.name`,
//! `away`, `score.1` and `score.2`. A game with no keys, such as `[["Ana"], ["Bo"]]`, is written out as
//! a line in the column `game`. A game also gets the round, week and date of the objects around it.

use std::collections::{HashMap, HashSet};

use super::json_value::Value::{self, Bare, List, Object, Text};
use super::row::{Cell, HeaderTest, Look, Page, Row};
use crate::vocabulary::words::{
    COURTS, RESTING, ROUNDS, VERSUS, WEEKS, Words, has_letter, words_of,
};
use crate::vocabulary::{Error, Layout, Limit, quote};

static GAME_LISTS: Words =
    Words::new("games matches rounds schedule fixtures results pairings courts");
static PLAYER_LISTS: Words = Words::new("players roster members");
/// The keys under which our own reports describe the games, and do not list them.
static REPORTS: Words = Words::new("read reads fairness");

/// An object with more values than this is no single game.
const MOST_VALUES: usize = 2000;

/// One value of a game, under its heading.
type Field = (String, Cell);

struct Walk<'a> {
    is_header: HeaderTest<'a>,
    /// The line and the fields of each row.
    rows: Vec<(u32, Vec<Field>)>,
    /// How many rows were in lists of games, and have names, unlike `{"home": 6, "away": 2}`.
    listed_games: usize,
}

pub fn page(root: &Value, is_header: HeaderTest) -> Result<Page, Error> {
    let mut page = Page::new(Layout::Json);
    // Of a night that we wrote, only the rounds hold games. Its remarks may look like them.
    let is_our_night = root.children().any(|(key, _)| key == "court_count");
    let rounds = root.children().find(|(key, _)| is_our_night && *key == "rounds");
    page.is_our_own = rounds.is_some();
    let players = root.children().find(|(key, _)| PLAYER_LISTS.has(key) && rounds.is_none());
    let players = players.map_or(root, |(_, list)| list);
    if players.is_list() && !players.values().any(is_line) {
        let is_player = |item: &&Value| matches!(item, Text(_)) || !root.is_list();
        page.listed = players.values().filter(is_player).filter_map(player).collect();
    }
    let mut walk = Walk { is_header, rows: Vec::new(), listed_games: 0 };
    match rounds {
        Some((key, rounds)) => walk.visit_items(rounds, key, &[], root)?,
        None => _ = walk.visit(root, "games", &[], true)?,
    }
    if walk.rows.is_empty() {
        // The user can still be asked which keys are the sides.
        let lists = root.values().chain([root]).filter(|value| value.is_list());
        let longest = lists.max_by_key(|list| list.values().count());
        for item in longest.into_iter().flat_map(Value::values) {
            walk.add(item, &flattened(item), &[])?;
        }
    }
    let mut seen = HashSet::new();
    let all = walk.rows.iter().flat_map(|(_, fields)| fields).map(|(heading, _)| heading);
    let mut headings: Vec<&String> = all.filter(|&heading| seen.insert(heading)).collect();
    // Programs that sort their keys put `away` first, and still mean `home` to be the first side.
    headings.sort_by_key(|heading| !heading.starts_with("home"));
    let columns: HashMap<&String, usize> = headings.iter().copied().zip(0..).collect();
    let headings: Vec<Cell> = headings.iter().map(|heading| Cell::new(heading)).collect();
    Limit::CELLS.check(headings.len().saturating_mul(walk.rows.len()))?;
    let first_line = walk.rows.first().map_or(1, |row| row.0);
    page.push(Row { is_header: true, ..Row::of_cells(first_line, headings) })?;
    for (line, fields) in &walk.rows {
        let mut cells = vec![Cell::default(); columns.len()];
        for (heading, cell) in fields {
            cells[columns[heading]] = cell.clone();
        }
        page.push(Row::of_cells(*line, cells))?;
    }
    Ok(page)
}

impl Walk<'_> {
    /// Finds the games in a value that stands under `key`, and says whether it is one itself. Each game
    /// gets the fields of the `context`.
    fn visit(
        &mut self,
        value: &Value,
        key: &str,
        context: &[Field],
        is_root: bool,
    ) -> Result<bool, Limit> {
        let (rows, listed_games) = (self.rows.len(), self.listed_games);
        if value.is_list() {
            self.visit_items(value, key, context, value)?;
            return Ok(false);
        }
        let slots = value.children().filter_map(|(key, value)| slot_field(key, value)).take(4);
        let inner: Vec<Field> = context.iter().cloned().chain(slots).collect();
        for (name, child) in value.children().filter(|(name, _)| !REPORTS.has(name)) {
            let inner = [&inner[..], slot_field("name", &Text(name.into())).as_slice()].concat();
            let has_objects = child.values().any(|item| item.line().is_some());
            if RESTING.are_in(name) && !matches!(child, Bare(_)) {
                self.add(value, &[field("resting", &written_names(child).join(" & "))], &inner)?;
            } else if child.is_list() || (GAME_LISTS.has(name) && has_objects) {
                self.visit_items(child, name, &inner, value)?;
                self.listed_games += usize::from(is_root && self.rows.len() > rows);
            } else if matches!(child, Object(..)) {
                self.visit(child, name, &inner, false)?;
            }
        }
        // What was found inside a game is only its details, unless it is a match of several games.
        if self.listed_games > listed_games {
            return Ok(false);
        }
        let fields = flattened(value);
        let headings = fields.iter().map(|(heading, _)| Cell::new(heading)).collect();
        let headings = Row { is_header: true, ..Row::new(1, "", headings) };
        let is_game = fields.len() < MOST_VALUES && (self.is_header)(&headings);
        if is_game {
            let has_names = fields.iter().any(|(_, cell)| has_letter(&cell.text));
            self.listed_games += usize::from(has_names && key == "games");
            self.rows.truncate(rows);
            self.add(value, &fields, context)?;
        }
        Ok(is_game)
    }

    /// Finds the games among the items of a list. Its `parent` may list their scores and their courts.
    fn visit_items(
        &mut self,
        list: &Value,
        key: &str,
        context: &[Field],
        parent: &Value,
    ) -> Result<(), Limit> {
        let is_games = GAME_LISTS.has(key);
        let counted = key.strip_suffix('s').filter(|slot| ROUNDS.has(slot) || WEEKS.has(slot));
        let mut has_games = false;
        let mut others = Vec::new();
        for (index, item) in list.values().enumerate() {
            let mut context = context.to_vec();
            context.extend(counted.map(|slot| field(slot, &(index + 1).to_string())));
            for (name, values) in parent.children().take(20) {
                if let ("scores" | "court_names", List(_, values)) = (name, values)
                    && let Some(Text(text) | Bare(text)) = values.get(index)
                {
                    context.push(field(&name[..5], text));
                }
            }
            let rows = self.rows.len();
            let is_side = |side: &Value| matches!(side.children().next(), Some(("", Text(_))));
            let is_two_sides = item.values().count() == 2 && item.values().all(is_side);
            if let Some(line) = as_line(item).filter(|_| is_games || is_two_sides) {
                let is_typed = is_line(item) && line.starts_with(char::is_alphabetic);
                self.listed_games += usize::from(is_typed || line.contains('"'));
                self.add(item, &[field("game", &line)], &context)?;
            } else if self.visit(item, if is_games { "games" } else { "" }, &context, false)? {
                has_games = true;
            } else if rows == self.rows.len() {
                others.push(item);
            }
        }
        // Beside games, an object that lacks a side is a bad game, and must not vanish.
        others.retain(|item| has_games && matches!(item, Object(..)));
        others.into_iter().try_for_each(|item| self.add(item, &flattened(item), context))
    }

    fn add(&mut self, value: &Value, own: &[Field], context: &[Field]) -> Result<(), Limit> {
        let line = value.line().or(self.rows.last().map(|above| above.0)).unwrap_or(1);
        self.rows.push((line, [context, own].concat()));
        Limit::GAMES.check(self.rows.len())
    }
}

fn field(heading: &str, text: &str) -> Field {
    (heading.into(), Cell::new(text))
}

/// The field that tells the games inside an object their round, week, date or court.
fn slot_field(key: &str, value: &Value) -> Option<Field> {
    let (Text(text) | Bare(text)) = value else { return None };
    // In `"name": "Round 2"` the value says what it is.
    let words = words_of(if key == "name" { text } else { key });
    let slot = words.first().filter(|_| text.len() < 100 && !key.ends_with("count"))?;
    let is_slot = ROUNDS.has(slot) || WEEKS.has(slot) || COURTS.has(slot) || slot == "date";
    is_slot.then_some(field(slot, if key == "name" { words.get(1)? } else { text }))
}

/// Each value in an object, under its path of keys. A string in a list is one name.
fn flattened(object: &Value) -> Vec<Field> {
    fn flatten(value: &Value, path: &str, look: Look, fields: &mut Vec<Field>) {
        if let Text(text) | Bare(text) = value {
            let look = if matches!(value, Text(_)) { look } else { Look::Plain };
            fields.push((path.into(), Cell { text: text.trim().into(), look }));
        }
        for (number, (key, child)) in (1..).zip(value.children()) {
            let look = if value.is_list() { Look::OneName } else { Look::Plain };
            let key = if value.is_list() { &format!("{number}") } else { key };
            if path.len() + key.len() < 100 && fields.len() < MOST_VALUES {
                flatten(child, format!("{path}.{key}").trim_start_matches('.'), look, fields);
            }
        }
    }
    let mut fields = Vec::new();
    flatten(object, "", Look::Plain, &mut fields);
    fields
}

fn is_line(value: &Value) -> bool {
    let Text(text) = value else { return false };
    text.split(' ').skip(1).any(|word| VERSUS.has(word) && !word.starts_with('V'))
}

/// A game with no keys, as a line: `[["Ana", "Bo"], ["Cy"]]`, `["Ana", "Bo"]`, `[1, 2, 3, 4]` or a string.
fn as_line(item: &Value) -> Option<String> {
    let is_flat = |value: &Value| {
        !matches!(value, Object(..)) && value.values().all(|name| name.line().is_none())
    };
    let side = |side: &Value| written_names(side).join(" & ");
    let items = match item {
        Text(line) => return Some(line.clone()),
        List(_, items) if !items.iter().all(is_line) && items.iter().all(is_flat) => items,
        _ => return None,
    };
    Some(if items.iter().all(|item| matches!(item, Bare(_))) {
        written_names(item).join(" ")
    } else if is_flat(item) && items.len() > 2 {
        // More names than two do not say who is on which side, so the game lacks one.
        side(item) + " vs"
    } else {
        items.iter().map(side).collect::<Vec<_>>().join(" vs ")
    })
}

/// The names in a value, each as it would stand in a line.
fn written_names(value: &Value) -> Vec<String> {
    match value {
        List(_, items) => items.iter().flat_map(written_names).collect(),
        Bare(number) => vec![number.clone()],
        other => player(other).map(|(_, name)| quote(&name)).into_iter().collect(),
    }
}

/// The `id` and the name of someone in a list of players.
fn player(value: &Value) -> Option<(String, String)> {
    let fields = flattened(value);
    let under = |key: &str| Some(fields.iter().find(|(path, _)| path == key)?.1.text.clone());
    Some((under("id").unwrap_or_default(), under("name").or(under(""))?))
}
