//! Gibonacci's three numbers.

use cards_report::gibonacci::Request;
use cards_report::{Context, Error};

fn understood(text: &str) -> Result<String, Error> {
    Ok(Request::parse(text)?.answer(&Context::new(0))?.understood())
}

#[test]
fn three_words_are_three_numbers_and_otherwise_three_lines_are() {
    assert_eq!(understood("1 000 002").unwrap(), "N is 1; X is 0; Y is 2.");
    assert_eq!(
        understood("1 000 002\n−3\n\n1e3\n").unwrap(),
        "N is 1,000,002; X is -3; Y is 1,000."
    );
    assert!(understood("5,3,8").unwrap_err().to_string().ends_with("N, X and Y, not 1"));
    assert!(understood("1 000 3 8").unwrap_err().to_string().ends_with("N, X and Y, not 4"));
}
