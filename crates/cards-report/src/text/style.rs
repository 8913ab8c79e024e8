//! The styles, and the places that styled text can be written to.

use std::{fmt, io};

use crate::setting::Setting;

/// What a piece of text is. A style only ever repeats what the words already say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Ordinary text.
    Plain,
    /// A heading or a result.
    Strong,
    /// The spectator's card.
    Chosen,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
    /// A heart or a diamond.
    RedSuit,
    /// A value that is suggested for this setting. With no text, the setting itself is meant.
    Setting(Setting),
}

/// What some lines of a report are for. A terminal prints the parts in order, and a page gives each
/// a place of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The answer itself. A report starts in this part.
    #[default]
    Answer,
    /// What was asked.
    Summary,
    /// A table or a drawing made of characters, which a page would draw from the JSON.
    Figure,
    /// What would turn a no into a yes.
    Remedies,
    /// What is good to know besides.
    Notes,
    /// What had to be guessed about a file.
    Doubts,
    /// How a file was understood.
    Reading,
    /// How fair a night is.
    Fairness,
}

/// Somewhere to write text, in lines of up to about 80 columns of one width. `write!` works on it.
pub trait Text {
    /// Writes `text` in this style.
    ///
    /// # Errors
    /// Whatever stops the writing, such as a closed pipe.
    fn put(&mut self, style: Style, text: &str) -> io::Result<()>;

    /// Writes plain text.
    ///
    /// # Errors
    /// As [`Text::put`].
    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.put(Style::Plain, &fmt::format(text))
    }

    /// Writes one suggestion: settings, each with a value, that are to be changed together.
    ///
    /// # Errors
    /// As [`Text::put`].
    fn suggest(&mut self, settings: &[(Setting, String)]) -> io::Result<()> {
        for (index, (setting, value)) in settings.iter().enumerate() {
            if index > 0 {
                self.put(Style::Plain, " ")?;
            }
            self.put(Style::Setting(*setting), value)?;
        }
        Ok(())
    }

    /// Marks the lines that follow as this part. Most writers do nothing.
    fn begin(&mut self, _part: Part) {}

    /// Marks a place where a performer would pause. Most writers do nothing.
    ///
    /// # Errors
    /// As [`Text::put`].
    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A piece of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// What it is.
    pub style: Style,
    /// What it says.
    pub text: String,
}

/// Keeps the text with its styles.
impl Text for Vec<Span> {
    fn put(&mut self, style: Style, text: &str) -> io::Result<()> {
        match self.last_mut() {
            Some(last) if last.style == style => last.text.push_str(text),
            _ => self.push(Span { style, text: text.into() }),
        }
        Ok(())
    }
}

/// Keeps only the words. A suggestion reads as `rounds 4`.
impl Text for String {
    fn put(&mut self, style: Style, text: &str) -> io::Result<()> {
        match style {
            Style::Setting(setting) => self.push_str(format!("{setting} {text}").trim_end()),
            _ => self.push_str(text),
        }
        Ok(())
    }
}
