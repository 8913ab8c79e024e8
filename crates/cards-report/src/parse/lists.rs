//! Lists as people type them: `1,2,3`, `1 2 3`, or nested as in Python and JSON.

use super::error::Error;

/// Splits text into the items between spaces, commas and semicolons.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

pub(crate) fn is_blank(text: &str) -> bool {
    words(text).next().is_none()
}

/// Visits the inside of each innermost list of `[(5, 9), (6, 10)]` or `[1 2] [3 4]`. A lone `[]`
/// is a list of no lists.
pub(crate) fn for_each_innermost<E: From<Error>>(
    text: &str,
    mut visit: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    const DEEPEST: usize = 2;
    let mut awaited = Vec::new();
    let mut after_last_bracket = 0;
    let mut last_one_opened = false;
    for (at, bracket) in text.bytes().enumerate().filter(|(_, byte)| b"[]()".contains(byte)) {
        let opens = matches!(bracket, b'[' | b'(');
        if opens && awaited.len() == DEEPEST {
            return Err(Error::TooDeep(DEEPEST).into());
        } else if opens {
            awaited.push(if bracket == b'[' { b']' } else { b')' });
        } else if awaited.pop() != Some(bracket) {
            return Err(Error::StrayBracket(text[after_last_bracket..=at].into()).into());
        }

        let between = &text[after_last_bracket..at];
        if opens || !last_one_opened {
            check_blank(between)?;
        } else if !awaited.is_empty() || !is_blank(between) {
            visit(between)?;
        }
        after_last_bracket = at + 1;
        last_one_opened = opens;
    }
    if !awaited.is_empty() {
        return Err(Error::UnclosedBracket.into());
    }
    Ok(check_blank(&text[after_last_bracket..])?)
}

fn check_blank(between_lists: &str) -> Result<(), Error> {
    if is_blank(between_lists) { Ok(()) } else { Err(Error::OutsideBrackets(between_lists.into())) }
}

#[cfg(test)]
mod tests {
    use super::for_each_innermost;

    #[track_caller]
    fn check(text: &str, expected: Result<&[&str], &str>) {
        let mut found = Vec::new();
        let result: Result<(), super::Error> = for_each_innermost(text, |list| {
            found.push(list.to_owned());
            Ok(())
        });
        match expected {
            Ok(lists) => assert!(result.is_ok() && found == lists, "{result:?} {found:?}"),
            Err(words) => assert!(result.unwrap_err().to_string().contains(words)),
        }
    }

    #[test]
    fn inner_lists_are_found_with_or_without_an_outer_one() {
        check("[(5, 9), [6 10],]", Ok(&["5, 9", "6 10"]));
        check("(1)\n(2)", Ok(&["1", "2"]));
        check("[ ]", Ok(&[]));
        check("[[]]", Ok(&[""]));
    }

    #[test]
    fn nothing_is_dropped_and_brackets_must_match() {
        check("[1, [2]]", Err("`1,` stands outside"));
        check("[[1]] 2", Err("`2` stands outside"));
        check("[(1]]", Err("matches no opening"));
        check("[[1]", Err("never closed"));
        check("[[[1]]]", Err("nested"));
    }
}
