//! Its secret: the wording of the answer.

use crate::meetings::Meetings;

pub fn print(meetings: &Meetings) {
    for a in meetings.players() {
        for b in meetings.players().filter(|&b| a < b) {
            if meetings.met(a, b) {
                println!("{a} and {b} have met.");
            } else {
                println!("{a} and {b} have not met.");
            }
        }
    }
}
