//! A list with a name on each line, numbered or not, or with all its names on one line.

use std::sync::LazyLock;

use regex_lite::Regex;
use user_text::restore;

use super::review::{Review, heads_reserves, is_odd};
use super::table::heads_names;
use crate::entries::{Part, without_stamp};
use crate::rows::{Page, Row};
use crate::vocabulary::words::{Words, tick_in};
use crate::vocabulary::{Fault, Guess, Names, Result, is_quoted};

/// What may stand before a name: a time, a number such as `1.`, `2)`, `3 -` or a keycap, and a bullet.
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    let number = "[#(]?(?<number>\\d{1,3})([ \t.):\\-–\u{2060}\u{a0}\u{fe0f}\u{20e3}]+|$)";
    let pattern = format!(r"^(\[?\d\d?:\d\d\]? *)?({number})?(?<bullet>[-*•–·◦])?");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// With a colon, these begin a line of several names.
static GROUPS: Words = Words::new("in playing coming confirmed tonight men women ladies");
/// The name below one of these is the writer's.
static FAREWELLS: Words = Words::new("thanks many_thanks cheers regards kind_regards best_wishes");

struct Item {
    line: u32,
    /// The line without its number or bullet.
    text: String,
    number: Option<u32>,
    has_bullet: bool,
}

pub fn read(page: &Page, review: &mut Review) -> Result<()> {
    let mut items = Vec::new();
    let mut messages = 0;
    for row in page.rows.iter().filter(|row| !row.is_comment()) {
        let typed = as_typed(row).map_err(|fault| fault.at(row.line))?;
        messages += usize::from(without_stamp(&typed).is_some());
        add_items(row.line, without_stamp(&typed).unwrap_or(&typed), &mut items);
    }
    // A title ends in a colon, or stands above a heading such as `Name`.
    let heading = items.iter().take(3).position(|item| heads_names(&item.text));
    let titles = items.iter().take_while(|item| item.text.ends_with(':')).count();
    let items = &items[heading.map_or(titles, |heading| heading + 1)..];

    let boxed = |is_ticked| items.iter().filter(move |item| tick_in(&item.text) == Some(is_ticked));
    if boxed(true).next().is_some() {
        boxed(false).for_each(|item| review.doubt(item.line, Guess::MayNotCome, &item.text));
    }
    let numbered = items.iter().filter(|item| item.number.is_some() && !item.text.is_empty());
    let bullets = items.iter().filter(|item| item.has_bullet).count();
    let has_bullets = bullets > 1 && 2 * bullets >= items.len();
    match items {
        _ if numbered.count() > 1 => read_marked(items, |item| item.number.is_some(), review),
        _ if has_bullets => read_marked(items, |it| it.has_bullet, review),
        // In a chat, a message may be a name, or may only say that its sender comes.
        [first, ..] if messages > 1 => Err(Fault::Chat.at(first.line)),
        [only] if heading.is_none() && only.number.is_none() => read_one_line(only, review),
        _ => read_plain(items, review),
    }
}

fn read_plain(items: &[Item], review: &mut Review) -> Result<()> {
    // What three names in four have, as `Team 1` to `Team 8` do, is not odd.
    let is_usual = 4 * items.iter().filter(|item| is_odd(&item.text)).count() >= 3 * items.len();
    let gaps: Vec<usize> =
        (1..items.len()).filter(|&at| items[at].line > items[at - 1].line + 1).collect();
    for (index, Item { line, text, number, .. }) in items.iter().enumerate() {
        let text = &number.map_or(text.clone(), |number| format!("{number} {text}"));
        let may_be_title =
            index == 0 && gaps == [1] && items.len() > 3 && !is_odd(text) && !is_quoted(text);
        let label = text.split_once(": ").map_or("", |(label, _)| label);
        if (index > 1 || review.roster.len() > 1) && heads_reserves(text) {
            review.doubt(*line, Guess::NotComing, text);
            break;
        } else if index + 2 == items.len() && FAREWELLS.has(text) {
            review.doubt(*line, Guess::NoName, &format!("{text} {}", items[index + 1].text));
            break;
        } else if GROUPS.has(label) || heads_names(label) {
            read_one_line(&items[index], review)?;
        } else if !may_be_title || review.keeps(*line, text, Fault::PlayerOrNot)? {
            review.add(*line, text, is_usual)?;
        }
    }
    Ok(())
}

/// Whatever is above the first number or bullet is a title, and what is below the last may be a greeting.
fn read_marked(items: &[Item], is_marked: fn(&Item) -> bool, review: &mut Review) -> Result<()> {
    // `12 March` above the list has a number too, but one that no place in it could have.
    let has_one = items.iter().any(|item| item.number == Some(1));
    let fits = |item: &Item| item.number <= Some(items.len() as u32) && !is_odd(&item.text);
    let is_place = |it: &Item| is_marked(it) && (!has_one || it.number == Some(1) || fits(it));
    let start = items.iter().position(is_place).unwrap_or(0);
    let end = items.iter().rposition(is_marked).unwrap_or(0);
    let mut highest = 0;
    let mut has_had_one = false;
    for (index, item @ Item { line, text, number, .. }) in items.iter().enumerate() {
        let heads_more = items.get(index + 1).is_some_and(|next| next.number == Some(1));
        if index >= start && is_marked(item) {
            let starts_again = has_had_one && highest > 1 && *number == Some(1);
            if starts_again && !review.keeps(*line, text, Fault::SecondList)? {
                break;
            }
            has_had_one |= *number == Some(1);
            highest = highest.max(number.unwrap_or(0));
            review.add(*line, text, true)?;
        } else if index > start && heads_reserves(text) {
            review.doubt(*line, Guess::NotComing, text);
            break;
        } else if index < start && (is_odd(text) || text.contains(':')) {
            // It is plainly a title.
        } else if index < start || heads_more || (index > end && is_odd(text)) {
            review.doubt(*line, Guess::NoName, text);
        } else if review.keeps(*line, text, Fault::PlayerOrNot)? {
            review.add(*line, text, true)?;
        }
    }
    Ok(())
}

/// The names in `Players: Ana, Bo, Cy and Di`.
fn read_one_line(Item { line, text, .. }: &Item, review: &mut Review) -> Result<()> {
    let mut names = text.clone();
    if !text.contains('"') {
        names = text.rsplit(": ").next().unwrap_or("").replace([';', '\t', '|'], ",");
    }
    if names.contains(',') {
        names = names.replace(" and ", ",");
    }
    let parts = Part::list(&names, Names::Whole, false).map_err(|fault| fault.at(*line))?;
    parts.iter().try_for_each(|part| review.add(*line, &part.text, false))
}

/// Adds the item in a line, or each of the items in `1.Ana 2.Bo`.
fn add_items(line: u32, mut rest: &str, items: &mut Vec<Item>) {
    while let Some(marks) = MARKS.captures(rest).filter(|_| !rest.is_empty()) {
        let number = marks.name("number").and_then(|number| number.as_str().parse::<u32>().ok());
        let after = &rest[marks[0].len()..];
        let next = |sign| after.find(&format!(" {}{sign}", number? + 1));
        let (text, others) = after.split_at(next('.').or(next(')')).unwrap_or(after.len()));
        let text = text.trim_matches([' ', ',', ';']).into();
        items.push(Item { line, text, number, has_bullet: marks.name("bullet").is_some() });
        rest = others.trim_start();
    }
}

/// A line without what a spreadsheet adds when it saves one column. A tilde marks it as struck out.
fn as_typed(row: &Row) -> Result<String, Fault> {
    row.cells.iter().try_for_each(|cell| cell.value().map(|_| ()))?;
    let text = row.text.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
    Ok(match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        _ if row.is_struck_out() && !text.contains('~') => format!("{text}~"),
        Some(cell) if cell.contains("\"\"") => restore(&cell.replace("\"\"", "\"")).into(),
        Some(cell) if cell.starts_with('\'') => format!("\"{}\"", restore(cell)),
        _ => restore(text).into(),
    })
}
