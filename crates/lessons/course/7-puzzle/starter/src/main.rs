//! The `josephus` command.

fn main() {}
