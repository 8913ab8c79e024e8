//! Three bugs. Two cards can never show more than 3 + 4 = 7, yet each of these promises more.

use tops::{Tops, sure_sum};

fn main() {
    let mistyped = Tops::new(vec![4, 4]);
    println!("Mistyped: sure of {}", sure_sum(&mistyped));

    let mut flipped = Tops::new(vec![1, 4]);
    flipped.visible[0] = 4;
    println!("Flipped by hand: sure of {}", sure_sum(&flipped));

    let loaded: Tops = serde_json::from_str(r#"{"visible":[1,4],"hidden":[9,9]}"#).unwrap();
    println!("Loaded: sure of {}", sure_sum(&loaded));
}
