//! A report's sentences, in the shape that the page's script reads.

use std::io;

use cards_report::text::{Part, Style};
use cards_report::{Report, Setting, prose};
use serde::Serialize;
use ts_rs::TS;

/// The lines in each part of a report. A part may have none.
#[derive(Default, Serialize, TS)]
pub struct Prose {
    answer: Vec<Line>,
    summary: Vec<Line>,
    remedies: Vec<Line>,
    notes: Vec<Line>,
    doubts: Vec<Line>,
    reading: Vec<Line>,
}

#[derive(Debug, Serialize, TS)]
pub struct Line(Vec<Piece>);

#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
enum Piece {
    Words { style: &'static str, text: String },
    Quote { quote: String },
    // Fields and their values, which one button fills in together.
    Suggestion { fill: Vec<(String, String)> },
}

impl Prose {
    pub fn of(report: &impl Report) -> io::Result<Self> {
        let prose = prose::Prose::of(report)?;
        let lines = |part| prose.part(part).iter().map(|line| Line::new(line)).collect();
        Ok(Self {
            answer: lines(Part::Answer),
            summary: lines(Part::Summary),
            remedies: lines(Part::Remedies),
            notes: lines(Part::Notes),
            doubts: lines(Part::Doubts),
            reading: lines(Part::Reading),
        })
    }
}

impl Line {
    /// An error's message, as a sentence.
    pub fn sentence(message: &str) -> Self {
        Self::new(&prose::sentence(message))
    }

    fn new(pieces: &[prose::Piece]) -> Self {
        Self(pieces.iter().map(Piece::new).collect())
    }
}

impl Piece {
    fn new(piece: &prose::Piece) -> Self {
        match piece {
            prose::Piece::Words(style, text) => {
                Self::Words { style: class_of(*style), text: text.clone() }
            }
            prose::Piece::Quote(quote) => Self::Quote { quote: quote.clone() },
            prose::Piece::Suggestion(settings) => {
                let mut fill = Vec::new();
                for (setting, value) in settings {
                    fill.push((field_of(*setting), value.clone()));
                }
                Self::Suggestion { fill }
            }
            other => Self::Words { style: class_of(Style::Plain), text: other.to_string() },
        }
    }
}

/// The class that the style sheet knows a style by.
fn class_of(style: Style) -> &'static str {
    match style {
        Style::Strong | Style::Chosen => "strong",
        Style::Good => "good",
        Style::Bad => "bad",
        _ => "plain",
    }
}

/// The `name` of a setting's field, such as `team_size`.
pub fn field_of(setting: Setting) -> String {
    setting.to_string().replace(' ', "_")
}
