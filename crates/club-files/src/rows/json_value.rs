//! JSON as a tree that keeps what `serde_json::Value` drops: lines, the order of keys, and repeats.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::vocabulary::{Error, Fault, Limit};

pub enum Value {
    /// A number, `true` or `false` as it is written, or nothing for `null`.
    Bare(String),
    Text(String),
    /// A list or an object has the line on which it begins.
    List(u32, Vec<Value>),
    Object(u32, Vec<(String, Value)>),
}

impl Value {
    /// The values inside this one, each with its key. In a list that is empty.
    pub fn children(&self) -> impl Iterator<Item = (&str, &Self)> {
        let (items, fields): (&[_], &[_]) = match self {
            Self::List(_, items) => (items, &[]),
            Self::Object(_, fields) => (&[], fields),
            _ => (&[], &[]),
        };
        items.iter().map(|item| ("", item)).chain(fields.iter().map(|(key, value)| (&**key, value)))
    }

    /// The values inside this one.
    pub fn values(&self) -> impl Iterator<Item = &Self> {
        self.children().map(|(_, value)| value)
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(..))
    }

    /// The line of a list or an object.
    pub fn line(&self) -> Option<u32> {
        if let Self::List(line, _) | Self::Object(line, _) = self { Some(*line) } else { None }
    }
}

/// The JSON in a text, if it is JSON and does not begin with a box or a chat's `[19:02]`.
pub fn json_in(text: &str) -> Option<&str> {
    let text = text.trim_end().trim_end_matches('`').trim_end();
    let text = text.strip_prefix("```json").or(text.strip_prefix("```")).unwrap_or(text);
    let inside = text.trim_start().get(1..)?.trim_start();
    let is_closed = text.ends_with([']', '}']);
    let is_json = match text.trim_start().chars().next()? {
        '{' => inside.starts_with(['"', '}']),
        '[' if inside.starts_with(|c: char| c.is_ascii_digit() || c == ']') => {
            is_closed && !text.contains(':')
        }
        '[' => inside.starts_with(['[', '{', '"']),
        _ => false,
    };
    is_json.then_some(text)
}

pub fn parse(text: &str) -> Result<Value, Error> {
    // A log may have an object on each line, with nothing around them.
    let is_log = text.trim_start().starts_with('{') && text.contains("}\n{");
    let text = if is_log { &format!("[{}]", text.replace("}\n{", "},\n{")) } else { text };
    Limit::CELLS.check(text.matches([',', '[']).count())?;
    match serde_json::from_str(text) {
        Ok(root) => Place { rest: text, line: 1 }.value(root, 0),
        Err(error) => Err(Fault::InvalidJson(error.to_string()).at(error.line().max(1) as u32)),
    }
}

/// How far through the text the tree has been made.
struct Place<'a> {
    rest: &'a str,
    line: u32,
}

impl Place<'_> {
    /// Makes the tree of a value. Its raw text is a slice of the file's, which shows where it is.
    fn value(&mut self, raw: &RawValue, depth: usize) -> Result<Value, Error> {
        Limit::JSON_DEPTH.check(depth)?;
        let text = raw.get();
        let (passed, rest) = self.rest.split_at(text.as_ptr().addr() - self.rest.as_ptr().addr());
        let line = self.line + passed.matches('\n').count() as u32;
        *self = Self { rest, line };
        let invalid = |error: serde_json::Error| Fault::InvalidJson(error.to_string()).at(line);
        Ok(if text.starts_with('[') {
            let items: Vec<&RawValue> = serde_json::from_str(text).map_err(invalid)?;
            let items = items.into_iter().map(|item| self.value(item, depth + 1));
            Value::List(line, items.collect::<Result<_, _>>()?)
        } else if text.starts_with('{') {
            let found = serde_json::Deserializer::from_str(text).deserialize_map(Fields);
            let mut keys = HashSet::new();
            let mut fields = Vec::new();
            for (key, raw) in found.map_err(invalid)? {
                let value = self.value(raw, depth + 1)?;
                if !keys.insert(key.clone()) {
                    return Err(Fault::RepeatedKey(key).at(self.line));
                }
                fields.push((key, value));
            }
            Value::Object(line, fields)
        } else if text.starts_with('"') {
            Value::Text(serde_json::from_str(text).map_err(invalid)?)
        } else {
            Value::Bare(text.replace("null", ""))
        })
    }
}

/// Tells serde to make a list of an object's fields, where a map would keep one of each key.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
