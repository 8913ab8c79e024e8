//! What Python and numpy print around a list or a value, as in `array([1, 2])` and `np.int64(1)`.

use std::borrow::Cow;

use super::error::Error;

/// The list inside a call such as `array([1, 2], dtype=int8)`. Any other text is left as it is.
pub fn without_call(text: &str) -> Result<&str, Error> {
    let Some(arguments) = after_call(text).filter(|arguments| arguments.starts_with('[')) else {
        return Ok(text);
    };
    let last_bracket = arguments.rfind(']').ok_or(Error::UnclosedBracket)?;
    let (list, rest) = arguments.split_at(last_bracket + 1);
    let are_options = rest.starts_with(',') && rest.contains('=') && rest.ends_with(')');
    if rest.trim() == ")" || are_options { Ok(list) } else { Err(Error::Code(rest.into())) }
}

/// Turns `array([1, 2])` or `[np.int64(1), np.int64(2)]` into `[1, 2]`. What it does not recognise
/// stays, for the reader of the numbers to refuse.
pub fn plain_numbers(text: &str) -> Cow<'_, str> {
    let mut rest = without_call(text.trim()).unwrap_or(text);
    let mut plain = String::new();
    while let Some((before, typed)) = rest.split_once("np.")
        && (typed.starts_with("int") || typed.starts_with("uint"))
        && let Some((number, after)) = after_call(typed).and_then(|inside| inside.split_once(')'))
    {
        plain.extend([before, " ", number, " "]);
        rest = after;
    }
    if plain.is_empty() { rest.into() } else { (plain + rest).into() }
}

/// What follows the bracket in `np.array(`, if `text` starts with such a call.
pub fn after_call(text: &str) -> Option<&str> {
    let is_in_function = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
    let after_function = text.strip_prefix(is_in_function)?.trim_start_matches(is_in_function);
    Some(after_function.strip_prefix('(')?.trim_start())
}
