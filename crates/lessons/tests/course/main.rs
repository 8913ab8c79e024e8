//! The `lesson` command, run as students and lecturers run it.

mod attempts;
mod class;
mod project;
