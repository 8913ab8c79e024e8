//! Two of the bugs are now errors, and the third cannot be written.

use tops::Tops;

fn main() {
    println!("Mistyped: {:?}", Tops::new(vec![4, 4]));
    println!("Loaded: {:?}", serde_json::from_str::<Tops>(r#"{"visible":[1,4],"hidden":[9,9]}"#));
}
