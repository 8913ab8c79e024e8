//! Calls each function that returns a `Tops` with good and bad numbers. The check lists the calls.

use tops::Tops;

type Call = fn(Tops, Vec<u32>, Vec<u32>, u32, u32) -> Option<Tops>;
const WAYS_IN: &[(&str, Call)] = &[/* WAYS IN */];

fn is_valid(visible: &[u32], hidden: &[u32]) -> bool {
    let mut all = [visible, hidden].concat();
    all.sort_unstable();
    visible.is_sorted() && hidden.is_sorted() && all.into_iter().eq(1..=2 * visible.len() as u32)
}

fn main() {
    // To panic is to refuse, so that is no fault, and need not be printed.
    std::panic::set_hook(Box::new(|_| {}));
    for (text, call) in WAYS_IN {
        for digits in 0..6_u32.pow(4) {
            let [m, n, x, y] = [0, 1, 2, 3].map(|place| digits / 6_u32.pow(place) % 6);
            let make = || call(Tops::new(vec![1, 4]).ok()?, vec![m, n], vec![x, y], m, n);
            let Ok(Some(made)) = std::panic::catch_unwind(make) else { continue };
            let (visible, hidden) = (&made.visible(), &made.hidden());
            if !is_valid(visible, hidden) {
                eprintln!("`{text}` made a Tops that shows {visible:?} and hides {hidden:?}.");
                eprintln!("Here m = {m}, n = {n}, a = [m, n], b = [{x}, {y}], hand shows [1, 4].");
                std::process::exit(1);
            }
        }
    }
}
