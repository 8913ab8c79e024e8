//! Runs a program that may never end, or never stop printing.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};

/// In bytes, of standard output and standard error together.
const MOST_OUTPUT: u64 = 10 << 20;

pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Makes a failure into an error, whose message is what the program printed.
    pub fn succeeded(self) -> Result<Self> {
        ensure!(self.status.success(), "{}", self.everything());
        Ok(self)
    }

    pub fn everything(&self) -> String {
        format!("{}\n{}\n({})", self.stdout.trim(), self.stderr.trim(), self.status).trim().into()
    }
}

/// A command for a student's program. On Unix it may take 512 MiB of memory, and its processor time
/// is limited too, so that an endless loop ends even if the check is interrupted.
pub fn limited(program: &Path, time_limit: Duration) -> Command {
    if !cfg!(unix) {
        return Command::new(program);
    }
    let seconds = 2 * time_limit.as_secs();
    let limits = format!("ulimit -c 0; ulimit -t {seconds}; ulimit -v {}", 512 << 10);
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("{{ {limits}; }} 2>/dev/null; exec \"$0\" \"$@\"")).arg(program);
    shell
}

/// Runs `command` on `input`. It is an error if it has to be stopped, but not if it fails.
pub fn run(command: &mut Command, input: &str, time_limit: Duration) -> Result<Output> {
    // A file, unlike a pipe, never makes either side wait for the other.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);

    let mut child = command.spawn()?;
    let status = wait(&mut child, time_limit, [&stdout, &stderr]);
    // Whatever the program started must not go on into the next student's turn.
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(&child), Signal::KILL).ok();
    }
    child.kill().ok();
    child.wait()?;

    let stderr = text_of(stderr)?;
    let status = status.map_err(|stopped| anyhow!("{stopped}\n{stderr}"))?;
    Ok(Output { status, stdout: text_of(stdout)?, stderr })
}

fn wait(
    child: &mut Child,
    time_limit: Duration,
    [stdout, stderr]: [&File; 2],
) -> Result<ExitStatus> {
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        let printed = stdout.metadata()?.len() + stderr.metadata()?.len();
        ensure!(printed < MOST_OUTPUT, "It was stopped at the limit of 10 MiB of output.");
        ensure!(start.elapsed() < time_limit, "It was stopped at the limit of {time_limit:?}.");
        std::thread::sleep((start.elapsed() / 4).min(Duration::from_millis(20)));
    }
}

fn text_of(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
