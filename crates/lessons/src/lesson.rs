//! What a lesson is made of.

use anyhow::Result;

use crate::files::Files;
use crate::work::Work;

pub struct Lesson {
    /// Its folder in `course`, whose name begins with its number.
    pub folder: &'static str,
    pub page: &'static str,
    /// The name of the student's crate.
    pub package: &'static str,
    pub uses_serde: bool,
    pub starter: fn() -> Files,
    /// They are tried in order, until one fails.
    pub steps: &'static [Step],
    /// Something to show beside the result, whether or not the steps pass.
    pub remark: Option<fn(&Work) -> String>,
}

/// One fact about the student's work.
pub struct Step {
    pub fact: &'static str,
    pub check: fn(&Work) -> Result<()>,
    pub hint: &'static str,
}

/// The named files of a starter. They are built into the command, and the solutions are not.
macro_rules! starter {
    ($folder:literal: $($path:literal),+) => {
        $crate::files::Files::from([$((
            $path.into(),
            include_str!(concat!("../../course/", $folder, "/starter/", $path)).into(),
        )),+])
    };
}
pub(crate) use starter;

impl Lesson {
    pub fn number(&self) -> &str {
        &self.folder[..1]
    }

    /// The heading of its page.
    pub fn title(&self) -> &str {
        self.page.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// Everything that a student is given.
    pub fn hand_out(&self) -> Files {
        let page = without_links(self.page) + "\n" + include_str!("../course/checking.md");
        let mut files = (self.starter)();
        files.insert("README.md".into(), page.into());
        files.insert("Cargo.toml".into(), self.manifest().into());
        files.insert("rustfmt.toml".into(), include_str!("../../../.rustfmt.toml").into());
        files
    }

    pub fn manifest(&self) -> String {
        let serde = "serde = { version = \"1\", features = [\"derive\"] }\nserde_json = \"1\"\n";
        format!(
            "[package]\nname = \"{}\"\nedition = \"2024\"\n\n\
             [package.metadata]\nlesson = {}\n\n\
             # This project stands alone, even in a folder within another.\n[workspace]\n\n\
             [dependencies]\n{}",
            self.package,
            self.number(),
            if self.uses_serde { serde } else { "" }
        )
    }
}

/// Turns each `[text](target)` into its text, since the targets are not handed out.
fn without_links(page: &str) -> String {
    let mut plain = String::new();
    let mut rest = page;
    while let Some((before, after)) = rest.split_once("](") {
        let (prose, text) = before.rsplit_once('[').unwrap_or((before, ""));
        plain.extend([prose, text]);
        rest = after.split_once(')').map_or("", |(_target, rest)| rest);
    }
    plain + rest
}
