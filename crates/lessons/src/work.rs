//! A copy of one student's work in a folder of its own, and the ways to put it to the test.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::compiler::{Compiler, compile};
use crate::files::{self, Files};
use crate::process::{self, Output};
use crate::source::{self, Function};

const LIBRARY: &str = "src/lib.rs";
const PROGRAM: &str = "src/main.rs";
const BROKEN: &str = "Your code does not compile.";

pub struct Work<'a> {
    pub files: Files,
    pub package: &'a str,
    compiler: &'a Compiler,
    time_limit: Duration,
    /// It holds the files in `project`, and what is built from them beside that.
    scratch: TempDir,
}

impl<'a> Work<'a> {
    pub fn new(
        package: &'a str,
        files: Files,
        compiler: &'a Compiler,
        time_limit: Duration,
    ) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        files::write_new(&scratch.path().join("project"), &files)?;
        Ok(Self { files, package, compiler, time_limit, scratch })
    }

    /// Other files, to be built and run in the same way.
    pub fn with_files(&self, files: Files) -> Result<Self> {
        Self::new(self.package, files, self.compiler, self.time_limit)
    }

    /// A copy in which the functions under `src` begin with the statement that `choose` gives them.
    pub fn planted(&self, choose: impl Fn(&Function) -> Option<String>) -> Result<Self> {
        let mut files = self.files.clone();
        for (path, text) in files::rust_in(&self.files, "src") {
            files.insert(path.into(), source::plant(&text, &choose).into());
        }
        self.with_files(files)
    }

    /// Builds the library, for programs, probes and tests to use.
    pub fn build_library(&self, variables: &[(&str, &str)]) -> Result<()> {
        let mut rustc = self.rustc(LIBRARY)?;
        rustc.args(["--crate-type=lib", "--crate-name", self.package, "-o"]).arg(self.library());
        compile(rustc.envs(variables.iter().copied())).context(BROKEN)
    }

    /// Builds the program whose `main` is in `root`, and which uses no library.
    pub fn build_alone(&self, root: &str) -> Result<PathBuf> {
        compile(self.rustc(root)?.arg("-o").arg(self.program())).context(BROKEN)?;
        Ok(self.program())
    }

    /// Builds this work's program with the library of `other`, which may be the same work.
    pub fn build_program(&self, other: &Self) -> Result<PathBuf> {
        compile(self.client(PROGRAM, other)?.arg("-o").arg(other.program())).context(BROKEN)?;
        Ok(other.program())
    }

    /// Builds this work's tests with the library of `other`, and that library's own unit tests.
    pub fn build_tests(&self, other: &Self) -> Result<Vec<PathBuf>> {
        let is_root = |path: &Path| path.iter().count() == 2 || path.ends_with("main.rs");
        let mut commands = Vec::new();
        for (path, text) in files::rust_in(&self.files, "tests") {
            if text.contains("CARGO_BIN_EXE") {
                self.build_program(other)?;
            }
            if is_root(path) {
                commands.push(self.client(&path.to_string_lossy(), other)?);
            }
        }
        if files::rust_in(&other.files, "src").iter().any(|(_, text)| text.contains("test]")) {
            commands.push(other.rustc(LIBRARY)?);
        }
        let mut tests = Vec::new();
        for mut rustc in commands {
            let test = other.scratch.path().join(format!("test{}{EXE_SUFFIX}", tests.len()));
            rustc.env(format!("CARGO_BIN_EXE_{}", self.package), other.program());
            compile(rustc.args(["--test", "-o"]).arg(&test)).context(BROKEN)?;
            tests.push(test);
        }
        Ok(tests)
    }

    pub fn run(&self, program: &Path, args: &[&str], input: &str) -> Result<Output> {
        process::run(self.command(program).args(args), input, self.time_limit)
    }

    /// Runs the tests, and returns what the first to fail printed. A test that hangs is an error.
    pub fn failing_test(
        &self,
        tests: &[PathBuf],
        variables: &[(&str, &str)],
    ) -> Result<Option<String>> {
        for test in tests {
            let mut command = self.command(test);
            command.args(["--quiet", "--test-threads=1"]).envs(variables.iter().copied());
            let output = process::run(&mut command, "", self.time_limit)?;
            if !output.status.success() {
                return Ok(Some(output.everything()));
            }
        }
        Ok(None)
    }

    /// Builds and runs a probe: a program of ours that uses the library, and panics at a fault.
    pub fn probe(&self, probe: &str) -> Result<()> {
        // The library could exit early with success, so we wrap the probe's `main` in another.
        const END: &str = "The probe ran to its end.";
        let wrapped = format!("fn main() {{ {probe}\nmain(); println!({END:?}); }}");
        let program = self.scratch.path().join(format!("probe{EXE_SUFFIX}"));
        compile(self.ours(&wrapped)?.arg("-o").arg(&program))
            .context("The check's own program does not compile with your library.")?;
        let output = self.run(&program, &[], "")?;
        ensure!(output.stdout.contains(END), "{}", in_plain_words(&output));
        Ok(())
    }

    /// Asks the compiler whether a library of ours, which uses the student's, is well typed.
    pub fn type_check(&self, source: &str) -> Result<()> {
        let flags = ["--crate-type=lib", "--emit=metadata", "--error-format=short"];
        compile(self.ours(source)?.args(flags))
    }

    /// Fails if any of the statements compiles, as the body of a function with these parameters.
    pub fn must_not_compile(&self, parameters: &str, statements: Vec<String>) -> Result<()> {
        let compiled = self.those_that_compile(&format!("({parameters})"), statements)?;
        if let Some(statement) = compiled.first() {
            let statement = statement.replace("r#", "");
            bail!("This compiles in another crate, and should not:\n    {statement}");
        }
        Ok(())
    }

    /// Keeps the bodies that compile in another crate, in a function with this signature.
    pub fn those_that_compile(
        &self,
        signature: &str,
        mut bodies: Vec<String>,
    ) -> Result<Vec<String>> {
        // Compile all at once, one to a line. One error can hide another, so go on until none is left.
        let function =
            |body: &String| format!("const _: () = {{ fn f{signature} {{ {body} }} }};\n");
        while !bodies.is_empty()
            && let Err(errors) = self.type_check(&bodies.iter().map(function).collect::<String>())
        {
            let errors = errors.to_string();
            let is_wrong = |line: usize| errors.contains(&format!("probe.rs:{line}:"));
            ensure!((1..=bodies.len()).any(is_wrong), "{errors}");
            let sound = bodies.into_iter().zip(1..).filter(|&(_, line)| !is_wrong(line));
            bodies = sound.map(|(body, _)| body).collect();
        }
        Ok(bodies)
    }

    /// A command to compile `source` as a client of the library.
    fn ours(&self, source: &str) -> Result<Command> {
        std::fs::write(self.scratch.path().join("probe.rs"), source)?;
        let mut rustc = self.compiler.rustc(self.scratch.path(), self.package);
        rustc.arg("probe.rs").arg(self.link());
        Ok(rustc)
    }

    fn client(&self, root: &str, library_of: &Self) -> Result<Command> {
        let mut rustc = self.rustc(root)?;
        rustc.arg(library_of.link());
        Ok(rustc)
    }

    fn rustc(&self, root: &str) -> Result<Command> {
        ensure!(self.files.contains_key(Path::new(root)), "There is no {root}.");
        let mut rustc = self.compiler.rustc(&self.scratch.path().join("project"), self.package);
        rustc.arg(root);
        Ok(rustc)
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = process::limited(program, self.time_limit);
        command.current_dir(self.scratch.path().join("project")).env("RUST_BACKTRACE", "0");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.scratch.path())));
        command
    }

    fn link(&self) -> String {
        format!("--extern={}={}", self.package, self.library().display())
    }

    fn library(&self) -> PathBuf {
        self.scratch.path().join(format!("lib{}.rlib", self.package))
    }

    /// Where the program is, once it has been built with this work's library.
    pub fn program(&self) -> PathBuf {
        self.scratch.path().join(format!("{}{EXE_SUFFIX}", self.package))
    }
}

/// What a probe printed. If one of its own assertions failed, this leaves out Rust's words about
/// that, since the student cannot see the probe. Probes put the student's value on the left.
fn in_plain_words(output: &Output) -> String {
    if !output.stderr.contains("panicked at probe.rs") {
        return output.everything();
    }
    let is_wanted = |line: &&str| !line.starts_with("thread '") && !line.starts_with("note: ");
    let message = output.stderr.lines().filter(is_wanted).collect::<Vec<_>>().join("\n");
    message
        .trim()
        .replace("assertion `left == right` failed: ", "Checking ")
        .replace("\n  left:", "\n  yours:")
        .replace("\n right:", "\n  right:")
}
