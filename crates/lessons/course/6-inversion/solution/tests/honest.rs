#[derive(Default)]
struct Honest {
    card: u8,
    heap: Option<usize>,
    revealed: Option<u8>,
}

impl magician::Audience for Honest {
    fn show(&mut self, heaps: &[Vec<u8>]) {
        self.heap = heaps.iter().position(|heap| heap.contains(&self.card));
    }

    fn choose(&mut self) -> Option<usize> {
        self.heap
    }

    fn refuse(&mut self, heap: usize) {
        panic!("the card really is in heap {heap}");
    }

    fn reveal(&mut self, card: u8) {
        self.revealed = Some(card);
    }
}

#[test]
fn the_magician_finds_every_card() {
    for card in 1..=21 {
        let mut spectator = Honest { card, ..Honest::default() };
        magician::perform(&mut spectator);
        assert_eq!(spectator.revealed, Some(card));
    }
}
