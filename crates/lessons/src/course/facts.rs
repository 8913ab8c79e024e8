//! Facts about a design that several lessons check.

use anyhow::{Context, Result, bail, ensure};

use crate::lesson::Step;
use crate::process::Output;
use crate::work::Work;
use crate::{files, source};

pub const NO_STD: Step = Step {
    fact: "The library builds without std, so it can do no I/O",
    check: builds_without_std,
    hint: "Put `#![no_std]` and `extern crate alloc;` at the top of src/lib.rs, and \
           `use alloc::{vec, vec::Vec};` in each of its modules that needs them. Whatever reads or \
           prints belongs to src/main.rs.",
};

/// A crate with its own panic handler cannot be built if anything under it links `std`.
fn builds_without_std(work: &Work) -> Result<()> {
    work.build_library(&[])?;
    let handler = "#[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";
    let bare = format!("#![no_std] extern crate {}; {handler}", work.package);
    work.type_check(&bare).ok().context("The library links std.")
}

/// Fails if another crate can name any field of `type_name`, whatever the field is called.
pub fn has_no_public_field(work: &Work, type_name: &str) -> Result<()> {
    let sources = files::rust_in(&work.files, "src").into_iter().map(|(_, text)| text + "\n");
    let names = source::names(&sources.collect::<String>());
    let fields = names.iter().map(|name| format!("r#{name}")).chain((0..4).map(|n| n.to_string()));
    let value = type_name.to_lowercase();
    let statements = fields.map(|field| format!("&mut {value}.{field};")).collect();
    work.must_not_compile(&format!("{value}: &mut {}::{type_name}", work.package), statements)
}

/// Fails unless the program prints what the starter's does, for every three answers of 1, 2 or 3,
/// for bad answers, and when the input ends early.
pub fn prints_as_the_starter_does(work: &Work, starter: &Work) -> Result<()> {
    let mut inputs = vec![String::new(), "2\n".into(), "0\n4\nx\n\n 3 \n1\r\n2\n3".into()];
    inputs.extend((0..27).map(|n| format!("{}\n{}\n{}\n2\n", n / 9 + 1, n / 3 % 3 + 1, n % 3 + 1)));
    let program = work.build_program(work)?;
    for input in inputs {
        let expected = starter.run(&starter.program(), &[], &input)?.stdout;
        let output = work.run(&program, &[], &input).and_then(Output::succeeded);
        let given = || format!("Given the input {input:?}:");
        same_lines(&output.with_context(given)?.stdout, &expected).with_context(given)?;
    }
    Ok(())
}

/// Fails at the first line that differs.
pub fn same_lines(printed: &str, expected: &str) -> Result<()> {
    let show = |line: Option<&str>| line.map_or("nothing".into(), |line| format!("{line:?}"));
    let mut printed = printed.lines();
    for (expected, number) in expected.lines().map(Some).chain([None]).zip(1..) {
        let line = printed.next();
        ensure!(
            line == expected,
            "Line {number} is {}, and should be {}.",
            show(line),
            show(expected)
        );
    }
    Ok(())
}

/// What a planted function says as it panics, where no subtler bug would compile.
const PLANTED: &str = "a planted panic";

/// Builds a copy of the library in which `function` begins with `bug`, or with a panic if that does
/// not compile there. In a bug, `$0` and `$1` stand for the function's parameters.
pub fn with_broken<'a>(work: &Work<'a>, function: &str, bug: &str) -> Result<Work<'a>> {
    let sources = files::rust_in(&work.files, "src");
    let code: String = sources.iter().map(|(_, text)| source::essence(text)).collect();
    // The library may export it under another name than its own, with `pub use name as function`.
    let is_wanted = |name: &str| name == function || code.contains(&format!("{name}as{function}"));
    for bug in [bug, &format!("if true {{ panic!({PLANTED:?}); }}")] {
        let broken = work.planted(|found| {
            let mut bug = bug.to_owned();
            for (index, parameter) in found.parameters.iter().enumerate() {
                bug = bug.replace(&format!("${index}"), parameter);
            }
            (!found.is_method && is_wanted(found.name)).then_some(bug)
        })?;
        if broken.files != work.files && broken.build_library(&[]).is_ok() {
            return Ok(broken);
        }
    }
    bail!("The check cannot plant a bug in `{function}`. Is it an ordinary `fn`, under src?")
}

/// Fails unless the program is misled by a library in which `function` is broken. A program that
/// ignores the bug, or that notices it, must know the right answer for itself.
pub fn program_relies_on(
    work: &Work,
    broken: &Work,
    function: &str,
    args: &[&str],
    input: &str,
) -> Result<()> {
    let before = work.run(&work.program(), args, input)?;
    let after = work.run(&work.build_program(broken)?, args, input)?;
    if after.stderr.contains(PLANTED) {
        return Ok(());
    }
    let planted = format!("With a bug planted in the library's `{function}`, the program");
    ensure!(after.status.success(), "{planted} notices. How does it know the right answer?");
    ensure!(after.stdout != before.stdout, "{planted} prints the same as before.");
    Ok(())
}

pub fn tests_pass(work: &Work) -> Result<()> {
    match work.failing_test(&work.build_tests(work)?, &[])? {
        Some(failure) => bail!("A test fails.\n{failure}"),
        None => Ok(()),
    }
}

/// Fails unless one of the student's tests fails with the `broken` library, whose bug is `fault`.
pub fn tests_notice(work: &Work, broken: &Work, fault: &str) -> Result<()> {
    let failure = work.failing_test(&work.build_tests(broken)?, &[]);
    ensure!(!matches!(failure, Ok(None)), "With a bug planted, so that {fault}, no test fails.");
    Ok(())
}
