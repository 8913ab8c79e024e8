mod terminal;

struct Terminal;

impl magician::Audience for Terminal {
    fn show(&mut self, heaps: &[Vec<u8>]) {
        for (index, heap) in heaps.iter().enumerate() {
            println!("Heap {}: {heap:?}", index + 1);
        }
    }

    fn choose(&mut self) -> Option<usize> {
        terminal::read_heap()
    }

    fn refuse(&mut self, heap: usize) {
        println!("It cannot be in heap {}.", heap + 1);
    }

    fn reveal(&mut self, card: u8) {
        println!("You thought of {card}.");
    }
}

fn main() {
    magician::perform(&mut Terminal);
}
