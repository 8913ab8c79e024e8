//! Chess games in Portable Game Notation become a table of their tags: `[White "Ash, Ana"]`.

use super::row::{Cell, Look, Page, Row};
use crate::vocabulary::words::{is_number, is_placeholder};
use crate::vocabulary::{Error, Fault, Layout, quoted_len, unquote};

const TAGS: [&str; 7] = ["White", "Black", "Result", "Round", "Board", "Event", "Date"];

/// The value of each of the [`TAGS`] that a game has.
type Values = [Option<String>; TAGS.len()];

pub fn is_pgn(text: &str) -> bool {
    text.lines().any(|line| tag(line.trim()).is_some()) && text.contains("[White ")
}

pub fn page(text: &str) -> Result<Page, Error> {
    let mut games: Vec<(u32, Values)> = Vec::new();
    let mut is_in_tags = false;
    // The line on which a comment in braces began, while it is open.
    let mut comment = None;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('%')) {
        let mut rest = line.trim();
        while comment.is_none()
            && let Some((name, value, after)) = tag(rest)
        {
            if let Some(index) = TAGS.iter().position(|&wanted| wanted == name) {
                let (start, mut values) = games
                    .pop_if(|(_, values)| is_in_tags && values[index].is_none())
                    .unwrap_or((number, Values::default()));
                values[index] = Some(value);
                games.push((start, values));
                is_in_tags = true;
            }
            rest = after;
        }
        if rest.starts_with("[White") || (comment.is_none() && rest.starts_with('[')) {
            return Err(Fault::OpenPgn.at(comment.unwrap_or(number)));
        }
        for c in rest.chars() {
            match c {
                '{' => comment = comment.or(Some(number)),
                '}' => comment = None,
                ';' if comment.is_none() => break,
                _ => is_in_tags &= comment.is_some() || c.is_whitespace(),
            }
        }
    }
    let mut page = Page::new(Layout::Pgn);
    page.push(Row { is_header: true, ..Row::of_cells(1, TAGS.map(Cell::new).into()) })?;
    for (line, values) in games {
        page.push(row(line, values))?;
    }
    Ok(page)
}

fn row(line: u32, values: Values) -> Row {
    let mut cells = values.map(|value| Cell::new(&value.unwrap_or_default()));
    let [white, black, _, round, board, ..] = &mut cells;
    for player in [white, black].into_iter().filter(|player| !is_placeholder(&player.text)) {
        player.look = Look::OneName;
    }
    // Round `3.1` is the first board of round 3.
    let typed = round.text.clone();
    if let Some((number, rest)) = typed.split_once('.').filter(|(_, rest)| is_number(rest)) {
        round.text = number.into();
        if board.text.is_empty() {
            board.text = rest.into();
        }
    }
    Row::of_cells(line, cells.into())
}

/// The name and the value of the tag with which the text begins, and the text after it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text.strip_prefix('[')?.trim_start().split_once([' ', '\t'])?;
    let rest = rest.trim_start();
    // Some programs do not escape the quotes inside a value.
    let closed = quoted_len(rest).filter(|&end| rest[end..].trim_start().starts_with(']'));
    let end = closed.or_else(|| Some(rest.strip_prefix('"')?.find("\"]")? + 2))?;
    let after = rest[end..].trim_start().strip_prefix(']')?;
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then(|| (name, unquote(&rest[..end]), after.trim_start()))
}
