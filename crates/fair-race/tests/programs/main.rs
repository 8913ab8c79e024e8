//! Tests that run whole programs: a benchmark, a script, and `cargo race`.
//!
//! This one program plays them all, so that nothing more need be compiled. Where a test is about
//! times, they are made up by a script, and so do not depend on the machine.

mod bench;
mod cargo_race;
mod parts;

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};

/// A test's name, and the test.
type Test = (&'static str, fn());

fn main() -> ExitCode {
    if let Ok(part) = std::env::var("PART") {
        return parts::play(&part);
    }
    let trial = |&(name, test): &Test| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let trials = bench::TESTS.iter().chain(cargo_race::TESTS).map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Lists test functions with their names.
#[macro_export]
macro_rules! tests {
    ($($test:ident,)*) => {
        pub const TESTS: &[$crate::Test] = &[$((stringify!($test), $test)),*];
    };
}

/// How a program ended.
#[derive(Debug)]
struct Ended {
    status: Option<i32>,
    printed: String,
    remarks: String,
}

impl Ended {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            printed: text(output.stdout),
            remarks: text(output.stderr),
        }
    }

    /// Asserts the status, and that the program said this on either stream.
    #[track_caller]
    fn says(&self, status: i32, text: &str) -> &Self {
        let is_said = self.printed.contains(text) || self.remarks.contains(text);
        assert!(
            self.status == Some(status) && is_said,
            "expected {status} and {text:?}: {self:#?}"
        );
        self
    }
}
