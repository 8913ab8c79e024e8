/// Asks until the user names a heap, and counts it from 0. Returns `None` if the input ends first.
pub fn read_heap() -> Option<usize> {
    loop {
        println!("Which heap is your number in: 1, 2 or 3?");
        let line = std::io::stdin().lines().next()?.ok()?;
        if let Ok(heap @ 1..=3) = line.trim().parse::<usize>() {
            return Some(heap - 1);
        }
    }
}
