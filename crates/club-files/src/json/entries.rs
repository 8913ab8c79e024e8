//! Enters what is found in JSON in a draft, each game with its number and its line.

use memchr::memchr_iter;

use super::keys::Keys;
use super::node::{Fields, Node};
use super::sides::Side;
use crate::doubt::DoubtKind;
use crate::draft::{Draft, Other};
use crate::error::{Error, ErrorKind};
use crate::games::Slot;
use crate::grammar::{self, Dialect, label_value};
use crate::lines::LineReader;
use crate::options::Options;
use crate::results::Evidence;
use crate::table::Role;

pub struct Entries<'a> {
    pub draft: Draft,
    text: &'a str,
    /// The offset of the node last asked about, and its line.
    offset: usize,
    line: u32,
}

impl<'a> Entries<'a> {
    pub fn new(text: &'a str, options: &Options) -> Self {
        Self { draft: Draft::new(options), text, offset: 0, line: 1 }
    }

    /// Enters a game, good or bad.
    pub fn game(
        &mut self,
        node: Node,
        sides: Result<Vec<Side>, ErrorKind>,
        slot: Slot,
    ) -> Result<(), Error> {
        let place = self.next_place(node);
        let sides = match sides {
            Ok(sides) => sides,
            Err(fault) => return self.draft.fault(place, fault),
        };
        for side in sides {
            for (text, holds) in side {
                self.draft.seat(&text, holds);
            }
            self.draft.end_side();
        }
        self.draft.end_game(place, slot)
    }

    /// Enters a string that is a game.
    pub fn game_line(&mut self, node: Node, text: &str, slot: Slot) -> Result<(), Error> {
        let place = self.next_place(node);
        LineReader::new(&Dialect::default()).cell(&mut self.draft, place, text, slot)
    }

    /// The label of the score of a game that is about to be entered.
    pub fn score(&mut self, node: Node, evidence: Evidence) -> Result<Option<u32>, ErrorKind> {
        let line = self.line(node);
        evidence.enter(&mut self.draft, line)
    }

    /// Keeps a text that is in no game, at the place of the latest one.
    pub fn keep(&mut self, text: &str, other: Other) -> Result<(), Error> {
        self.draft.keep(self.draft.notes.last_json_place(), text, other)
    }

    /// Notes a doubt, unless the same is there already.
    pub fn doubt_once(&mut self, node: Node, doubt: DoubtKind) {
        if self.draft.notes.doubts.iter().all(|earlier| earlier.kind != doubt) {
            let line = self.line(node);
            self.draft.notes.doubt(line, doubt);
        }
    }

    /// Notes names under a key that is not read.
    pub fn unused(&mut self, node: Node, key: &str, names: &Side) {
        let line = self.line(node);
        if let Some(unused) = self.draft.unused_column(line, key, true) {
            for (text, _) in names {
                self.draft.unused_columns[unused].note(text);
            }
        }
    }

    /// What an object says about when and where its games are played.
    pub fn slot(&mut self, fields: &Fields, keys: &Keys) -> Slot {
        let mut slot = Slot::default();
        for (index, (key, value)) in fields.iter().enumerate() {
            let text = || value.text().unwrap_or_default();
            match keys.role(index) {
                Some(Role::Day) => slot.day = self.draft.label(&text()),
                Some(Role::Week) => slot.week = self.draft.label(label_value(&text())),
                Some(Role::Round) => slot.round = self.draft.label(label_value(&text())),
                Some(Role::Court) => slot.court = self.draft.label(label_value(&text())),
                Some(_) if key == "name" && grammar::counted(&text()).is_some() => {
                    slot = self.draft.slot_named(&text()).or(slot);
                }
                _ => {}
            }
        }
        slot
    }

    /// Counts line ends from the node asked about before, which is nearly always close by.
    pub fn line(&mut self, node: Node) -> u32 {
        let offset = node.0.as_ptr().addr() - self.text.as_ptr().addr();
        let between = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let line_ends = memchr_iter(b'\n', between).count() as u32;
        self.line =
            if offset < self.offset { self.line - line_ends } else { self.line + line_ends };
        self.offset = offset;
        self.line
    }

    fn next_place(&mut self, node: Node) -> u32 {
        let line = self.line(node);
        self.draft.notes.next_json_place(line)
    }
}
