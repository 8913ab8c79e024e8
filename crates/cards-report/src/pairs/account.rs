//! How a club's file was understood, so that a misreading cannot go unseen.

use club_files::{Layout, Reading, Remedy};
use serde::Serialize;

use crate::text::quoting::{excerpt, listing};
use crate::text::wording::{counted, joined};

/// The text lists at most this many doubts, or lines passed over.
const MOST_LISTED: usize = 20;

/// A front end's own words for the controls that settle a doubt about a file.
#[derive(Clone, Copy, Debug)]
pub struct Settling {
    /// Gives the name of the control for a remedy, such as `--side`. It goes into the JSON.
    pub flag: fn(&Remedy) -> String,
    /// Gives a sentence that tells a person how to apply a remedy.
    pub advice: fn(&Remedy) -> String,
}

#[derive(Debug, Serialize)]
pub(super) struct Account {
    layout: Layout,
    sheet: Option<String>,
    sides: Vec<String>,
    passed_over: Vec<u32>,
    skipped: Vec<String>,
    kept_whole: Vec<String>,
    doubt_count: usize,
    doubts: Vec<Doubt>,
    player_count: u32,
    game_count: usize,
}

#[derive(Debug, Serialize)]
struct Doubt {
    line: u32,
    reason: String,
    flags: Vec<String>,
    advice: Vec<String>,
}

impl Account {
    pub fn new(reading: &Reading, settling: Settling) -> Self {
        let roster = reading.roster();
        let doubts = reading.doubts().iter().map(|doubt| Doubt {
            line: doubt.line(),
            reason: doubt.kind().to_string(),
            flags: doubt.remedies().iter().map(settling.flag).collect(),
            advice: doubt.remedies().iter().map(settling.advice).collect(),
        });
        Self {
            layout: reading.layout(),
            sheet: reading.sheet().map(str::to_owned),
            sides: reading.side_columns().to_vec(),
            passed_over: reading.passed_over().to_vec(),
            skipped: reading.skipped().map(ToString::to_string).collect(),
            kept_whole: reading
                .kept_whole()
                .iter()
                .map(|&player| roster.name(player).into())
                .collect(),
            doubt_count: reading.doubt_count(),
            doubts: doubts.collect(),
            player_count: roster.len(),
            game_count: reading.games().len(),
        }
    }

    /// What had to be guessed, in sentences.
    pub fn doubts(&self) -> Vec<String> {
        let Self { doubts, doubt_count, .. } = self;
        let mut lines = Vec::new();
        for Doubt { line, reason, advice, .. } in doubts.iter().take(MOST_LISTED) {
            lines.push(format!("In doubt, line {line}: {reason}."));
            lines.extend(advice.iter().map(|sentence| format!("  {sentence}")));
        }
        if *doubt_count > MOST_LISTED {
            lines.push(format!("… and {}.", counted(doubt_count - MOST_LISTED, "more doubt")));
        }
        lines
    }

    /// The rest of the account, in sentences.
    pub fn what_was_read(&self) -> Vec<String> {
        let Self { layout, sheet, sides, passed_over, skipped, kept_whole, .. } = self;
        let players = counted(self.player_count, "player");
        let games = counted(self.game_count, "game");
        let source = match sheet {
            Some(sheet) => format!("sheet {} of {layout}", excerpt(sheet)),
            None => layout.to_string(),
        };
        let mut lines = vec![format!("Read {players} and {games} ({source}).")];
        if !sides.is_empty() {
            let sides = joined(sides.iter().map(|side| format!("[{side}]")), " ");
            lines.push(format!("Columns taken as sides: {sides}."));
        }
        if !kept_whole.is_empty() {
            let names = listing(kept_whole.iter().map(|name| format!("`{name}`")));
            lines.push(format!("Read as one name, and not as partners: {names}."));
        }
        if !passed_over.is_empty() {
            let count =
                counted(passed_over.len(), if *layout == Layout::Json { "item" } else { "line" });
            let more = if passed_over.len() > MOST_LISTED { ", …" } else { "." };
            let listed = joined(passed_over.iter().take(MOST_LISTED), ", ");
            lines.push(format!("Passed over {count} with no game: {listed}{more}"));
        }
        if !skipped.is_empty() {
            lines.push(format!("Skipped {}.", counted(skipped.len(), "bad game")));
        }
        lines
    }
}
