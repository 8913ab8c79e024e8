//! A sheet for the wall: one page of HTML that needs no other file, and prints on A4 or Letter.

use std::io::{self, Write};

use club_files::Score;

use crate::round::Round;
use crate::standings::Standings;
use cards_report::Table;
use cards_report::text::layout::widest;
use cards_report::text::markup::escaped;
use user_text::printable;

const STYLE: &str = include_str!("wall.css");
const EMPTY_BOXES: &str = "<span></span><span></span>";
/// So many lines, of games or of headings, fit on one page in large type, and in ordinary type.
const LINES_IN_LARGE_TYPE: usize = 22;
const LINES_ON_A_PAGE: usize = 33;
/// A side of so many letters fits across half a page in large type.
const WIDEST_SIDE_IN_LARGE_TYPE: usize = 30;
/// Two rounds stand side by side only if their names are this short, and their games this few.
const WIDEST_NAME_SIDE_BY_SIDE: usize = 13;
const MOST_GAMES_SIDE_BY_SIDE: usize = 20;

/// A report whose games can be printed as a sheet for the wall.
pub trait WallSheet: Table {
    /// Writes the games as a page of HTML, with boxes for the scores. Every name is escaped.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    fn write_html(&self, out: &mut dyn Write) -> io::Result<()>;
}

pub(crate) struct Wall<'a> {
    pub title: &'a str,
    pub rounds: &'a [Round],
    /// If not, there is one list of games, which are played in turn.
    pub has_rounds: bool,
    pub notes: &'a [String],
    pub standings: Option<&'a Standings>,
}

impl Wall<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let title = escaped(self.title);
        writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(out, "<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>")?;
        writeln!(out, "<body class=\"{}\">\n<h1>{title}</h1>\n<main>", self.layout())?;
        for (number, round) in (1..).zip(self.rounds) {
            self.write_round(out, number, round)?;
        }
        writeln!(out, "</main>")?;
        if let Some(standings) = self.standings {
            write_standings(out, standings)?;
        }
        writeln!(out, "<footer>")?;
        for note in self.notes {
            writeln!(out, "<span>{}</span>", escaped(note))?;
        }
        writeln!(out, "</footer>\n</body>\n</html>")
    }

    /// The class that the style sheet lays the page out by.
    fn layout(&self) -> &'static str {
        let sides = || self.rounds.iter().flat_map(|round| &round.games).flatten();
        let mut lines = 0;
        for round in self.rounds {
            lines += 1 + round.games.len();
            lines += usize::from(!round.resting.is_empty()) + usize::from(!round.absent.is_empty());
        }
        let fits_large_type = lines <= LINES_IN_LARGE_TYPE
            && widest(sides().map(|side| side.join(" & "))) <= WIDEST_SIDE_IN_LARGE_TYPE;
        let fits_side_by_side = self.has_rounds
            && widest(sides().flatten()) <= WIDEST_NAME_SIDE_BY_SIDE
            && self.rounds.iter().all(|round| round.games.len() <= MOST_GAMES_SIDE_BY_SIDE);
        if fits_large_type {
            "large"
        } else if lines > LINES_ON_A_PAGE && fits_side_by_side {
            "side-by-side"
        } else {
            "one-column"
        }
    }

    fn write_round(&self, out: &mut dyn Write, number: usize, round: &Round) -> io::Result<()> {
        let (row_label, heading) = if self.has_rounds {
            ("Court", format!("Round {number}"))
        } else {
            ("Game", String::new())
        };
        let has_long_names =
            self.rounds.iter().flat_map(|round| &round.court_names).any(|name| name.len() > 2);
        let first_column = if has_long_names { "court" } else { "number" };
        writeln!(out, "<section>\n<table>")?;
        writeln!(
            out,
            "<colgroup><col class=\"{first_column}\"><col><col class=\"score\"><col></colgroup>"
        )?;
        writeln!(out, "<thead><tr><th scope=\"col\">{row_label}</th>")?;
        writeln!(out, "<th colspan=\"3\" class=\"round\">{heading}</th></tr></thead>\n<tbody>")?;
        for (game, [first, second]) in round.games.iter().enumerate() {
            writeln!(
                out,
                "<tr><th scope=\"row\">{}</th><td class=\"first\">{}</td>\
                 <td class=\"boxes\">{}</td><td>{}</td></tr>",
                escaped(&round.court(game)),
                names(first, " &amp; "),
                boxes(round.score(game)),
                names(second, " &amp; "),
            )?;
        }
        writeln!(out, "</tbody>\n</table>")?;
        for (label, people) in
            [(round.resting_label(), &round.resting), ("Not here", &round.absent)]
        {
            if !people.is_empty() {
                writeln!(out, "<p><b>{label}:</b> {}</p>", names(people, ", "))?;
            }
        }
        writeln!(out, "</section>")
    }
}

/// The line and the markup of each score on a sheet for the wall. Any other text has none.
pub(crate) fn scores_on(text: &str) -> Vec<(u32, String)> {
    let score = |(number, line): (u32, &str)| {
        let (boxes, _) = line.split_once("<td class=\"boxes\">")?.1.split_once("</td>")?;
        (boxes != EMPTY_BOXES).then(|| (number, boxes.to_owned()))
    };
    (1..).zip(text.lines()).filter_map(score).collect()
}

/// A box for each side, with its points if there is one set. Any other score stands in their place.
fn boxes(score: Option<&Score>) -> String {
    let Some(score) = score else { return EMPTY_BOXES.to_owned() };
    let text = score.to_string();
    match text.split_once('-').filter(|_| score.sets().len() == 1 && !text.contains(' ')) {
        Some((first, second)) => format!("<span>{first}</span><span>{second}</span>"),
        None => text.replace(' ', "<br>"),
    }
}

impl WallSheet for Standings {
    fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        let standings = Some(self);
        Wall { title: "Standings", rounds: &[], has_rounds: true, notes: &[], standings }.write(out)
    }
}

fn write_standings(out: &mut dyn Write, standings: &Standings) -> io::Result<()> {
    let headings = standings.headings().join("</th><th scope=\"col\">");
    writeln!(out, "<section class=\"standings\">\n<table>")?;
    writeln!(
        out,
        "<thead><tr><th scope=\"col\">Rank</th><th scope=\"col\">Player</th>\
         <th scope=\"col\">{headings}</th></tr></thead>"
    )?;
    for row in &standings.rows {
        let figures = row.figures().join("</td><td>");
        writeln!(
            out,
            "<tr><td>{}</td><th scope=\"row\">{}</th><td>{figures}</td></tr>",
            row.rank,
            names(std::slice::from_ref(&row.name), "")
        )?;
    }
    writeln!(out, "</table>\n<p>{}</p>\n</section>", standings.notes().join(" "))
}

/// Each name is isolated, so that one written from right to left does not reorder its neighbours.
fn names(names: &[String], between: &str) -> String {
    let each: Vec<String> =
        names.iter().map(|name| format!("<bdi>{}</bdi>", escaped(&printable(name)))).collect();
    each.join(between)
}
