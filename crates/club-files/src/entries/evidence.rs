//! Everything that a row says about how its game ended, and the one score that fits all of it.
//!
//! A row may give its result several times: as sets, as a total, and by naming the winner. All are
//! gathered here. If they disagree about who won, the game is an error.

use std::cmp::Ordering;

use super::token::{Kind, Token};
use crate::vocabulary::words::{DRAWS, WINNING, Words, calls_off, has_digit, joined, tick_in};
use crate::vocabulary::{Fault, Score};

static WALKOVERS: Words = Words::new("w/o w.o wo walkover forfeit forfeited ff default kampflos");
static RETIREMENTS: Words = Words::new("ret retd retired");
pub static SHOOTOUTS: Words = Words::new("pen pens penalties pso i.e");
static HARMLESS: Words = Words::new("aet a.e.t n.v ot tb tiebreak ft score result played");
static HALF_TIME: Words = Words::new("ht half-time halftime");
static LOSING: Words = Words::new("lost loses retired forfeited");
static FILLERS: Words = Words::new("by to for on at");

/// Gives the outcome in which the side with this name wins, if there is such a side.
pub type Naming<'a> = &'a dyn Fn(&str) -> Option<Ordering>;

#[derive(Default)]
pub struct Evidence {
    /// Each score that the row gives.
    pub scores: Vec<Score>,
    /// Whether each figure has its own side's column, so that it cannot be written winner first.
    pub is_by_side: bool,
    /// Each outcome that words give, as in `Bo won`.
    pub named: Vec<Ordering>,
    /// The outcome that the order of the sides gives, as under `Winner` and `Loser`.
    pub ordered: Option<Ordering>,
    pub is_walkover: bool,
    pub is_retired: bool,
    /// What stands where a result should, and is none.
    pub unread: Option<String>,
    /// What may be a result or not, such as `21:15` or `Bo was ill`. Other games may show which.
    pub unsure: Option<String>,
    /// The sign in the score, if it is one that times or dates have too.
    pub sign: Option<char>,
    /// Whether a box or a column says that the game was played.
    pub mark: Option<bool>,
    /// What the row's columns of status and winner hold, as far as they may set it apart from others.
    pub status: String,
    /// Words that say that the game did not take place.
    pub called_off: Option<String>,
}

/// Whether the token is a word that belongs to a score, such as `ret.` or `a.e.t.`.
pub fn is_score_word(token: &Token) -> bool {
    [&WALKOVERS, &RETIREMENTS, &SHOOTOUTS, &HALF_TIME, &HARMLESS]
        .iter()
        .any(|words| token.is(words))
}

impl Evidence {
    /// Takes in figures and words such as `6-2 3-1 (Bo retired)`. Returns the words that say nothing
    /// about the result.
    pub fn add(&mut self, tokens: &[Token], naming: Naming) -> String {
        let has = |words: &Words| tokens.iter().any(|token| token.is(words));
        let texts = |kind| tokens.iter().filter(move |it| it.kind == kind).map(|token| token.text);
        let pairs: Vec<&str> = texts(Kind::Pair).collect();
        let mut figures = Vec::new();
        let mut words = Vec::new();
        for token in tokens {
            match token.kind {
                Kind::Pair | Kind::Open | Kind::Close => figures.push(token.text),
                Kind::Number if words.is_empty() => figures.push(token.text),
                Kind::Box => self.mark = tick_in(token.text),
                _ if token.is_broken_pair() => figures.push(token.text),
                _ if is_score_word(token) || token.is(&FILLERS) || token.is_punctuation() => {}
                _ => words.push(token.text),
            }
        }
        self.is_walkover |= has(&WALKOVERS);
        self.is_retired |= has(&RETIREMENTS);
        self.sign = pairs.concat().chars().find(|c| ":/".contains(*c));
        let is_rating = figures.windows(3).any(|it| matches!(it, ["(", n, ")"] if n.len() > 2));
        if has(&SHOOTOUTS) {
            self.add_shootout(tokens, &pairs);
        } else if has(&HALF_TIME) && !figures.contains(&"(") {
            self.unread = Some(joined(tokens.iter().map(|token| token.text), " "));
        } else if pairs.iter().any(|pair| pair.starts_with('P')) {
            self.called_off = Some(pairs.concat());
        } else if !pairs.is_empty() || (has_digit(&figures.concat()) && !is_rating) {
            self.add_score(&figures.join(" "));
        }

        let said = joined(texts(Kind::Word), " ");
        // The name is before the verb in `Bo won`, and after it in `won by Bo`.
        let verb = words.iter().position(|word| WINNING.has(word) || LOSING.has(word));
        let name = if verb == Some(0) { &words[1..] } else { &words[..verb.unwrap_or(0)] };
        // A name alone beside `w/o` or `ret.` may be either side's.
        let is_winner = has(&WINNING) || !(self.is_walkover || self.is_retired);
        let may_name_one = words.iter().take(20).any(|it| naming(it).is_some());
        match naming(&words.join(" ")).or(naming(&name.join(" "))) {
            _ if calls_off(&said) => self.called_off = Some(said),
            Some(outcome) if has(&LOSING) && !has(&WINNING) => self.named.push(outcome.reverse()),
            Some(outcome) if is_winner => self.named.push(outcome),
            None if has(&DRAWS) && words.len() <= 2 => self.named.push(Ordering::Equal),
            _ if verb.is_some() => self.unread = Some(said),
            _ if may_name_one => self.unsure = Some(said),
            _ => return words.join(" "),
        }
        String::new()
    }

    pub fn add_score(&mut self, text: &str) {
        match text.parse() {
            Ok(score) => self.scores.push(score),
            Err(_) => self.unread = Some(text.into()),
        }
    }

    /// Of the two pairs in `1-1 (4-3 pen.)`, the level one is the score, and the other names the winner.
    /// Further pairs in brackets are the scores at half time and the like.
    fn add_shootout(&mut self, tokens: &[Token], pairs: &[&str]) {
        let mut scores: Vec<Score> = Vec::new();
        let pieces = tokens.split(|token| matches!(token.kind, Kind::Open | Kind::Close));
        for (index, piece) in pieces.enumerate() {
            let is_in_brackets = index % 2 == 1;
            if !is_in_brackets || pairs.len() == 2 || piece.iter().any(|it| it.is(&SHOOTOUTS)) {
                scores.extend(piece.iter().flat_map(|token| token.text.parse()));
            }
        }
        scores.sort_by_key(|score| score.outcome().is_ne());
        match &scores[..] {
            [level, shootout] if level.outcome().is_eq() => {
                self.scores.push(level.clone().decided_by(shootout));
            }
            _ => self.unread = Some(pairs.join(" ")),
        }
    }

    /// Whether the row gives any result, readable or not.
    pub fn has_result(&self) -> bool {
        let has_score = !self.scores.is_empty() || self.unread.is_some();
        has_score || self.names_a_winner() || self.is_walkover
    }

    pub fn names_a_winner(&self) -> bool {
        !self.named.is_empty() || self.ordered.is_some()
    }

    /// Whether the row gives a result other than 0-0, which often stands for none.
    pub fn has_real_result(&self) -> bool {
        let is_real = |score: &Score| score.to_string().split(' ').any(|set| set != "0-0");
        self.names_a_winner() || self.scores.iter().any(is_real)
    }

    /// The score that fits all the evidence. Of several, the points are those with the most sets.
    pub fn score(&self) -> Result<Option<Score>, Fault> {
        if let Some(text) = &self.unread {
            return Err(Fault::NoScore(text.clone()));
        }
        if let Some(text) = &self.unsure {
            return Err(Fault::ScoreOrNot(text.clone()));
        }
        let figures_agree = self.scores.windows(2).all(|two| two[0].outcome() == two[1].outcome());
        let words_agree = self.named.windows(2).all(|two| two[0] == two[1]);
        if !(words_agree && (figures_agree || self.is_retired)) {
            return Err(Fault::ResultsDisagree);
        }
        let score = self.scores.iter().rev().max_by_key(|score| score.sets().len()).cloned();
        let leader = score.as_ref().map_or(Ordering::Equal, Score::outcome);
        let Some(winner) = self.named.first().copied().or(self.ordered) else {
            if self.is_retired || (self.is_walkover && leader.is_eq()) {
                return Err(Fault::WhoWon);
            }
            return Ok(if self.is_walkover { Some(Score::forfeit(leader)) } else { score });
        };
        let is_only_ordered = self.named.is_empty() && !self.is_retired;
        Ok(Some(match score {
            _ if self.is_walkover => Score::forfeit(winner),
            None => Score::ending(winner),
            Some(score) if leader == winner => score,
            // A table with columns for the winner and the loser has to put a draw somewhere.
            Some(score) if leader.is_eq() && is_only_ordered && score.sets().len() == 1 => score,
            Some(score) if leader.is_eq() || self.is_retired => score.won_by(winner),
            Some(_) if self.is_by_side || winner.is_eq() => return Err(Fault::ResultsDisagree),
            // The score was written from the winner's side.
            Some(score) if winner.is_lt() || is_only_ordered => score.reversed(),
            Some(_) => return Err(Fault::ResultsDisagree),
        }))
    }
}
