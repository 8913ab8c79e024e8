//! A conversation as a value. The front end has the loop: show the scene, ask, pass on the reply.

use std::io;

use crate::text::Text;

/// Something that asks the user questions, one at a time.
pub trait Dialogue {
    /// Writes the result of the last reply, and what the user needs to see for the next one.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    fn write_scene(&self, out: &mut dyn Text) -> io::Result<()>;

    /// The question to ask now, or `None` once the dialogue is over.
    fn question(&self) -> Option<Question>;

    /// Takes the user's reply to the current question.
    ///
    /// # Errors
    /// Returns a sentence that tells the user why the reply was refused. The dialogue is unchanged.
    fn reply(&mut self, reply: &str) -> Result<(), String>;

    /// Takes back the last reply, if there is one.
    fn undo(&mut self);
}

/// What a [`Dialogue`] asks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The question in words, such as `Which heap holds your card?`.
    pub text: String,
    /// The possible replies in brief, such as `1-3`.
    pub choices: String,
    /// Whether there is an earlier reply that [`Dialogue::undo`] can take back.
    pub can_undo: bool,
}
