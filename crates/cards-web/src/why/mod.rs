//! Why the trick works: the verdict on some settings, one card's story, and the way to a target.

mod check;
mod follow;
mod settings;
mod steer;

pub use check::Checked;
pub use follow::{Follow, Followed};
pub use settings::Settings;
pub use steer::{Steer, Steered};

#[cfg(test)]
mod tests {
    use serde::Serialize;
    use serde_json::{Value, json};

    use super::*;

    /// Every suggestion in an answer, as the fields that it fills.
    fn suggestions(answer: &impl Serialize) -> Vec<Value> {
        let answer = json!(answer);
        let lines =
            answer["prose"].as_object().unwrap().values().flat_map(|part| part.as_array().unwrap());
        let pieces = lines.flat_map(|line| line.as_array().unwrap());
        pieces.filter_map(|piece| piece.get("fill")).cloned().collect()
    }

    fn read(fields: &Value) -> Settings {
        serde_json::from_value(fields.clone()).unwrap()
    }

    fn crib(fields: &Value) -> Steered {
        let steer: Steer = serde_json::from_value(json!({"settings": fields, "nth": ""})).unwrap();
        steer.answer().unwrap()
    }

    #[test]
    fn every_suggestion_gives_a_form_on_which_the_trick_works() {
        let routines = [
            ["3", "3", "middle"],
            ["3", "", "t,m,b"],
            ["5", "1", "4"],
            ["4,3", "2", "top,middle"],
            ["2", "4", "bottom"],
        ];
        let mut tried = 0;
        for cards in 5..=130 {
            for [heaps, rounds, gather] in routines {
                for deal in ["face-up", "face-down"] {
                    let form = json!({
                        "cards": cards.to_string(), "heaps": heaps, "rounds": rounds, "gather": gather, "deal": deal,
                    });
                    let checked = read(&form).check().unwrap();
                    for fill in [suggestions(&checked), suggestions(&crib(&form))].concat() {
                        let mut mended = form.clone();
                        for entry in fill.as_array().unwrap() {
                            mended[entry[0].as_str().unwrap()] = entry[1].clone();
                        }
                        let verdict = json!(read(&mended).check().unwrap());
                        assert_eq!(verdict["works"], true, "{form} became {mended}");
                        tried += 1;
                    }
                }
            }
        }
        assert!(tried > 1000, "only {tried} suggestions were made");
    }
}
