//! One student's work in, and its mark out, as text or as CSV.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use user_text::{defuse, printable};

use crate::compiler::Compiler;
use crate::course;
use crate::files::{self, Files};
use crate::lesson::Lesson;
use crate::work::Work;

pub const CSV_HEADER: &str = "folder,lesson,passed,out_of,first_failure,reason";
/// How much of a failure is shown. A compiler's first errors are the useful ones.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 300;

pub struct Submission {
    pub lesson: &'static Lesson,
    files: Files,
}

impl Submission {
    pub fn read(folder: &Path) -> Result<Self> {
        let manifest = std::fs::read(folder.join("Cargo.toml"))
            .context("this is not a lesson's folder, as its Cargo.toml cannot be read")?;
        let manifest = String::from_utf8_lossy(&manifest).replace(' ', "");
        let number = manifest.lines().find_map(|line| line.strip_prefix("lesson="));
        let lesson = number.and_then(course::find).context(
            "this is not a lesson's folder, as its Cargo.toml has no line such as `lesson = 1`",
        )?;
        Ok(Self { lesson, files: files::read(folder)? })
    }

    pub fn mark(self, compiler: &Compiler, time_limit: Duration) -> Result<Mark> {
        let lesson = self.lesson;
        let work = Work::new(lesson.package, self.files, compiler, time_limit)?;
        let remark = lesson.remark.map(|remark| remark(&work));
        let mut mark = Mark { lesson: Some(lesson), passed: 0, failure: None, remark };
        for step in lesson.steps {
            mark.failure = (step.check)(&work).err();
            if mark.failure.is_some() {
                break;
            }
            mark.passed += 1;
        }
        Ok(mark)
    }
}

pub struct Mark {
    lesson: Option<&'static Lesson>,
    passed: usize,
    failure: Option<Error>,
    remark: Option<String>,
}

impl Mark {
    pub fn unreadable(error: Error) -> Self {
        Self { lesson: None, passed: 0, failure: Some(error), remark: None }
    }

    pub fn is_complete(&self) -> bool {
        self.failure.is_none()
    }

    pub fn write_text(&self, name: &str, out: &mut impl Write) -> Result<()> {
        let name = printable(name);
        let Some(lesson) = self.lesson else {
            return Ok(writeln!(out, "{name}: {}\n", self.reason().join(": "))?);
        };
        writeln!(out, "{name}: {}\n", lesson.title())?;
        for step in &lesson.steps[..self.passed] {
            writeln!(out, "  pass   {}", step.fact)?;
        }
        if let [failed, later @ ..] = &lesson.steps[self.passed..] {
            writeln!(out, "  FAIL   {}", failed.fact)?;
            for step in later {
                writeln!(out, "  later  {}", step.fact)?;
            }
            writeln!(out, "\n{}\n\nHint: {}", self.reason().join("\n"), failed.hint)?;
        }
        if let Some(remark) = &self.remark {
            writeln!(out, "\n{remark}")?;
        }
        Ok(writeln!(out, "\nPassed {} of {}.\n", self.passed, lesson.steps.len())?)
    }

    pub fn write_csv(&self, name: &str, out: &mut impl Write) -> Result<()> {
        let steps = self.lesson.map_or(&[][..], |lesson| lesson.steps);
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record([
            &*defuse(&printable(name)),
            self.lesson.map_or("", Lesson::number),
            &self.passed.to_string(),
            &self.lesson.map_or(String::new(), |_| steps.len().to_string()),
            steps.get(self.passed).map_or("", |step| step.fact),
            &defuse(&self.reason().into_iter().take(2).collect::<Vec<_>>().join(" ")),
        ])?;
        Ok(csv.flush()?)
    }

    /// The first lines of the failure. They may quote the student's program, so they are escaped.
    fn reason(&self) -> Vec<String> {
        let causes = self.failure.iter().flat_map(Error::chain).map(ToString::to_string);
        let text = causes.collect::<Vec<_>>().join("\n");
        let shorten = |line| printable(line).chars().take(LONGEST_LINE).collect();
        text.trim_end().lines().take(MOST_LINES).map(shorten).collect()
    }
}
