//! What an organiser enters at the courtside. It counts at once, and changes no game.

use cards_report::Context;
use club_files::Score;
use club_report::{Change, Evening, History, Ranking};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::prose::Line;
use crate::refusal::Refusal;

/// What has been entered, and is not in the sheet yet.
#[derive(Deserialize, TS)]
pub struct Entered {
    typed: Vec<Typed>,
    /// How many rounds are over. A round with a score is played whatever this says.
    #[ts(optional)]
    played: Option<u32>,
    #[ts(optional)]
    by_points: Option<bool>,
}

/// The text in the boxes of one game. The round and the game count from 1.
#[derive(Clone, Deserialize, Serialize, TS)]
struct Typed {
    round: u32,
    game: u32,
    boxes: Vec<String>,
}

/// Why what was typed for a game is no score.
#[derive(Serialize, TS)]
pub struct ScoreFault {
    typed: Typed,
    sentence: Line,
}

impl Entered {
    /// The evening with these entries. A game whose text is no score has a fault, and no score.
    pub fn apply_to(&self, evening: &Evening) -> Result<(Evening, Vec<ScoreFault>), Refusal> {
        let mut changes = Vec::new();
        if let Some(played) = self.played {
            changes.push(Change::Played(played.max(evening.last_scored())));
        }
        if let Some(by_points) = self.by_points {
            changes.push(Change::RankBy(if by_points { Ranking::Points } else { Ranking::Wins }));
        }
        let mut faults = Vec::new();
        for typed in &self.typed {
            let score = typed.score().unwrap_or_else(|cause| {
                faults.push(ScoreFault { typed: typed.clone(), sentence: Line::sentence(&cause) });
                None
            });
            changes.push(Change::Score { round: typed.round, game: typed.game, score });
        }
        // Nothing is planned, so neither the history nor the seed makes a difference.
        Ok((evening.apply(&changes, &History::default(), &mut Context::new(0))?, faults))
    }
}

impl Typed {
    fn score(&self) -> Result<Option<Score>, String> {
        match self.boxes.iter().filter(|text| !text.is_empty()).count() {
            0 => Ok(None),
            filled if filled < self.boxes.len() => Err("it counts once both are in".into()),
            _ => self.boxes.join("-").parse::<Score>().map(Some).map_err(|error| error.to_string()),
        }
    }
}

/// The last round that has a score or one of these faults, or 0 if none has.
pub fn last_typed(evening: &Evening, faults: &[ScoreFault]) -> u32 {
    faults.iter().map(|fault| fault.typed.round).fold(evening.last_scored(), u32::max)
}
