//! The loop that puts a dialogue's questions to the user: at a terminal, or through a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Result, bail, ensure};
use cards_report::text::Text;
use cards_report::{Dialogue, Question};
use user_text::printable;

use crate::output::Terminal;

/// In bytes. Anything longer is no answer typed by a person.
const LONGEST_LINE: u64 = 1 << 16;
/// So that a pipe that repeats one bad answer does not go on for ever.
const MOST_TRIES: usize = 1000;

/// Is a person both typing and reading?
pub fn has_audience() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Goes on until the dialogue is over or the user leaves. With `json`, standard output is kept for
/// the report, and the questions go to standard error.
pub fn converse(dialogue: &mut dyn Dialogue, json: bool) -> Result<()> {
    let mut out = if json { Terminal::stderr() } else { Terminal::stdout() };
    loop {
        dialogue.write_scene(&mut out)?;
        let Some(question) = dialogue.question() else { break };
        if !ask(dialogue, &question, &mut out)? {
            break;
        }
    }
    Ok(out.flush()?)
}

/// Asks until there is a reply that can be acted on. Returns `false` if the user leaves.
fn ask(dialogue: &mut dyn Dialogue, question: &Question, out: &mut Terminal) -> Result<bool> {
    let keys = if question.can_undo { "u undoes, q quits" } else { "q quits" };
    let prompt = format!("{} ({}; {keys}) ", question.text, question.choices);
    for _ in 0..MOST_TRIES {
        let Some(reply) = prompt_for_line(&prompt, out)? else { return Ok(false) };
        match reply.to_lowercase().as_str() {
            "" => {}
            "q" | "quit" => return Ok(false),
            "u" | "undo" if question.can_undo => {
                dialogue.undo();
                return Ok(true);
            }
            "u" | "undo" => writeln!(out, "There is nothing to undo yet.")?,
            _ => match dialogue.reply(&reply) {
                Ok(()) => return Ok(true),
                Err(objection) => writeln!(out, "{objection}")?,
            },
        }
    }
    bail!("{MOST_TRIES} replies in a row, the limit, were no possible answer")
}

/// One line, or `None` at the end of the input.
pub fn prompt_for_line(prompt: &str, out: &mut Terminal) -> Result<Option<String>> {
    write!(out, "{prompt}")?;
    out.flush()?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
    ensure!(!line.contains(&0), "the answers are binary data or UTF-16; give them as UTF-8 text");
    ensure!(length < LONGEST_LINE, "an answer is past the limit of {LONGEST_LINE} bytes");
    let reply = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned();
    // A terminal shows what was typed, and the line end with it. A pipe shows neither.
    if length == 0 || !io::stdin().is_terminal() {
        writeln!(out, "{}", printable(&reply))?;
    }
    Ok((length > 0).then_some(reply))
}
