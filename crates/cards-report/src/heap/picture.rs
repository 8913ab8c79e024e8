//! Every card's path through the rounds, as SVG. Lines that meet stay together, and each takes
//! the colour of the place where it ends.

use std::collections::HashSet;

use heap_trick::{Routine, Trace};

use super::phrases;
use crate::error::Error;
use crate::text::layout::widest;
use crate::text::markup::escaped;
use crate::text::wording::{counted, ordinal};

/// Distinct for colour-blind eyes too. The picture brings its own white ground, so that it reads
/// the same on light and dark pages.
const COLOURS: [&str; 5] = ["#0072b2", "#d55e00", "#009e73", "#aa4499", "#8a6d00"];
const TOP: f64 = 104.0;
const ROUND_WIDTH: f64 = 140.0;
const LINE_HEIGHT: f64 = 15.0;
const CHARACTER_WIDTH: f64 = 8.5;
const TALLEST_PLOT: f64 = 810.0;

/// Draws the routine for the cards with these names, top first.
pub fn draw(names: &[String], routine: &Routine) -> Result<String, Error> {
    let mut picture = Picture {
        lines: Vec::new(),
        routine,
        left: 60.0 + widest(names) as f64 * CHARACTER_WIDTH,
        spacing: LINE_HEIGHT.min(TALLEST_PLOT / names.len() as f64),
    };
    picture.frame();
    picture.axes();
    let mut reached = HashSet::new();
    for start in 0..routine.cards() {
        picture.path(&routine.trace(start)?, &mut reached);
    }
    picture.name_the_starts(names);
    picture.name_the_ends();
    Ok(picture.lines.join("\n") + "\n</svg>\n")
}

struct Picture<'a> {
    /// The SVG so far.
    lines: Vec<String>,
    routine: &'a Routine,
    left: f64,
    /// Between one position and the next.
    spacing: f64,
}

impl Picture<'_> {
    fn x(&self, round: usize) -> f64 {
        self.left + round as f64 * ROUND_WIDTH
    }

    fn y(&self, position: u64) -> f64 {
        TOP + position as f64 * self.spacing
    }

    fn right(&self) -> f64 {
        self.x(self.routine.rounds().len())
    }

    fn bottom(&self) -> f64 {
        self.y(self.routine.cards() - 1)
    }

    /// There is room for a label on one position in so many.
    fn label_every(&self) -> usize {
        (LINE_HEIGHT / self.spacing).ceil() as usize
    }

    fn frame(&mut self) {
        let summary = phrases::summary(self.routine);
        let summary_width = 40.0 + summary.len() as f64 * CHARACTER_WIDTH;
        let width = (self.right() + 190.0).max(summary_width).max(640.0);
        let height = self.bottom() + 28.0;
        let title = match self.routine.final_range().count() {
            1 => "Every card ends in the same place".into(),
            places => format!("The cards end in {}", counted(places, "different place")),
        };
        self.lines.push(format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#24292f">
<title>{title}</title>
<rect x="0.5" y="0.5" width="{:.0}" height="{:.0}" rx="8" fill="#fff" stroke="#d0d7de"/>
<text x="20" y="30" font-size="17" font-weight="bold">{title}</text>"##,
            width - 1.0,
            height - 1.0,
        ));
        self.text(20.0, 50.0, "start", &summary);
    }

    /// An upright line for the start, and one for each round.
    fn axes(&mut self) {
        self.text(20.0, TOP - 20.0, "start", "position");
        for round in 0..=self.routine.rounds().len() {
            let x = self.x(round);
            let from = TOP - 10.0;
            let to = self.bottom() + 10.0;
            self.lines.push(format!(r##"<path d="M{x:.1} {from:.1}V{to:.1}" stroke="#d0d7de"/>"##));
            if round == 0 {
                self.text(x, TOP - 20.0, "start", "start");
            } else {
                self.text(x, TOP - 20.0, "middle", &format!("after round {round}"));
            }
        }
    }

    /// One card's path, as far as the first round and position that another has `reached`.
    fn path(&mut self, trace: &Trace, reached: &mut HashSet<(usize, u64)>) {
        let mut points = vec![format!("{:.1} {:.1}", self.x(0), self.y(trace.start()))];
        for (step, round) in trace.steps().iter().zip(1..) {
            points.push(format!("{:.1} {:.1}", self.x(round), self.y(step.position)));
            if !reached.insert((round, step.position)) {
                break;
            }
        }
        let which_end = trace.position() - self.routine.final_range().start();
        let colour = COLOURS[which_end as usize % COLOURS.len()];
        let stroke = (self.spacing / 3.0).clamp(0.4, 1.6);
        self.lines.push(format!(
            r#"<path d="M{}" fill="none" stroke="{colour}" stroke-width="{stroke:.1}"/>"#,
            points.join("L")
        ));
    }

    fn name_the_starts(&mut self, names: &[String]) {
        for (name, start) in names.iter().zip(0..).step_by(self.label_every()) {
            self.text(42.0, self.y(start) + 4.0, "end", &start.to_string());
            self.text(self.left - 8.0, self.y(start) + 4.0, "end", name);
        }
    }

    fn name_the_ends(&mut self) {
        let right = self.right();
        let (first, last) = self.routine.final_range().into_inner();
        if self.label_every() > 1 && first < last {
            let middle = self.y(first.midpoint(last));
            self.text(right + 10.0, middle + 4.0, "start", &format!("positions {first}–{last}"));
            return;
        }
        for end in first..=last {
            let y = self.y(end);
            self.lines.push(format!(r#"<circle cx="{right:.1}" cy="{y:.1}" r="3"/>"#));
            self.text(
                right + 10.0,
                y + 4.0,
                "start",
                &format!("position {end} ({})", ordinal(end + 1)),
            );
        }
    }

    fn text(&mut self, x: f64, y: f64, anchor: &str, text: &str) {
        let text = escaped(text);
        self.lines
            .push(format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#));
    }
}
