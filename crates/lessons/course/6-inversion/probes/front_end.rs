//! A second front end, which gives the answers in a script, and notes what the magician does.

struct Script {
    answers: Vec<usize>,
    log: Vec<String>,
}

impl magician::Audience for Script {
    fn show(&mut self, heaps: &[Vec<u8>]) {
        self.log.push(format!("show {}", heaps[0][0]));
    }

    fn choose(&mut self) -> Option<usize> {
        (!self.answers.is_empty()).then(|| self.answers.remove(0))
    }

    fn refuse(&mut self, heap: usize) {
        self.log.push(format!("refuse {heap}"));
    }

    fn reveal(&mut self, card: u8) {
        self.log.push(format!("reveal {card}"));
    }
}

fn main() {
    for (answers, expected) in [
        (&[][..], "show 1"),
        (&[0, 0, 1], "show 1, show 2, show 5, reveal 7"),
        (&[0, 0, 0, 2], "show 1, show 2, show 5, refuse 0, reveal 16"),
        (&[7, 2], "show 1, refuse 7, show 1"),
    ] {
        let mut script = Script { answers: answers.to_vec(), log: Vec::new() };
        magician::perform(&mut script);
        let about = "what the magician did, with the first card of each deal";
        assert_eq!(script.log.join(", "), expected, "{about}, given the answers {answers:?}");
    }
}
