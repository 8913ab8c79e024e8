//! Whether `A & B` is two partners or one name.
//!
//! | In the rest of the file                                             | So they are       |
//! |---------------------------------------------------------------------|-------------------|
//! | A or B changes places, has another partner, or plays alone          | partners          |
//! | They never part, and play only other pairs                          | partners, a doubt |
//! | They never part, and play 3 games or more in a league of single names | one name        |
//! | Otherwise they play against a single name                           | a question        |
//!
//! A comma is weaker than `&`, because `Ash, Ana` is a common way to write one name. Spaces are weaker
//! still, and are a question only if the words of one side come again in others.

use std::collections::{HashMap, HashSet};

use user_text::key;

use crate::entries::{Entries, GameEntry, Part, Style};
use crate::vocabulary::words::{Words, has_letter};
use crate::vocabulary::{Fault, Guess, Names, Result};

const ENOUGH_GAMES: usize = 3;

/// Words for "and" in other languages, which the grammar of a side does not know.
static LINKS: Words = Words::new("und y e et en og och i with mit");

/// Names that are joined in one side or cell, and that could be one name.
struct Couple<'a> {
    part: &'a Part,
    game: &'a GameEntry,
    games: usize,
    meets_a_single: bool,
}

/// What the file shows of each person, by the key of their name.
#[derive(Default)]
struct People {
    alone: HashSet<String>,
    /// Those who are first in one side and later in another.
    movers: HashSet<String>,
    with_other_partners: HashSet<String>,
}

/// Makes one name of each side that the file shows to be one. Returns those names.
pub fn decide(entries: &mut Entries) -> Result<Vec<String>> {
    divide_line_ups(entries)?;
    if entries.options.names != Names::FromFile {
        return Ok(Vec::new());
    }
    let whole = whole_names(entries)?;
    let mut kept = Vec::new();
    let mut seen = HashSet::new();
    for part in entries.parts_mut().filter(|part| !part.is_sure) {
        let is_whole = part.names.len() > 1 && whole.contains(&key(&part.text));
        if is_whole {
            part.names = vec![part.text.clone()];
        }
        let names = part.names.iter().filter(|name| is_whole || name.contains(','));
        kept.extend(names.filter(|name| seen.insert(key(name))).cloned());
    }
    Ok(kept)
}

/// The keys of the sides that are one name.
fn whole_names(entries: &mut Entries) -> Result<HashSet<String>> {
    let games = &entries.games;
    let people = People::of(games);
    let singles = games.iter().filter(|game| game.sizes().all(|size| size == 1)).count();
    let has_teams = !people.movers.is_empty();
    let is_league = singles >= ENOUGH_GAMES && !has_teams;
    let has_results = games.iter().any(|game| game.evidence.has_result());
    let couples = couples(games);
    let is_joined = |part: &Part| part.text.contains(',') && !part.names.concat().contains(',');
    let has_comma = |part: &Part| part.names.len() == 2 && is_joined(part);
    let with_commas = || couples.iter().filter(|couple| has_comma(couple.part));
    let moved = with_commas().filter(|it| it.has_any(&people.movers) || it.has_any(&people.alone));
    // In a long list of `Surname, Given`, a few names are both by chance.
    let do_commas_join = 4 * moved.count() >= with_commas().count();

    let mut whole = HashSet::new();
    let mut doubted = None;
    for couple in &couples {
        let Couple { part, game, games, meets_a_single } = *couple;
        let plays_alone = couple.has_any(&people.alone);
        let ever_part = plays_alone || couple.has_any(&people.with_other_partners);
        let is_club = is_league && meets_a_single && games >= ENOUGH_GAMES;
        let is_question = if has_comma(part) && !do_commas_join {
            game.style != Style::Versus || games > 1 || ever_part
        } else if is_league && meets_a_single {
            is_club || !part.names.iter().all(|name| people.alone.contains(&key(name)))
        } else {
            // A line or two with no results is more likely friends playing two against one.
            let is_casual = !has_results && singles < 2 && game.style == Style::Versus;
            meets_a_single && !plays_alone && !has_teams && !is_casual
        };
        if people.alone.contains(&key(&part.text)) || (is_club && !ever_part) {
            whole.insert(key(&part.text));
        } else if is_question {
            return Err(Fault::NameOrPartners(part.text.clone()).at(game.line));
        } else if !ever_part {
            doubted = doubted.or(Some((game.line, &part.text)));
        }
    }
    if let Some((line, text)) = doubted {
        entries.notes.doubt(line, Guess::Partners, text);
    }
    Ok(whole)
}

impl People {
    fn of(games: &[GameEntry]) -> Self {
        let mut people = Self::default();
        let mut first_seen: HashMap<String, (bool, Vec<String>)> = HashMap::new();
        for part in games.iter().flat_map(GameEntry::parts) {
            let keys: Vec<String> = part.names.iter().map(|name| key(name)).collect();
            if let [only] = &keys[..] {
                people.alone.insert(only.clone());
                continue;
            }
            for (seat, person) in keys.iter().enumerate() {
                let neighbours = keys[seat.saturating_sub(1)..keys.len().min(seat + 2)].to_vec();
                let (was_first, earlier) =
                    first_seen.entry(person.clone()).or_insert((seat == 0, neighbours.clone()));
                people.movers.extend((*was_first != (seat == 0)).then(|| person.clone()));
                people.with_other_partners.extend((*earlier != neighbours).then(|| person.clone()));
            }
        }
        people
    }
}

impl Couple<'_> {
    fn has_any(&self, people: &HashSet<String>) -> bool {
        self.part.names.iter().any(|name| people.contains(&key(name)))
    }
}

/// Numbered players, names in quotes and names on lines of their own are surely partners.
fn could_be_one_name(part: &Part) -> bool {
    let are_numbered = part.names.iter().all(|name| name.ends_with(char::is_numeric));
    let are_partners = part.is_sure || are_numbered || part.text.contains('\n');
    (2..=4).contains(&part.names.len()) && !are_partners
}

fn couples(games: &[GameEntry]) -> Vec<Couple<'_>> {
    let mut couples = Vec::new();
    let mut places = HashMap::new();
    for game in games {
        let has_single = game.sizes().any(|size| size == 1);
        for part in game.parts().filter(|part| could_be_one_name(part)) {
            let place = *places.entry(key(&part.text)).or_insert(couples.len());
            if place == couples.len() {
                couples.push(Couple { part, game, games: 0, meets_a_single: false });
            }
            couples[place].games += 1;
            couples[place].meets_a_single |= has_single;
        }
    }
    couples
}

/// Sides such as `Abe Bix` and `Abe Cal` may be line-ups. They are if their words keep coming again, and
/// never on both sides of a game, as a surname or `United` would.
fn divide_line_ups(entries: &mut Entries) -> Result<()> {
    fn words(side: &[Part]) -> Vec<String> {
        let [Part { names, is_sure: false, .. }] = side else { return Vec::new() };
        let [name] = &names[..] else { return Vec::new() };
        let is_word = |word: &&str| has_letter(word) && !word.starts_with('(') && !LINKS.has(word);
        name.split([' ', '-', '–', '_']).filter(is_word).map(String::from).collect()
    }
    let keys = |side: &Vec<Part>| words(side).iter().map(|word| key(word)).collect::<Vec<_>>();
    let line_ups: HashSet<_> =
        entries.games.iter().flat_map(|game| &game.sides).map(keys).collect();
    let mut uses: HashMap<&String, usize> = HashMap::new();
    line_ups.iter().flatten().for_each(|word| *uses.entry(word).or_default() += 1);
    let long = || line_ups.iter().filter(|words| words.len() > 1);
    let recombined = long().filter(|words| words.iter().all(|word| uses[word] > 1)).count();
    let has_word_twice = |game: &GameEntry| {
        let mut seen = HashSet::new();
        !game.sides.iter().flat_map(keys).all(|word| seen.insert(word))
    };
    let clashes = entries.games.iter().filter(|game| has_word_twice(game)).count();
    let are_line_ups = recombined > 1.max(long().count() / 2) && 10 * clashes < entries.games.len();
    if !are_line_ups || entries.options.names == Names::Whole {
        return Ok(());
    }
    for game in &mut entries.games {
        for side in game.sides.iter_mut().filter(|side| words(side).len() > 1) {
            if entries.options.names == Names::FromFile {
                return Err(Fault::NameOrPartners(side[0].text.clone()).at(game.line));
            }
            side[0].names = words(side);
        }
    }
    Ok(())
}
