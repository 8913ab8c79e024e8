//! The little that the check reads of Rust as text. None of it gives a verdict: it only finds names
//! to try and places to plant a bug, and the compiler and the program then say what is so.

use std::collections::BTreeSet;

/// The source without its comments, spaces or commas, so that reformatting it makes no difference.
pub fn essence(source: &str) -> String {
    without_comments(source).replace(|c: char| c.is_whitespace() || ",\u{feff}".contains(c), "")
}

/// Every word that could be the name of a field or a function.
pub fn names(source: &str) -> BTreeSet<String> {
    let is_name = |word: &&str| {
        word.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && !["_", "self", "Self", "super", "crate"].contains(word)
    };
    without_comments(source).split(ends_word).filter(is_name).map(String::from).collect()
}

/// The opening of a function, as it is written.
pub struct Function<'a> {
    pub name: &'a str,
    /// The names of its parameters, without `self`.
    pub parameters: Vec<String>,
    pub is_method: bool,
    pub is_const: bool,
    /// Where its first statement begins in the source.
    body: usize,
}

/// Every function that has a body, in order.
pub fn functions(source: &str) -> Vec<Function<'_>> {
    let mut functions = Vec::new();
    for (at, _) in source.match_indices("fn ") {
        let before = source[..at].rsplit('\n').next().unwrap_or_default();
        let after = &source[at + "fn ".len()..];
        let Some((signature, _)) = after.split_once('{') else { break };
        // A `;` ends a declaration in a trait, unless it is in an array's type.
        let has_body = signature.split(';').skip(1).all(|rest| {
            rest.trim_start_matches(|c| c == ' ' || c == ':' || !ends_word(c)).starts_with(']')
        });
        if has_body && !before.contains("//") && before.chars().last().is_none_or(ends_word) {
            let parameters = signature.split_once('(').unwrap_or_default().1;
            functions.push(Function {
                name: signature.split(ends_word).next().unwrap_or_default(),
                parameters: words_before_colons(parameters),
                is_method: parameters.split(ends_word).any(|word| word == "self"),
                is_const: before.ends_with("const "),
                body: at + "fn ".len() + signature.len() + 1,
            });
        }
    }
    functions
}

/// Begins each function with the statement that `choose` gives it, if any.
pub fn plant(source: &str, choose: impl Fn(&Function) -> Option<String>) -> String {
    let mut planted = source.to_owned();
    for function in functions(source).iter().rev() {
        planted.insert_str(function.body, &choose(function).unwrap_or_default());
    }
    planted
}

fn words_before_colons(text: &str) -> Vec<String> {
    let text = text.replace("::", " ");
    let last_word = |text: &str| text.trim_end().rsplit(ends_word).next().map(String::from);
    text.match_indices(':').filter_map(|(at, _)| last_word(&text[..at])).collect()
}

fn without_comments(source: &str) -> String {
    let lines = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let text = lines.collect::<Vec<_>>().join("\n");
    text.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect()
}

fn ends_word(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}
