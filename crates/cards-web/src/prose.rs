//! A report's own sentences, sorted by part, for the page to set beside what it draws.

use std::collections::BTreeMap;
use std::{io, mem};

use cards_report::text::{Part, Style, Text};
use cards_report::{Report, Setting};
use serde::Serialize;

use crate::refusal::field_of;

/// The lines of each part, by its name. Figures are left out, since the page draws its own.
#[derive(Debug, Default, Serialize)]
pub struct Prose(BTreeMap<&'static str, Vec<Vec<Piece>>>);

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Piece {
    Words {
        style: &'static str,
        text: String,
    },
    /// Fields and their values, which one button fills in together.
    Suggestion {
        fill: Vec<(String, String)>,
    },
}

impl Prose {
    pub fn of(report: &impl Report) -> io::Result<Self> {
        let mut writer = Writer::default();
        report.write_text(&mut writer)?;
        Ok(writer.prose)
    }

    pub fn add_to_suggestions(&mut self, setting: Setting, value: &str) {
        for piece in self.0.values_mut().flatten().flatten() {
            if let Piece::Suggestion { fill } = piece {
                fill.push((field_of(setting), value.into()));
            }
        }
    }

    /// For a report that keeps its sentences in comments, so that its text can be read back.
    pub fn without_comment_signs(mut self) -> Self {
        for line in self.0.values_mut().flatten() {
            if let Some(Piece::Words { text, .. }) = line.first_mut()
                && let Some(sentence) = text.strip_prefix("# ")
            {
                *text = sentence.into();
            }
        }
        self
    }
}

#[derive(Default)]
struct Writer {
    prose: Prose,
    part: Part,
    line: Vec<Piece>,
}

impl Text for Writer {
    fn put(&mut self, style: Style, text: &str) -> io::Result<()> {
        if self.part == Part::Figure {
            return Ok(());
        }
        if let Style::Setting(setting) = style {
            self.suggest(setting, text);
            return Ok(());
        }
        for (index, words) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            if !words.is_empty() {
                self.line.push(Piece::Words { style: style_name(style), text: words.into() });
            }
        }
        Ok(())
    }

    fn begin(&mut self, part: Part) {
        self.part = part;
    }
}

impl Writer {
    /// Settings with only a space between them are one suggestion, as in `rounds 4 gather top`.
    fn suggest(&mut self, setting: Setting, value: &str) {
        let entry = (field_of(setting), value.to_owned());
        match &mut self.line[..] {
            [.., Piece::Suggestion { fill }, Piece::Words { text, .. }] if text == " " => {
                fill.push(entry);
                self.line.pop();
            }
            _ => self.line.push(Piece::Suggestion { fill: vec![entry] }),
        }
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.prose.0.entry(part_name(self.part)).or_default().push(mem::take(&mut self.line));
        }
    }
}

fn part_name(part: Part) -> &'static str {
    match part {
        Part::Answer => "answer",
        Part::Summary => "summary",
        Part::Remedies => "remedies",
        Part::Doubts => "doubts",
        Part::Reading => "reading",
        Part::Fairness => "fairness",
        _ => "notes",
    }
}

/// The class that the style sheet knows it by.
fn style_name(style: Style) -> &'static str {
    match style {
        Style::Strong | Style::Chosen => "strong",
        Style::Good => "good",
        Style::Bad => "bad",
        _ => "plain",
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn settings_side_by_side_are_one_suggestion_and_figures_are_left_out() -> io::Result<()> {
        let mut out = Writer::default();
        out.begin(Part::Figure);
        writeln!(out, "███")?;
        out.begin(Part::Remedies);
        out.put(Style::Setting(Setting::Rounds), "4")?;
        write!(out, " ")?;
        out.put(Style::Setting(Setting::Gather), "top")?;
        write!(out, " or ")?;
        out.put(Style::Setting(Setting::Cards), "27")?;
        writeln!(out, "\n")?;

        let line = json!([
            { "fill": [["rounds", "4"], ["gather", "top"]] },
            { "style": "plain", "text": " or " },
            { "fill": [["cards", "27"]] },
        ]);
        assert_eq!(json!(out.prose), json!({ "remedies": [line] }));
        Ok(())
    }
}
