#[test]
fn the_shortcut_names_the_last_to_leave() {
    for people in 1..=100 {
        assert_eq!(josephus::order(people, 2).unwrap().pop(), josephus::survivor(people).ok());
    }
}
