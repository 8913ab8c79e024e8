//! Which columns say how a game ended, and reading them.
//!
//! Every column that could hold a result is used, or is ruled out by its heading, or is *spare*. If a
//! spare column could change who won, the user is asked for the score's columns.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeMap;

use super::column::{Column, Content};
use super::heading::{Heading, Topic};
use super::sides::Sides;
use crate::entries::entry::GameEntry;
use crate::entries::evidence::{Evidence, Naming};
use crate::entries::side::{Part, side_called};
use crate::entries::token::tokens;
use crate::rows::Row;
use crate::vocabulary::Score;
use crate::vocabulary::words::{DRAWS, NO, VERSUS, Words, YES};
use crate::vocabulary::words::{has_digit, has_failed_formula, is_placeholder, joined, tick_in};

static DONE: Words = Words::new("played done finished completed complete final ended closed ft x");
static TO_DO: Words = Words::new(
    "scheduled pending upcoming planned open timed live ongoing in_progress in_play not_started \
     ns not_yet to_play to_be to_do todo offen geplant pendiente",
);

/// The columns of one set, or of a whole score: one that has both figures, or one for each side.
type Figures = (usize, Option<usize>);

#[derive(Default)]
pub struct Results {
    /// What the headings call each side.
    names: Vec<String>,
    /// Each way in which the table gives the score, as the columns of its sets.
    scores: Vec<Vec<Figures>>,
    deciders: Vec<Figures>,
    /// Each column that names the winner.
    winners: Vec<usize>,
    /// Each column that says yes or no to an outcome, such as `Draw` or `Home win`.
    claims: Vec<(usize, Ordering)>,
    statuses: Vec<usize>,
    spare: Vec<usize>,
    is_chosen: bool,
    /// Whether the score is a column whose heading does not say so.
    is_guessed: bool,
    /// Whether the result is the first side's points, as 1, ½ or 0, and not the number of a side.
    pub zero_is_loss: bool,
}

impl Results {
    /// Sorts the `others`, which are a game's columns that hold no players. `chosen` are the columns
    /// that the user named for the score.
    pub fn new(
        columns: &[Column],
        others: impl Iterator<Item = usize>,
        sides: &Sides,
        chosen: Option<&[usize]>,
    ) -> Self {
        use Topic::{Decider, Drawn, Game, Points, Score, Set, Status, Won};
        let names = sides.iter().map(|side| columns[side[0]].heading.side.clone()).collect();
        let mut results = Self { names, is_chosen: chosen.is_some(), ..Self::default() };
        let start = sides.first().map_or(0, |side| side[0]);
        let mut by_stem: BTreeMap<&str, Vec<&Column>> = BTreeMap::new();
        for column @ Column { index, heading, content, .. } in others.map(|index| &columns[index]) {
            let is_figures = matches!(content, Content::Numbers | Content::Scores);
            let is_later_score = *content == Content::Scores && *index > start;
            let is_winner = heading.side == "winner" && !results.names.contains(&heading.side);
            let side = results.side_of(heading).unwrap_or(Greater);
            let is_result =
                matches!(heading.topic, None | Some(Decider | Set | Points | Score | Won));
            match heading.topic {
                _ if chosen.is_some_and(|chosen| chosen.contains(index)) => {}
                _ if *content == Content::Empty && heading.topic != Some(Score) => {}
                Some(Status) => results.statuses.push(*index),
                Some(Drawn) => results.claims.push((*index, Equal)),
                _ if is_result && !heading.is_known() => results.spare.push(*index),
                Some(Won) if *content == Content::Words => results.winners.push(*index),
                Some(Won) => results.claims.push((*index, side)),
                None | Some(Game) if is_winner => results.winners.push(*index),
                // Before the players, `Game` numbers the games.
                Some(Game) if heading.count.is_none() && is_later_score => {
                    results.spare.push(*index);
                }
                Some(Game) if heading.count.is_none() || !is_figures => {}
                None if !is_figures || (heading.is_outcome() && !results.is_ordered()) => {}
                None | Some(Decider | Set | Points | Score | Game) => {
                    by_stem.entry(&heading.stem).or_default().push(column);
                }
                _ => {}
            }
        }
        match chosen {
            Some(chosen) => results.take_chosen(columns, chosen),
            None => results.take_headed(columns, by_stem.into_values().collect(), start),
        }
        results
    }

    /// Columns of numbers go in pairs. One that is left over, or that has words, names the winner.
    fn take_chosen(&mut self, columns: &[Column], chosen: &[usize]) {
        let is_half = |at: usize| matches!(columns[at].content, Content::Numbers | Content::Empty);
        let mut sets = Vec::new();
        let mut chosen = chosen.iter().copied().peekable();
        while let Some(index) = chosen.next() {
            match (columns[index].content, chosen.next_if(|&next| is_half(index) && is_half(next)))
            {
                (Content::Numbers | Content::Words, None) => self.winners.push(index),
                (_, second) => sets.push((index, second)),
            }
        }
        self.scores.push(sets);
    }

    /// Each group is columns whose headings differ only in a side or a number. The players' columns
    /// begin at `start`.
    fn take_headed(&mut self, columns: &[Column], mut groups: Vec<Vec<&Column>>, start: usize) {
        groups.sort_by_key(|group| group[0].index);
        let mut sets = Vec::new();
        let mut totals = Vec::new();
        for mut group in groups {
            if group.iter().any(|column| column.content != Content::Empty) {
                group.retain(|column| column.content != Content::Empty);
            }
            let heading = &group[0].heading;
            let each = group.iter().map(|column| column.index);
            let are_whole = group.iter().all(|column| column.content != Content::Numbers);
            // `6-2` and `6-3` under each side's heading may be two sets, or one score twice.
            let is_of_a_side = |column: &&Column| {
                let Column { heading, content, .. } = column;
                *content == Content::Scores && heading.scheme.is_some() && !heading.is_bare()
            };
            let are_unclear = group.len() == 2 && group.iter().all(is_of_a_side);
            let found: Vec<Figures> = match self.pair(&group) {
                Some(pair) => vec![pair],
                None if are_whole && !are_unclear => each.map(|index| (index, None)).collect(),
                None => {
                    self.spare.extend(each);
                    continue;
                }
            };
            let are_sets = heading.count.is_some() || (found.len() > 1 && heading.number.is_some());
            match heading.topic {
                Some(Topic::Decider) if heading.count.is_some() => {}
                Some(Topic::Decider) => self.deciders.extend(found),
                _ if are_sets => sets.extend(found),
                topic => totals.extend(found.into_iter().map(|total| (topic, total))),
            }
        }
        // Beside any other score, `Points` may be the league's, or a running total.
        if !sets.is_empty() || totals.iter().any(|&(topic, _)| topic != Some(Topic::Points)) {
            totals.retain(|&(topic, _)| topic != Some(Topic::Points));
        }
        totals.sort_by_key(|&(topic, _)| topic == Some(Topic::Set));
        if sets.is_empty() && totals.is_empty() {
            sets.extend(self.take_spare(columns, start));
        }
        self.scores.push(sets);
        self.scores.extend(totals.into_iter().map(|(_, total)| vec![total]));
    }

    /// Finds the score among the spare columns after `start`. It is a lone column of scores, whatever it is
    /// called, or two columns of numbers that have no headings but `Score`.
    fn take_spare(&mut self, columns: &[Column], start: usize) -> Option<Figures> {
        self.spare.sort_unstable();
        let later = self.spare.iter().copied().filter(|&at| at > start);
        let with = |kind| Vec::from_iter(later.clone().filter(|&at| columns[at].content == kind));
        let is_plain =
            |at: usize| columns[at].title.is_empty() || columns[at].heading.stem == "score";
        let (first, second) = match (&with(Content::Scores)[..], &with(Content::Numbers)[..]) {
            (&[only], _) => (only, None),
            ([], &[first, second]) if is_plain(first) && columns[second].title.is_empty() => {
                (first, Some(second))
            }
            _ => return None,
        };
        self.is_guessed = !is_plain(first);
        self.spare.retain(|&index| index != first && Some(index) != second);
        Some((first, second))
    }

    /// Two columns of numbers as the figures of the two sides, if their headings say whose is which.
    fn pair(&self, group: &[&Column]) -> Option<Figures> {
        let [one, other] = group else { return None };
        let order = match (self.side_of(&one.heading), self.side_of(&other.heading)) {
            _ if one.content == Content::Scores || other.content == Content::Scores => return None,
            (None, None) if one.title == other.title => Greater,
            (first, second) if first != second => first.or(second.map(Ordering::reverse))?,
            _ => return None,
        };
        let (first, second) = if order.is_gt() { (one, other) } else { (other, one) };
        Some((first.index, Some(second.index)))
    }

    /// The outcome in which the side that a heading names wins. `Team B` and `2` both name the second.
    fn side_of(&self, heading: &Heading) -> Option<Ordering> {
        let has_side = heading.scheme.is_some() && !heading.is_bare();
        let name = if has_side { &heading.side } else { heading.number.as_ref()? };
        let by_order = ["1", "2"].iter().position(|order| order == name);
        let by_order = by_order.filter(|_| self.names != ["away", "home"]);
        let place = self.names.iter().position(|own| own == name).or(by_order)?;
        Some(if place == 0 { Greater } else { Less })
    }

    fn is_ordered(&self) -> bool {
        self.names == ["winner", "loser"] || self.names == ["loser", "winner"]
    }

    /// Whether this column is read.
    pub fn reads(&self, index: usize) -> bool {
        let mut figures = self.scores.iter().flatten().chain(&self.deciders);
        figures.any(|&(first, second)| first == index || second == Some(index))
            || self.winners.contains(&index)
    }

    /// The first spare column of numbers, if there is no score that it could be compared with.
    pub fn unused_figures(&self, columns: &[Column]) -> Option<usize> {
        let spare = self.spare.iter().copied().find(|&at| columns[at].content == Content::Numbers);
        spare.filter(|_| self.scores.iter().all(Vec::is_empty) && !self.is_chosen)
    }

    /// Whether a row has figures where the score belongs.
    pub fn has_score(&self, row: &Row) -> bool {
        let mut scores = self.scores.iter().flatten().flat_map(|&set| set_text(set, row).parse());
        scores.any(|score: Score| score.outcome().is_ne())
    }

    /// The outcome that a cell names: a player, `Team B`, `home`, `H`, `2`, or the first side's `W`.
    fn named(&self, cell: &str, sides: &[Vec<Part>]) -> Option<Ordering> {
        let lower = cell.to_lowercase();
        let is_letter = cell.len() == 1;
        let heading = Heading::parse(&format!("{}{cell}", if is_letter { "team " } else { "" }));
        let by_heading = self.side_of(&heading).filter(|_| heading.may_be_side());
        let initial = self.names.iter().position(|name| is_letter && name.starts_with(&lower));
        let by_initial = initial.map(|place| if place == 0 { Greater } else { Less });
        side_called(sides, cell).or(by_initial).or(by_heading).or(match lower.as_str() {
            "w" | "win" | "won" => Some(Greater),
            "l" | "loss" | "lost" | "lose" => Some(Less),
            "d" | "t" | "x" | "=" | "0.5" | "½" => Some(Equal),
            "0" if self.zero_is_loss => Some(Less),
            _ => DRAWS.has(cell).then_some(Equal),
        })
    }

    /// Adds what a row says about the result of its game.
    pub fn read(&self, row: &Row, game: &mut GameEntry) {
        let evidence = &mut game.evidence;
        if self.is_ordered() {
            evidence.ordered = Some(if self.names[0] == "winner" { Greater } else { Less });
        }
        let naming = |name: &str| self.named(name, &game.sides);
        let mut unknown = None;
        for sets in self.scores.iter().filter(|sets| !sets.is_empty()) {
            let text = joined(sets.iter().map(|&set| set_text(set, row)), " ");
            let text = text.trim();
            let is_by_side = sets[0].1.is_some();
            evidence.is_by_side |= is_by_side && !text.is_empty();
            if let Ok(score) = text.parse::<Score>() {
                let deciders = self.deciders.iter().flat_map(|&set| set_text(set, row).parse());
                let score = deciders.fold(score, |score, decider| score.decided_by(&decider));
                evidence.scores.push(if is_by_side { score } else { self.in_chess(score) });
            } else if has_digit(text) && !text.contains(char::is_alphabetic) {
                evidence.unread = Some(text.into());
            } else if let Some(words) = add_words(text, evidence, &naming) {
                // One side's figure is no score without the other's.
                if is_by_side && has_digit(text) {
                    evidence.unread.get_or_insert(text.into());
                }
                unknown = unknown.or(Some(words));
            }
        }
        for &column in &self.winners {
            unknown = unknown.or(add_words(&set_text((column, None), row), evidence, &naming));
        }
        for &(column, outcome) in self.claims.iter().filter(|_| evidence.scores.is_empty()) {
            match answer(row.cell(column)) {
                Some(true) => evidence.named.push(outcome),
                Some(false) if outcome.is_ne() => evidence.named.push(outcome.reverse()),
                _ => {}
            }
        }
        for cell in self.statuses.iter().map(|&column| row.cell(column)) {
            let is_to_do = TO_DO.are_in(cell) || cell.contains('❌');
            let by_word = (is_to_do || DONE.has(cell)).then_some(!is_to_do);
            evidence.status += cell;
            evidence.mark = answer(cell).or(by_word).or(tick_in(cell)).or(evidence.mark);
            if !has_digit(cell) && cell.split(' ').count() == 1 {
                evidence.add(&tokens(cell).unwrap_or_default(), &|_| None);
            }
        }
        if !self.winners.is_empty() && !evidence.names_a_winner() {
            evidence.status += "no winner";
        }
        // A word such as `normal` under `Result` does not matter if something else names the winner.
        if !evidence.names_a_winner() && !evidence.is_by_side && unknown.is_some() {
            evidence.unread = unknown;
        }
    }

    /// In chess, White's figure comes first whatever the order of the columns, and 0-0 is no draw.
    fn in_chess(&self, score: Score) -> Score {
        let is_chess = score.points().iter().sum::<f64>() <= 1.0;
        let is_black_first = self.names == ["black", "white"];
        if score.to_string() == "0-0" && (is_black_first || self.names == ["white", "black"]) {
            return Score::forfeit(Equal);
        }
        if is_chess && is_black_first { score.reversed() } else { score }
    }

    /// Whether a spare column could change who won some of these games, each of which has its row.
    pub fn is_unclear(&self, columns: &[Column], rows: &[&Row], games: &[GameEntry]) -> bool {
        let all = || games.iter().map(|game| &game.evidence);
        let outcomes = || all().flat_map(|evidence| &evidence.scores).map(Score::outcome);
        let is_told = all().any(|evidence| evidence.names_a_winner() || evidence.is_by_side);
        let has_no_result = !all().any(Evidence::has_result);
        // A score in which the first figure never loses may be written winner first.
        let may_be_winner_first = !is_told && outcomes().all(Ordering::is_ge);
        let is_level = |evidence: &Evidence| {
            evidence.scores.iter().any(|score| score.sets().len() > 1 && score.outcome().is_eq())
        };
        let could_change = |&index: &usize| {
            let cells = rows.iter().map(|row| row.cell(index)).zip(games);
            let filled = || cells.clone().filter(|(cell, _)| !is_placeholder(cell));
            let picks = || filled().map(|(cell, game)| self.named(cell, &game.sides));
            match columns[index].content {
                Content::Scores => !all().all(Evidence::names_a_winner),
                Content::Numbers if has_no_result => self.unused_figures(columns).is_some(),
                // Figures that are there only when the sets are level are a tie-break.
                Content::Numbers if filled().all(|(_, game)| is_level(&game.evidence)) => true,
                _ if !may_be_winner_first || picks().any(|pick| pick.is_none()) => false,
                _ => picks().any(|pick| pick == Some(Less) || has_no_result),
            }
        };
        // Figures that always rise, such as `7-8` and `8-9`, may be hours or courts.
        let may_be_spans =
            self.is_guessed && !is_told && !has_no_result && outcomes().all(Ordering::is_lt);
        !self.is_chosen && (may_be_spans || self.spare.iter().any(could_change))
    }

    /// Whether a row leaves empty a spare column that may hold its result.
    pub fn lacks_spare(&self, row: &Row) -> bool {
        self.spare.iter().any(|&index| is_placeholder(row.cell(index)))
    }

    /// Whether the second side's column is the first, so that either side may have a score's first figure.
    pub fn is_back_to_front(&self) -> bool {
        let first = self.names.first().map(String::as_str);
        !self.is_chosen && matches!(first, Some("away" | "2" | "opponent"))
    }
}

/// Takes in a cell of words about a result. Returns it, if they say nothing that is understood.
fn add_words(text: &str, evidence: &mut Evidence, naming: Naming) -> Option<String> {
    match naming(text) {
        Some(outcome) => evidence.named.push(outcome),
        None if TO_DO.are_in(text) => evidence.mark = Some(false),
        None if has_digit(text) && !text.contains(['-', '–', ':', ' ']) => {
            return Some(text.into());
        }
        None => {
            let left_out = evidence.add(&tokens(text).unwrap_or_default(), naming);
            return (!left_out.is_empty()).then(|| text.into());
        }
    }
    None
}

fn answer(cell: &str) -> Option<bool> {
    let is_yes = YES.has(cell) || cell == "1";
    (is_yes || NO.has(cell) || cell == "0").then_some(is_yes)
}

/// The figures of a set as they would be typed, or nothing if its cells are blank.
fn set_text((first, second): Figures, row: &Row) -> String {
    let is_blank = |cell: &str| {
        let is_sign = is_placeholder(cell) && cell != "=" && cell.parse::<Score>().is_err();
        is_sign || VERSUS.has(cell) || has_failed_formula(cell)
    };
    let (first, second) = (row.cell(first), second.map(|second| row.cell(second)));
    let is_as_long = |second: &str| second.split(' ').count() == first.split(' ').count();
    match second {
        None if !is_blank(first) => first.replace(" vs ", "-").replace(" v ", "-"),
        // Our own CSV has all a side's sets in one cell: `6 3 7` against `4 6 5`.
        Some(second)
            if first.contains(' ') && first.starts_with(char::is_numeric) && is_as_long(second) =>
        {
            joined(first.split(' ').zip(second.split(' ')).map(|(a, b)| format!("{a}-{b}")), " ")
        }
        Some(second) if [first, second].iter().any(|&cell| cell == "+" || !is_blank(cell)) => {
            let are_words = first.len() != 1 && !has_digit(first) && !has_digit(second);
            format!("{first}{}{second}", if are_words { " " } else { "-" }).replace(',', ".")
        }
        _ => String::new(),
    }
}
