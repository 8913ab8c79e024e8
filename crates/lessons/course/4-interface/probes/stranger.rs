//! Gives the client a representation that it has never seen.

/// Everyone has met, apart from one pair.
#[derive(Clone, Debug)]
struct AllBut(usize, usize);

impl pairs::Meetings for AllBut {
    fn players(&self) -> usize {
        5
    }

    fn met(&self, a: usize, b: usize) -> bool {
        a != b && (a.min(b), a.max(b)) != (self.0, self.1)
    }
}

fn main() {
    assert!(pairs::is_complete(&AllBut(0, 0)), "is_complete is false, when all have met");
    for a in 0..5 {
        for b in a + 1..5 {
            assert!(!pairs::is_complete(&AllBut(a, b)), "is_complete misses {a} and {b}");
            assert_eq!(pairs::strangers(&AllBut(a, b), a), [b], "the strangers of {a}");
            assert_eq!(pairs::strangers(&AllBut(a, b), b), [a], "the strangers of {b}");
        }
    }
}
