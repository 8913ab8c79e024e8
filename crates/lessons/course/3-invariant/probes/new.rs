//! Offers `Tops::new` every list of up to four numbers from 0 to 9.

fn main() {
    for cards in 0..=4 {
        for digits in 0..10_u32.pow(cards) {
            let list: Vec<u32> = (0..cards).map(|place| digits / 10_u32.pow(place) % 10).collect();
            let (visible, hidden): (Vec<u32>, Vec<u32>) =
                (1..=2 * cards).partition(|number| list.contains(number));

            let made: Result<tops::Tops, _> = tops::Tops::new(list.clone());
            assert_eq!(made.is_ok(), visible.len() == list.len(), "whether new({list:?}) is Ok");
            let Ok(tops) = made else { continue };
            assert_eq!(tops.visible()[..], visible[..], "the visible numbers of {list:?}");
            assert_eq!(tops.hidden()[..], hidden[..], "the hidden numbers of {list:?}");
            let flipping = |k| hidden[..k].iter().chain(&visible[k..]).sum();
            let best: Option<u32> = (0..=list.len()).map(flipping).max();
            assert_eq!(Some(tops::sure_sum(&tops)), best, "the sure sum of {list:?}");
        }
    }
}
