//! Every card's path through the rounds, as SVG. Lines that meet stay together, and each takes
//! the colour of the place where it ends.

use std::collections::HashSet;
use std::fmt::{self, Write};

use anyhow::{Result, ensure};
use heap_trick::{Routine, Trace};

use super::pack::Pack;
use super::phrases;
use crate::output::style::widest;
use crate::output::wording::{counted, ordinal};

const MAX_CARDS: u64 = 1000;
/// Distinct for colour-blind eyes too. The picture brings its own white ground, so that it reads
/// the same on light and dark pages.
const COLOURS: [&str; 5] = ["#0072b2", "#d55e00", "#009e73", "#aa4499", "#8a6d00"];
const TOP: f64 = 104.0;
const ROUND_WIDTH: f64 = 140.0;
const LINE_HEIGHT: f64 = 15.0;
const CHARACTER_WIDTH: f64 = 8.5;
const TALLEST_PLOT: f64 = 810.0;

pub fn draw(pack: &Pack, routine: &Routine) -> Result<String> {
    let cards = pack.cards();
    ensure!(cards <= MAX_CARDS, "{cards} cards are past the limit of {MAX_CARDS} in a picture");
    let names: Vec<String> = (0..cards).map(|start| pack.name_at(start)).collect();
    let mut picture = Picture {
        svg: String::new(),
        routine,
        left: 60.0 + widest(&names) as f64 * CHARACTER_WIDTH,
        spacing: LINE_HEIGHT.min(TALLEST_PLOT / cards as f64),
    };
    let traces: Vec<Trace> =
        (0..cards).map(|start| routine.trace(start)).collect::<Result<_, _>>()?;
    picture.frame()?;
    picture.paths(&traces)?;
    picture.labels(&names)?;
    Ok(picture.svg + "</svg>\n")
}

struct Picture<'a> {
    svg: String,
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

    fn frame(&mut self) -> fmt::Result {
        let (routine, rounds) = (self.routine, self.routine.rounds().len());
        let (summary, bottom) = (phrases::summary(routine), self.y(routine.cards() - 1));
        let width = (self.x(rounds) + 190.0).max(40.0 + summary.len() as f64 * CHARACTER_WIDTH);
        let width = width.max(640.0);
        let height = bottom + 28.0;
        let title = match routine.final_range().count() {
            1 => "Every card ends in the same place".into(),
            places => format!("The cards end in {}", counted(places, "different place")),
        };
        writeln!(
            self.svg,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#24292f">
<title>{title}</title>
<rect x="0.5" y="0.5" width="{:.0}" height="{:.0}" rx="8" fill="#fff" stroke="#d0d7de"/>
<text x="20" y="30" font-size="17" font-weight="bold">{title}</text>"##,
            width - 1.0,
            height - 1.0,
        )?;
        self.text(20.0, 50.0, "start", &summary)?;
        self.text(20.0, TOP - 20.0, "start", "position")?;
        for round in 0..=rounds {
            let x = self.x(round);
            writeln!(
                self.svg,
                r##"<path d="M{x:.1} {:.1}V{:.1}" stroke="#d0d7de"/>"##,
                TOP - 10.0,
                bottom + 10.0
            )?;
            let heading = if round == 0 { "start".into() } else { format!("after round {round}") };
            self.text(x, TOP - 20.0, if round == 0 { "start" } else { "middle" }, &heading)?;
        }
        Ok(())
    }

    fn paths(&mut self, traces: &[Trace]) -> fmt::Result {
        let (mut reached, stroke) = (HashSet::new(), (self.spacing / 3.0).clamp(0.4, 1.6));
        let highest_end = *self.routine.final_range().start();
        for trace in traces {
            let mut path = format!("M{:.1} {:.1}", self.x(0), self.y(trace.start()));
            for (step, round) in trace.steps().iter().zip(1..) {
                write!(path, "L{:.1} {:.1}", self.x(round), self.y(step.position))?;
                if !reached.insert((round, step.position)) {
                    break;
                }
            }
            let colour = COLOURS[(trace.position() - highest_end) as usize % COLOURS.len()];
            writeln!(
                self.svg,
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{stroke:.1}"/>"#
            )?;
        }
        Ok(())
    }

    /// Names the starts and the ends, as far as there is room.
    fn labels(&mut self, names: &[String]) -> fmt::Result {
        let (every, right) =
            ((LINE_HEIGHT / self.spacing).ceil() as usize, self.x(self.routine.rounds().len()));
        for (name, start) in names.iter().zip(0..).step_by(every) {
            self.text(42.0, self.y(start) + 4.0, "end", &start.to_string())?;
            self.text(self.left - 8.0, self.y(start) + 4.0, "end", name)?;
        }
        let (first, last) = self.routine.final_range().into_inner();
        if every > 1 && first < last {
            let middle = self.y(first.midpoint(last));
            return self.text(
                right + 10.0,
                middle + 4.0,
                "start",
                &format!("positions {first}–{last}"),
            );
        }
        for end in first..=last {
            writeln!(self.svg, r#"<circle cx="{right:.1}" cy="{:.1}" r="3"/>"#, self.y(end))?;
            self.text(
                right + 10.0,
                self.y(end) + 4.0,
                "start",
                &format!("position {end} ({})", ordinal(end + 1)),
            )?;
        }
        Ok(())
    }

    fn text(&mut self, x: f64, y: f64, anchor: &str, text: &str) -> fmt::Result {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        // The two characters that XML forbids outright and that a name may still hold.
        let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        writeln!(self.svg, r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#)
    }
}
