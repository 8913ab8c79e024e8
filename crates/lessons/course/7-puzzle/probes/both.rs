//! Checks the plain version against a queue, and the shortcut against the plain version.

fn order(people: u64, step: u64) -> Option<Vec<u64>> {
    josephus::order(people, step).ok().map(|order| order.into_iter().collect())
}

fn main() {
    for (people, step) in (1..=40).flat_map(|n| [(n, 1), (n, 2), (n, 3), (n, 7), (25 * n, 25 * n)])
    {
        let mut queue: std::collections::VecDeque<u64> = (1..=people).collect();
        let mut expected = Vec::new();
        while !queue.is_empty() {
            queue.rotate_left((step as usize - 1) % queue.len());
            expected.extend(queue.pop_front());
        }
        assert_eq!(order(people, step), Some(expected), "order({people}, {step})");
    }
    for (people, step) in [(0, 2), (5, 0), (1001, 2), (5, 1001), (u64::MAX, u64::MAX)] {
        assert_eq!(order(people, step), None, "that order({people}, {step}) is an error");
    }
    for people in 0..=200 {
        let last = order(people, 2).and_then(|mut order| order.pop());
        assert_eq!(josephus::survivor(people).ok(), last, "survivor({people})");
    }
    eprintln!("Small circles work, but not survivor for circles too large to simulate.");
    for people in (0..40).map(|power| u64::MAX / 3_u64.pow(power)) {
        // The answer is the number of people, with its highest bit moved to the bottom.
        let last = (people ^ (1 << people.ilog2())) << 1 | 1;
        assert_eq!(josephus::survivor(people).ok(), Some(last), "survivor({people})");
    }
}
