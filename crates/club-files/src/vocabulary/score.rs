//! The result of a game, as people write it.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::error::{Error, Fault};
use super::words::{DASHES, is_number};

/// How a game ended. The first side's figures come first.
///
/// ```
/// let score: club_files::Score = "0-6, 7-6(5), 7-6".parse()?;
/// assert!(score.outcome().is_gt());
/// assert_eq!((score.points(), score.to_string()), ([14.0, 18.0], "0-6 7-6 7-6".into()));
/// # Ok::<(), club_files::Error>(())
/// ```
///
/// Where the figures do not show the outcome, letters do: `W-L` is a win with no figures, `D-D` a
/// draw, `W-F` a win by forfeit, and `1-1 L-W` a game that the second side won on penalties. A score
/// reads back from what it prints, and serde stores it as that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Each figure is doubled, so that a half is exact.
    halves: Vec<[u32; 2]>,
    outcomes: [Outcome; 2],
}

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The side won.
    Won,
    /// The game was a draw.
    Drawn,
    /// The side lost.
    Lost,
    /// The side lost without playing. Both sides may.
    Forfeited,
}

use Outcome::{Drawn, Forfeited, Lost, Won};

/// Each way that a game can end, as we write it and then as chess players do.
const ENDINGS: [([Outcome; 2], &[&str]); 6] = [
    ([Won, Lost], &["W-L"]),
    ([Lost, Won], &["L-W"]),
    ([Drawn, Drawn], &["D-D"]),
    ([Won, Forfeited], &["W-F", "+/-", "+--", "+:-", "+-", "1F-0F", "1-0F"]),
    ([Forfeited, Won], &["F-W", "-/+", "--+", "-:+", "-+", "0F-1F", "0-1F"]),
    ([Forfeited, Forfeited], &["F-F", "-/-", "0F-0F", "0-0F"]),
];

impl Score {
    /// `Greater` if the first side won, `Less` if the second did, and `Equal` if neither did.
    pub fn outcome(&self) -> Ordering {
        (self.outcomes[0] == Won).cmp(&(self.outcomes[1] == Won))
    }

    /// How the game ended for each side. Unless it says otherwise, whoever won more sets won.
    pub fn outcomes(&self) -> [Outcome; 2] {
        self.outcomes
    }

    /// The figures of each set, which are whole numbers or halves. A forfeit has none.
    pub fn sets(&self) -> impl ExactSizeIterator<Item = [f64; 2]> {
        self.halves.iter().map(|set| set.map(|halves| f64::from(halves) / 2.0))
    }

    /// Each side's points, over all the sets.
    pub fn points(&self) -> [f64; 2] {
        self.sets().fold([0.0; 2], |sum, set| [sum[0] + set[0], sum[1] + set[1]])
    }

    /// A result with no figures.
    pub(crate) fn ending(outcome: Ordering) -> Self {
        Self::of_sets(Vec::new()).won_by(outcome)
    }

    pub(crate) fn forfeit(winner: Ordering) -> Self {
        let outcome = |is_winner| if is_winner { Won } else { Forfeited };
        Self { halves: Vec::new(), outcomes: [winner.is_gt(), winner.is_lt()].map(outcome) }
    }

    pub(crate) fn won_by(self, winner: Ordering) -> Self {
        let outcomes = match winner {
            Ordering::Greater => [Won, Lost],
            Ordering::Equal => [Drawn, Drawn],
            Ordering::Less => [Lost, Won],
        };
        Self { outcomes, ..self }
    }

    pub(crate) fn reversed(&self) -> Self {
        let halves = self.halves.iter().map(|&[first, second]| [second, first]).collect();
        Self { halves, outcomes: [self.outcomes[1], self.outcomes[0]] }
    }

    /// Adds a tie-break or a shoot-out, which counts only if the game is level. After several sets it
    /// is one more, and after a single score it only names the winner.
    pub(crate) fn decided_by(self, decider: &Self) -> Self {
        match (self.outcomes, self.halves.len()) {
            ([Drawn, Drawn], 1) => self.won_by(decider.outcome()),
            ([Drawn, Drawn], _) => Self::of_sets([&self.halves[..], &decider.halves].concat()),
            _ => self,
        }
    }

    fn of_sets(halves: Vec<[u32; 2]>) -> Self {
        let [first, second] = sets_won(&halves);
        Self { halves, outcomes: [Drawn; 2] }.won_by(first.cmp(&second))
    }
}

/// How many sets each side won, doubled as figures are.
fn sets_won(sets: &[[u32; 2]]) -> [u32; 2] {
    [0, 1].map(|side| 2 * sets.iter().filter(|set| set[side] > set[1 - side]).count() as u32)
}

/// Reads one or more sets, such as `21-15`, `2½-1½` or `6:2, 7:6(5)`. What is in round brackets beside
/// them counts only if it is the sets of `2-0 (11-9, 11-7)`, or the tie-break of `6-4 4-6 (10-8)`.
impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text).ok_or_else(|| Fault::NoScore(text.into()).into())
    }
}

fn parse(text: &str) -> Option<Score> {
    let text = text.trim().replace(DASHES, "-").replace(" - ", "-").replace("1/2-1/2", "½-½");
    let ending = |text: &str| {
        let text = text.replace(' ', "").to_uppercase();
        ENDINGS.iter().find(|(_, spellings)| spellings.contains(&&*text)).map(|ending| ending.0)
    };
    if let Some(outcomes) = ending(&text) {
        return Some(Score { halves: Vec::new(), outcomes });
    }
    if let Some((figures, letters)) = text.rsplit_once(' ')
        && let Some(outcomes) = ending(letters)
    {
        return Some(Score { outcomes, ..figures_in(figures)? });
    }
    figures_in(&text)
}

fn figures_in(text: &str) -> Option<Score> {
    // Every other piece is inside round brackets. A lone figure there is the loser's in a tie-break.
    let pieces: Vec<&str> = text.split(['(', ')']).collect();
    let outside = sets_in(&pieces.iter().step_by(2).copied().collect::<Vec<_>>().join(" "))?;
    let in_brackets = pieces.iter().skip(1).step_by(2).filter(|piece| !is_number(piece.trim()));
    let inside = in_brackets.map(|piece| sets_in(piece)).collect::<Option<Vec<_>>>()?.concat();
    let is_tally = |tally: &[u32; 2], sets: &[[u32; 2]]| sets.len() > 1 && *tally == sets_won(sets);
    let are_long = |sets: &[[u32; 2]]| sets.iter().all(|set| set[0].max(set[1]) >= 8);
    match (&outside[..], &inside[..]) {
        ([], []) => None,
        ([], _) => Some(Score::of_sets(inside)),
        ([tally], sets) | ([tally, sets @ ..], []) if is_tally(tally, sets) && are_long(sets) => {
            Some(Score::of_sets(sets.to_vec()))
        }
        ([_, _, ..], [.., last]) if text.ends_with(')') => {
            Some(Score::of_sets(outside).decided_by(&Score::of_sets(vec![*last])))
        }
        _ => Some(Score::of_sets(outside)),
    }
}

fn sets_in(text: &str) -> Option<Vec<[u32; 2]>> {
    const SIGNS: [char; 4] = ['-', ':', '/', 'x'];
    let signs = text.matches(SIGNS).count();
    // In a single set, a comma can only be a decimal one.
    let text = if signs == 1 { text.replace(",5", ".5") } else { text.to_owned() };
    let is_gap = |c: char| c.is_whitespace() || "[],;|".contains(c);
    let mut figures = Vec::new();
    for (index, piece) in text.split(SIGNS).enumerate() {
        // Each sign stands between the two figures of a set.
        if index > 0 && figures.len() != 2 * index - 1 {
            return None;
        }
        for word in piece.split(is_gap).filter(|word| !word.is_empty()) {
            figures.push(halves_in(word)?);
        }
    }
    let (sets, left_over) = figures.as_chunks::<2>();
    (left_over.is_empty() && (signs == 0 || signs == sets.len())).then(|| sets.to_vec())
}

/// Twice a figure such as `3`, `3.0`, `2.5`, `2½` or `½`.
pub fn halves_in(word: &str) -> Option<u32> {
    let (whole, half) = match word.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => (whole, 0),
        Some((whole, "5" | "50")) => (whole, 1),
        _ if word == "½" => ("0", 1),
        _ => word.strip_suffix('½').map_or((word, 0), |whole| (whole, 1)),
    };
    let whole: u32 = whole.parse().ok().filter(|_| is_number(whole) && whole.len() <= 6)?;
    Some(2 * whole + half)
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figure = |halves: u32| match halves {
            1 => "½".to_owned(),
            _ => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
        };
        let mut parts: Vec<_> = self.halves.iter().map(|set| set.map(figure).join("-")).collect();
        if parts.is_empty() || *self != Self::of_sets(self.halves.clone()) {
            let ending = ENDINGS.iter().find(|(outcomes, _)| *outcomes == self.outcomes);
            parts.extend(ending.map(|(_, spellings)| spellings[0].to_owned()));
        }
        f.write_str(&parts.join(" "))
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
