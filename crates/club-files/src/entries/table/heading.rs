//! What one heading says about its column.
//!
//! `Court 2 Team A Player 1`, `blue_1` and `homeScore` all come apart into words, of which each names
//! a side, a seat on that side, or a topic such as the score.

use crate::vocabulary::words::{COURTS, DRAWS, GAMES, RESTING, ROUNDS, WEEKS};
use crate::vocabulary::words::{Words, is_number, words_of};

static HOME: Words = Words::new(
    "home hometeam us host hosts heim heimteam heimmannschaft local domicile thuis casa \
     mandante hemma hemmalag",
);
static AWAY: Words = Words::new(
    "away awayteam them visitor visitors visiting guest guests gast gastteam gastmannschaft \
     auswärts visitante extérieur uit ospite borta bortalag",
);
static WINNERS: Words =
    Words::new("winner winners winning sieger gewinner ganador gagnant winnaar");
static LOSERS: Words = Words::new("loser losers losing verlierer perdedor perdant verliezer");
static OPPONENTS: Words =
    Words::new("opponent opponents opposition opp gegner rival against their");
static WHITE: Words = Words::new("white weiß weiss blancas blancs wit");
static BLACK: Words = Words::new("black schwarz negras noirs zwart");
static COLOURS: Words = Words::new("red blue green yellow orange purple rot blau");
static TEAMS: Words = Words::new(
    "team teams side sides pair couple duo t equipo pareja equipe équipe mannschaft lag",
);
static PLAYERS: Words = Words::new("player players p spieler jugador joueur speler");
static PARTNERS: Words = Words::new("partner teammate mate compañero");
static POSITIONS: Words = Words::new(
    "captain defense defence defender offense offence attack attacker front back forward goalie \
     keeper striker left right drive def off att gk",
);
static NAMES: Words = Words::new("name names username nickname displayname");
static FILLERS: Words = Words::new(
    "s the of no nr num number user display full final total is out for vs my our neutral by super",
);

/// The words for each side, its scheme, and its name there unless that is the word itself.
static SIDES: [(&Words, Scheme, Option<&str>); 8] = [
    (&HOME, Scheme::Venue, Some("home")),
    (&AWAY, Scheme::Venue, Some("away")),
    (&WINNERS, Scheme::Outcome, Some("winner")),
    (&LOSERS, Scheme::Outcome, Some("loser")),
    (&OPPONENTS, Scheme::Player, Some("opponent")),
    (&WHITE, Scheme::Colour, Some("white")),
    (&BLACK, Scheme::Colour, Some("black")),
    (&COLOURS, Scheme::Colour, None),
];

/// Short forms and phrases, and the words that they stand for.
const PHRASES: [(&str, &str); 10] = [
    ("1 st set", "set 1"),
    ("2 nd set", "set 2"),
    ("3 rd set", "set 3"),
    ("180 s", "stats"),
    ("score p ", "pen "),
    ("fthg", "home goals"),
    ("ftag", "away goals"),
    ("full time", "ft"),
    ("extra time", "et"),
    ("tie break", "tb"),
];

/// What a column is about, if not players. Of two in one heading, the earlier here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Something that bears neither on who played nor on who won.
    Other,
    Note,
    Day,
    CalledOff,
    Status,
    Resting,
    /// A tie-break, extra time or penalties.
    Decider,
    Set,
    Points,
    Score,
    Won,
    Drawn,
    Round,
    Week,
    Court,
    Game,
    Id,
}

static OTHERS: Words = Words::new(
    "time start end timestamp created updated duration zeit hora half ht halftime halbzeit htr hthg \
     htag rating rtg elo rank ranking pos seed handicap hcp age odds diff margin stats standings \
     email phone color colour country nationality ioc nat fed hand venue location stadium city \
     surface level stage type category url link logo referee umpire attendance year month toss \
     title club slot",
);
static NOTES: Words = Words::new("note notes comment comments remark remarks");
static DAYS: Words =
    Words::new("date day datum fecha season event tournament tourney division div league group");
static CANCELLED: Words = Words::new("cancelled canceled postponed");
static STATUS: Words =
    Words::new("status state played done finished completed complete gespielt jugado");
static DECIDERS: Words =
    Words::new("tiebreak tb stb decider pen pens penalty penalties shootout et aet ot overtime");
static SETS: Words = Words::new("set sets g satz sätze frames legs");
static POINTS: Words = Words::new("point points pts games wins punkte puntos");
static SCORES: Words = Words::new(
    "score scores result results res goal goals ft ftr fulltime tore ergebnis resultado goles \
     résultat risultato uitslag resultat outcome",
);
static WON: Words = Words::new("won win");
static IDS: Words = Words::new("id");

static TOPICS: [(Topic, &Words); 17] = [
    (Topic::Other, &OTHERS),
    (Topic::Note, &NOTES),
    (Topic::Day, &DAYS),
    (Topic::CalledOff, &CANCELLED),
    (Topic::Status, &STATUS),
    (Topic::Resting, &RESTING),
    (Topic::Decider, &DECIDERS),
    (Topic::Set, &SETS),
    (Topic::Points, &POINTS),
    (Topic::Score, &SCORES),
    (Topic::Won, &WON),
    (Topic::Drawn, &DRAWS),
    (Topic::Round, &ROUNDS),
    (Topic::Week, &WEEKS),
    (Topic::Court, &COURTS),
    (Topic::Game, &GAMES),
    (Topic::Id, &IDS),
];

/// A way to tell sides apart. The sides of one game are all named in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scheme {
    /// `Team 1`, `Side B`.
    Team,
    /// `A1`, `B2`.
    Letter,
    /// `Red`, `White`.
    Colour,
    /// `Home`, `Away`.
    Venue,
    /// `Player 1`, `Player 2`, or `Player` and `Opponent`.
    Player,
    /// `Winner`, `Loser`.
    Outcome,
}

#[derive(Clone, Default)]
pub struct Heading {
    pub scheme: Option<Scheme>,
    /// What tells the side from others in its scheme, with letters as numbers. A bare `Player` has nothing.
    pub side: String,
    /// Whether it is for one of a side's players, as `Red 1` and `Red Goalie` are.
    pub is_seat: bool,
    pub is_partner: bool,
    pub topic: Option<Topic>,
    /// The number of the court, game or set: the `2` of `Court 2`.
    pub count: Option<String>,
    /// Any other number: the `2` of `Score 2`.
    pub number: Option<String>,
    /// The words that do not name the side, which `Home goals` and `Away goals` share.
    pub stem: String,
    /// Whether it has a word that we do not know, as `Home Coach` has.
    pub is_doubtful: bool,
}

impl Heading {
    pub fn parse(text: &str) -> Self {
        let mut words = words_of(text).join(" ");
        for (phrase, meaning) in PHRASES {
            words = words.replace(phrase, meaning);
        }
        let mut words = words.split_whitespace().peekable();
        let mut heading = Self::default();
        while let Some(word) = words.next() {
            let mut number = || words.next_if(|word| ordinal(word).is_some()).and_then(ordinal);
            let is_unnamed = heading.scheme.is_none_or(|scheme| scheme == Scheme::Player);
            if let Some((_, scheme, side)) = SIDES.iter().find(|(words, ..)| words.has(word)) {
                heading.is_doubtful |= !is_unnamed;
                heading.name_side(*scheme, side.unwrap_or(word));
            } else if TEAMS.has(word) && is_unnamed {
                match number() {
                    Some(number) => heading.name_side(Scheme::Team, &number),
                    None => heading.name_unless_named("team"),
                }
            } else if PLAYERS.has(word) || PARTNERS.has(word) {
                let number = number();
                heading.is_seat |= word != "players" || number.is_some();
                heading.is_partner |= PARTNERS.has(word);
                heading.name_unless_named(&number.unwrap_or_default());
            } else if let Some(&(topic, _)) = TOPICS.iter().find(|(_, words)| words.has(word)) {
                heading.topic = Some(heading.topic.map_or(topic, |earlier| earlier.min(topic)));
                // `Sets 1` is the first side's sets, unless it is the path to an item of a JSON list.
                let is_set = topic == Topic::Set && (!word.ends_with('s') || text.contains('.'));
                let count = (is_set || COURTS.has(word) || GAMES.has(word)).then(number).flatten();
                heading.stem.extend([word, count.as_deref().unwrap_or("")]);
                heading.count = count.or(heading.count);
            } else if let Some(number) = ordinal(word) {
                let stands_first = heading.scheme.is_none() && heading.topic.is_none();
                if stands_first && !is_number(word) {
                    heading.name_side(Scheme::Letter, &number);
                } else {
                    heading.is_doubtful |= stands_first || heading.number.replace(number).is_some();
                    heading.is_seat = true;
                }
            } else if POSITIONS.has(word) {
                heading.is_seat = true;
            } else if NAMES.has(word) && heading.topic.is_none() {
                heading.name_unless_named("");
            } else if ![&FILLERS, &TEAMS, &NAMES].iter().any(|words| words.has(word)) {
                heading.is_doubtful = true;
                heading.stem += word;
            }
        }
        heading
    }

    fn name_side(&mut self, scheme: Scheme, side: &str) {
        self.scheme = Some(scheme);
        self.side = side.into();
    }

    /// `Team` and `Player 2` name the side only if nothing else in the heading does.
    fn name_unless_named(&mut self, side: &str) {
        if self.scheme.is_none() || (self.is_bare() && is_number(side)) {
            self.name_side(Scheme::Player, side);
        }
    }

    /// Whether it is a mere `Player`, `Name` or `Team`.
    pub fn is_bare(&self) -> bool {
        self.scheme == Some(Scheme::Player) && ["", "team"].contains(&&*self.side)
    }

    /// Whether it names the winners or the losers.
    pub fn is_outcome(&self) -> bool {
        self.scheme == Some(Scheme::Outcome)
    }

    /// Whether it surely heads a side's players. `Court 1 Home` does, and `Home goals` does not.
    pub fn may_be_side(&self) -> bool {
        let is_place = matches!(self.topic, None | Some(Topic::Court | Topic::Game));
        self.scheme.is_some() && is_place && !self.is_doubtful
    }

    /// Whether every word is known.
    pub fn is_known(&self) -> bool {
        !self.is_doubtful && (self.scheme.is_some() || self.topic.is_some())
    }

    /// Whether the text can only be a heading. `Team 1`, `Red`, `Court 2` and `Draw` may be in a game's row.
    pub fn is_only_a_heading(&self) -> bool {
        use Topic::{CalledOff, Drawn, Resting, Status, Won};
        let is_side = self.is_bare() || self.scheme == Some(Scheme::Venue) || self.is_outcome();
        let is_word = matches!(self.topic, None | Some(CalledOff | Drawn | Resting | Status | Won));
        self.is_known() && self.count.is_none() && (is_side || (!is_word && self.number.is_none()))
    }
}

/// The number that a word such as `2`, `b` or `two` stands for.
fn ordinal(word: &str) -> Option<String> {
    let letter = ["a", "b", "c", "d"].iter().position(|&letter| letter == word);
    let number = letter.or(["one", "two"].iter().position(|&number| number == word));
    number.map(|index| (index + 1).to_string()).or(is_number(word).then(|| word.into()))
}
