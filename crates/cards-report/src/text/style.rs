//! The styles, and the places that styled text can be written to.

use std::{fmt, io};

use crate::setting::Setting;

/// How to show a piece of text. The words make sense without their styles.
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
    /// A value that is suggested for a setting. If the text is empty, it names the setting and
    /// suggests no value.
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
    /// A restatement of what was asked.
    Summary,
    /// A table or a drawing made of characters, which a page would draw from the JSON.
    Figure,
    /// The changes that would turn a no into a yes.
    Remedies,
    /// Further facts that are good to know.
    Notes,
    /// What had to be guessed about a file.
    Doubts,
    /// How a file was understood.
    Reading,
}

/// A place to write styled text, which `write!` also accepts. Reports assume a font of fixed width,
/// and lines of about 80 columns.
pub trait Text {
    /// Writes `text` in the given style.
    ///
    /// # Errors
    /// Fails if the text cannot be written, as when a pipe is closed.
    fn put(&mut self, style: Style, text: &str) -> io::Result<()>;

    /// Writes plain text.
    ///
    /// # Errors
    /// Fails if [`Text::put`] fails.
    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.put(Style::Plain, &fmt::format(text))
    }

    /// Writes one suggestion: settings, each with a value, that are to be changed together.
    ///
    /// # Errors
    /// Fails if [`Text::put`] fails.
    fn suggest(&mut self, settings: &[(Setting, String)]) -> io::Result<()> {
        for (index, (setting, value)) in settings.iter().enumerate() {
            if index > 0 {
                self.put(Style::Plain, " ")?;
            }
            self.put(Style::Setting(*setting), value)?;
        }
        Ok(())
    }

    /// Writes a line as a comment, after `# `, so that the text can still be read back as a file of
    /// games.
    ///
    /// # Errors
    /// Fails if [`Text::put`] fails.
    fn comment(&mut self, line: &str) -> io::Result<()> {
        writeln!(self, "# {line}")
    }

    /// Writes a comment that begins with `#:`, to tell it from any that a person adds to the file.
    ///
    /// # Errors
    /// Fails if the line cannot be written.
    fn marked_comment(&mut self, line: &str) -> io::Result<()> {
        writeln!(self, "#: {line}")
    }

    /// Says which part of the report the following lines belong to. By default it does nothing.
    fn begin(&mut self, _part: Part) {}

    /// Marks a place where a performer would pause. By default it does nothing.
    ///
    /// # Errors
    /// Fails if the text so far cannot be written.
    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A piece of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// How to show the text.
    pub style: Style,
    /// The words to show.
    pub text: String,
}

/// Collects the text with its styles.
impl Text for Vec<Span> {
    fn put(&mut self, style: Style, text: &str) -> io::Result<()> {
        match self.last_mut() {
            Some(last) if last.style == style => last.text.push_str(text),
            _ => self.push(Span { style, text: text.into() }),
        }
        Ok(())
    }
}

/// Collects the words without their styles. A suggestion reads as `rounds 4`.
impl Text for String {
    fn put(&mut self, style: Style, text: &str) -> io::Result<()> {
        match style {
            Style::Setting(setting) => self.push_str(format!("{setting} {text}").trim_end()),
            _ => self.push_str(text),
        }
        Ok(())
    }
}
