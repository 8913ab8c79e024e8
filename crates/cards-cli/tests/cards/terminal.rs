//! The command in a real pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::command::CARDS;

fn terminal(line: &str, no_color: &str) -> PtySession {
    let mut command = Command::new(CARDS);
    command
        .args(line.split(' '))
        .env("TERM", "xterm")
        .env("NO_COLOR", no_color)
        .env_remove("CLICOLOR");
    spawn_command(command, Some(30_000)).unwrap()
}

/// Types each reply at the next question, and waits for what should follow.
#[track_caller]
fn check(line: &str, exchanges: &[(&str, &str)]) -> PtySession {
    let mut session = terminal(line, "1");
    for (reply, response) in exchanges {
        session.exp_string("quits) ").unwrap();
        session.send_line(reply).unwrap();
        session.exp_string(response).unwrap();
    }
    session
}

#[test]
fn play_forgives_slips_and_then_names_the_card() {
    check(
        "heap play --faces letters --explain",
        &[
            ("u", "nothing to undo"),
            ("4", "`4` is not a heap"),
            ("1", "7 cards left: AA AD AG AJ AM AP AS"),
            ("1", "2 cards left: AG AP"),
            ("1", "impossible"),
            ("u", "Round 2"),
            ("2", "3 cards left: AA AJ AS"),
            ("3", "Your card is AS."),
        ],
    );
}

#[test]
fn play_counts_down_to_the_users_number() {
    check(
        "heap play --cards 9 --faces numbers --nth 2",
        &[("2", "Round 2"), ("3", "The 2nd card is yours: 8.")],
    );
}

#[test]
fn the_end_of_input_leaves_cleanly() {
    let mut session = check("heap play", &[("2", "quits) ")]);
    session.send_control('d').unwrap();
    session.exp_string("Goodbye").unwrap();
}

#[test]
fn a_command_says_that_it_waits_for_input() {
    let mut session = terminal("hand show", "1");
    session.exp_string("Waiting for a hand").unwrap();
    session.send_line("1/2").unwrap();
    session.send_control('d').unwrap();
    session.exp_string("A valid hand of 1 card").unwrap();
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let shown = terminal("heap run --nth 5", no_color).exp_eof().unwrap();
        assert!(shown.contains("[AE]") && shown.contains('\x1b') == coloured, "{shown:?}");
    }
}
