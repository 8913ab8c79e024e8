//! `cargo race`. Its code is in the library, beside the benchmark's half of their conversation.

fn main() -> std::process::ExitCode {
    fair_race::cargo_race::main()
}
