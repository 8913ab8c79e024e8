//! Whether `A & B` is two partners or one name.
//!
//! | In the rest of the file                                          | So they are          |
//! |------------------------------------------------------------------|----------------------|
//! | A or B has another partner, or they swap places                  | partners             |
//! | They stay together in 3 games or more, beside 3 games of singles | one name             |
//! | `"A & B"` is in quotes                                           | one name             |
//! | A or B plays alone, outside a league of singles                  | partners             |
//! | None of these                                                    | partners, in doubt   |
//!
//! `Fox & Hound A` beside `Fox & Hound B` is no other partner. `Rose & Crown` beside `Rose & Thistle`
//! is one, but it is still a doubt if they play against one name, and neither half ever plays alone.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hashbrown::{HashMap, HashSet};

use super::people::People;
use crate::doubt::DoubtKind;
use crate::games::Games;
use crate::grammar::{LINE_BREAK, has_letter};
use crate::notes::Notes;
use crate::options::Remedy;
use crate::vocabulary::TEAM_LETTERS;
use user_text::key;

const ENOUGH_GAMES: usize = 3;

/// No name is longer, in bytes.
const LONGEST_NAME: usize = 200;

/// People who are only ever joined to each other, and in one order.
#[derive(Default)]
struct Couple {
    /// The texts that spell them.
    texts: Vec<u32>,
    first_place: u32,
    games: usize,
    meets_a_single: bool,
}

/// The texts that are one name. Those that may be are noted as a doubt, unless the file states a
/// number of players that has room for them as partners.
pub fn decide(
    people: &People,
    games: &Games,
    stated: Option<usize>,
    notes: &mut Notes,
) -> Vec<u32> {
    let (mut couples, couple_of) = find_couples(people);
    let is_league = !couples.is_empty() && count_games(people, games, &mut couples, &couple_of);
    let mut is_alone = vec![false; people.keys.len()];
    for text in 0..people.texts.len() as u32 {
        if let [person] = people.in_text(text) {
            is_alone[*person as usize] = true;
        }
    }

    let mut whole = Vec::new();
    let mut doubted = Vec::new();
    let mut unsure = 0;
    let mut first_place = u32::MAX;
    for couple in couples {
        let text = people.texts.get(couple.texts[0]);
        let is_quoted = people.keys.find(&key(text), ()).is_some();
        let ever_part =
            people.in_text(couple.texts[0]).iter().any(|&person| is_alone[person as usize]);
        let is_like_a_club = is_league && couple.games >= ENOUGH_GAMES && couple.meets_a_single;
        if !ever_part && (is_like_a_club || is_quoted) {
            whole.extend(couple.texts);
        } else if !ever_part || is_like_a_club {
            first_place = first_place.min(couple.first_place);
            doubted.push(text.to_owned());
            unsure += couple.texts.len();
        }
    }
    if stated.is_some_and(|players| people.keys.len() <= players) {
        return whole;
    }
    let mut against_one = against_one_name(people, games, &is_alone);
    against_one.retain(|(_, text)| !couple_of.contains_key(text));

    // Each remedy applies to every side, so it must not overturn what the file has made clear.
    let mut offers = Vec::new();
    if whole.len() + unsure + against_one.len() == joined(people).count() {
        offers.push(Remedy::WholeNames);
    }
    if whole.is_empty() {
        offers.push(Remedy::SplitNames);
    }
    if !doubted.is_empty() {
        let doubt = DoubtKind::PartnersOrName(doubted);
        notes.doubt_offering(notes.line(first_place), doubt, offers.clone());
    }
    if let Some(&(place, _)) = against_one.first() {
        let sides = against_one.iter().map(|&(_, text)| people.texts.get(text).into()).collect();
        notes.doubt_offering(notes.line(place), DoubtKind::TwoAgainstOne(sides), offers);
    }
    whole
}

/// The texts that name more than one person.
fn joined(people: &People) -> impl Iterator<Item = u32> {
    (0..people.texts.len() as u32).filter(|&text| people.in_text(text).len() > 1)
}

/// The joined texts that play against one name, each with the place where it first does. A text is
/// left out if one of its people changes places, or is ever beside someone who plays alone.
fn against_one_name(people: &People, games: &Games, is_alone: &[bool]) -> Vec<(u32, u32)> {
    if !is_alone.contains(&true) {
        return Vec::new();
    }
    let mut seat_of = vec![None; is_alone.len()];
    let mut is_partner = vec![false; is_alone.len()];
    for side in joined(people).map(|text| people.in_text(text)) {
        let has_lone_player = side.iter().any(|&person| is_alone[person as usize]);
        for (seat, &person) in side.iter().enumerate() {
            let has_moved = *seat_of[person as usize].get_or_insert(seat) != seat;
            is_partner[person as usize] |= has_lone_player || has_moved;
        }
    }
    let mut unsure: HashSet<u32> = joined(people).collect();
    unsure.retain(|&text| {
        people.in_text(text).iter().all(|&person| !is_partner[person as usize])
            && could_be_one_name(people.texts.get(text))
    });

    let is_one_name = |side: &[u32]| matches!(side, [text] if people.in_text(*text).len() == 1);
    let mut found = Vec::new();
    for game in 0..games.len() {
        if games.sides_of(game).any(is_one_name) {
            let texts = games.everyone_in(game).filter(|text| unsure.remove(text));
            found.extend(texts.map(|text| (games.place(game), text)));
        }
    }
    found
}

/// `harrow` for the key `harrow b`.
fn without_team_letter(key: &str) -> &str {
    match key.rsplit_once(' ') {
        Some((club, letter)) if TEAM_LETTERS.has(letter.trim_matches(['\'', '(', ')'])) => club,
        _ => key,
    }
}

/// The couples, and the index of each text's couple.
fn find_couples(people: &People) -> (Vec<Couple>, HashMap<u32, usize>) {
    // A hash stands for a side, so that a long one is not compared once for each of its people.
    let mut side_of = vec![None; people.keys.len()];
    let mut recombines = vec![false; people.keys.len()];
    for text in joined(people) {
        let keys = people.in_text(text).iter().map(|&person| people.keys.get(person));
        let names: Vec<&str> = keys.map(without_team_letter).collect();
        let side = BuildHasherDefault::<DefaultHasher>::default().hash_one(names);
        for &person in people.in_text(text) {
            recombines[person as usize] |= *side_of[person as usize].get_or_insert(side) != side;
        }
    }

    let mut couples: Vec<Couple> = Vec::new();
    let mut couple_of = HashMap::new();
    let mut by_first_person = HashMap::new();
    for text in joined(people).filter(|&text| could_be_one_name(people.texts.get(text))) {
        let side = people.in_text(text);
        if !side.iter().any(|&person| recombines[person as usize]) {
            let index = *by_first_person.entry(side[0]).or_insert(couples.len());
            couples.resize_with(couples.len().max(index + 1), Couple::default);
            couples[index].texts.push(text);
            couple_of.insert(text, index);
        }
    }
    (couples, couple_of)
}

/// Counts each couple's games, and says whether the games without a couple are a league of singles.
fn count_games(
    people: &People,
    games: &Games,
    couples: &mut [Couple],
    couple_of: &HashMap<u32, usize>,
) -> bool {
    let size = |side: &[u32]| side.iter().map(|&text| people.in_text(text).len()).sum::<usize>();
    let is_couple = |side: &[u32]| matches!(side, [text] if couple_of.contains_key(text));
    let mut singles = 0;
    let mut has_teams = false;
    for game in 0..games.len() {
        let single_sides = games.sides_of(game).filter(|side| size(side) == 1).count();
        has_teams |= games.sides_of(game).any(|side| size(side) > 1 && !is_couple(side));
        singles += usize::from(single_sides == games.sides_of(game).len());
        for &index in games.everyone_in(game).filter_map(|text| couple_of.get(&text)) {
            let couple = &mut couples[index];
            if couple.games == 0 {
                couple.first_place = games.place(game);
            }
            couple.games += 1;
            couple.meets_a_single |= single_sides > 0;
        }
    }
    singles >= ENOUGH_GAMES && !has_teams
}

/// Numbers, names in quotes and names on lines of their own are surely partners.
fn could_be_one_name(text: &str) -> bool {
    text.len() <= LONGEST_NAME && has_letter(text) && !text.contains(['"', '\n', LINE_BREAK])
}
