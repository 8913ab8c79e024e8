//! A progress bar that appears only on a terminal, and only once work has taken a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

/// Does `work` that cannot tell how far it has come, behind a spinner.
pub fn during<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
    let _spinner = Progress::start(label, None, "{msg} {spinner} {elapsed}");
    work()
}

/// The bar is cleared when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// A bar for work of `total` steps.
    pub fn of(label: &'static str, total: u64) -> Self {
        Self::start(label, Some(total), "{msg} [{bar:40}] {percent}%, {eta} left")
    }

    pub fn reach(&self, done: u64) {
        self.bar.set_position(done);
    }

    fn start(label: &'static str, total: Option<u64>, template: &str) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(label);
        let painter = io::stderr().is_terminal().then(|| {
            let ((working, ended), bar) = (mpsc::channel(), bar.clone());
            let still_working_after =
                move |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            let paint = move || {
                if still_working_after(PATIENCE) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while still_working_after(FRAME) {
                        bar.tick();
                    }
                    bar.finish_and_clear();
                }
            };
            (working, thread::spawn(paint))
        });
        Self { bar, painter }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((working, painter)) = self.painter.take() {
            drop(working);
            // A bar that failed is no reason to lose the answer.
            let _ = painter.join();
        }
    }
}
