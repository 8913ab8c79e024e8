//! Which of the Python peers can run here.

use anyhow::Result;
use xshell::{Shell, cmd};

const OLDEST: (u32, u32) = (3, 11);
const PEERS: &str = "benches/peers/run.py";

/// What this machine's Python can do, found out before anything is timed.
pub struct Python {
    pub can_run: bool,
    /// The rows that will be missing from the report, and why.
    pub left_out: Vec<String>,
}

impl Python {
    pub fn find(sh: &Shell, group: Option<&str>) -> Result<Self> {
        if let Some(reason) = why_unusable(version(sh).as_deref()) {
            let left_out = vec![format!("every Python contender, as {reason}")];
            return Ok(Self { can_run: false, left_out });
        }
        let lines = cmd!(sh, "python3 -B {PEERS} left-out {group...}").read()?;
        Ok(Self { can_run: true, left_out: lines.lines().map(String::from).collect() })
    }

    /// Is none of this group's contenders left out?
    pub fn can_run_all(&self, group: &str) -> bool {
        self.can_run && !self.left_out.iter().any(|row| row.starts_with(&format!("{group}/")))
    }
}

/// Python's version, if it is installed.
pub fn version(sh: &Shell) -> Option<String> {
    prints(sh, "import platform; print(platform.python_version())")
}

/// A package's version, if it is installed.
pub fn version_of(sh: &Shell, package: &str) -> Option<String> {
    prints(sh, &format!("import {package}; print({package}.__version__)"))
}

fn prints(sh: &Shell, program: &str) -> Option<String> {
    cmd!(sh, "python3 -c {program}").ignore_stderr().read().ok()
}

fn why_unusable(version: Option<&str>) -> Option<String> {
    let Some(version) = version else { return Some("there is no python3".into()) };
    let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
    let found = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    let (major, minor) = OLDEST;
    (found < OLDEST)
        .then(|| format!("python3 is {version}, and they need {major}.{minor} or later"))
}

#[cfg(test)]
mod tests {
    use super::why_unusable;

    #[test]
    fn a_python_that_is_missing_or_too_old_is_named() {
        assert_eq!(why_unusable(None).unwrap(), "there is no python3");
        assert!(why_unusable(Some("3.9.18")).unwrap().contains("is 3.9.18, and they need 3.11"));
        assert_eq!(why_unusable(Some("3.11.0")), None);
        assert_eq!(why_unusable(Some("3.14.0rc1")), None);
    }
}
