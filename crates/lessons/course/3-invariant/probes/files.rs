//! Offers serde every file of two cards whose numbers are from 0 to 5, and some of other lengths.

fn main() {
    for digits in 0..6_u32.pow(4) {
        let numbers = [0, 1, 2, 3].map(|place| digits / 6_u32.pow(place) % 6);
        for cards in [2, 1, 3] {
            let (visible, hidden) = numbers.split_at(cards);
            let file = format!(r#"{{"visible":{visible:?},"hidden":{hidden:?}}}"#).replace(' ', "");
            let loaded = serde_json::from_str::<tops::Tops>(&file);
            if cards != 2 || !(1..=4).all(|number| numbers.contains(&number)) {
                assert!(loaded.is_err(), "{file} was loaded, and is no valid hand");
            } else if visible.is_sorted() && hidden.is_sorted() {
                let Ok(tops) = loaded else { panic!("{file} is valid, and was refused") };
                assert_eq!(serde_json::to_string(&tops).unwrap(), file, "a file, saved again");
            } else if let Ok(tops) = loaded {
                let sorted = tops.visible().is_sorted() && tops.hidden().is_sorted();
                assert!(sorted, "{file} was loaded, and left out of order");
            }
        }
    }
}
