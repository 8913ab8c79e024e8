//! The page's side of the libraries: the text of its fields in, and reports out, both as JSON.
//!
//! Nothing is kept between questions, so the page can cancel one by ending its worker. Each module
//! answers one screen, and `page/engine/types.ts` is generated from their types.

mod complete;
mod fields;
mod file;
mod gibonacci;
mod hand;
mod json;
mod names;
mod night;
mod prose;
mod questions;
mod refusal;
mod trick;
#[cfg(test)]
mod typescript;
mod why;

use wasm_bindgen::prelude::wasm_bindgen;

use file::File;
use questions::Question;
use refusal::Refusal;

/// Answers a question, with `{"Ok": answer}` or `{"Err": refusal}`. `file` is empty, unless the
/// question is about one. The user's `locale`, such as `pl-PL`, guides the guess at its encoding.
#[wasm_bindgen]
pub fn answer(question: &str, file: &[u8], locale: &str) -> String {
    match serde_json::from_str::<Question>(question) {
        Ok(question) => json::write(&question.answer(File { bytes: file, locale })),
        Err(error) => json::write::<()>(&Err(Refusal::from(error))),
    }
}

/// The most bytes in a file. One more is enough to get the refusal, so the page reads no further.
#[wasm_bindgen]
pub fn largest_file() -> usize {
    club_files::MAX_FILE_BYTES
}
