//! Names the contender that panics, hangs or crashes.
//!
//! A panic is caught. A hang cannot be interrupted, so another thread reports it and ends the
//! program. After a crash, such as a stack overflow, none of our code runs at all. So before each
//! call we send our last words to `tail -n 1`, which prints them if the program dies. On a system
//! without `tail`, a crash goes unnamed.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::{self, Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use crate::console::remark;

/// How often the other thread looks at the call in progress.
const TICK: Duration = Duration::from_millis(100);

pub struct Watch(Arc<Mutex<State>>);

/// Some calls to one contender, under watch.
pub struct Job<'a> {
    watch: &'a Watch,
    /// Whose calls they are, and on what, as in `sort fails at size 3, seed 1`.
    blame: String,
    pub limit: Duration,
}

struct State {
    tail: Option<Child>,
    /// What to say if the job in progress hangs, and how long it has left.
    in_progress: Option<(String, Duration)>,
}

impl Watch {
    pub fn start() -> Self {
        let mut tail = Command::new("tail");
        let tail = tail.args(["-n", "1"]).stdin(Stdio::piped()).stdout(io::stderr()).spawn().ok();
        let state = Arc::new(Mutex::new(State { tail, in_progress: None }));
        let shared = Arc::downgrade(&state);
        thread::spawn(move || {
            while let Some(state) = shared.upgrade() {
                lock(&state).tick();
                drop(state);
                thread::sleep(TICK);
            }
        });
        Self(state)
    }

    pub fn job(&self, blame: String, limit: Duration) -> Job<'_> {
        Job { watch: self, blame, limit }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        lock(&self.0).dismiss_tail();
    }
}

impl Job<'_> {
    /// Makes the calls. If they panic, the error says where and why.
    pub fn run<T>(&self, calls: impl FnOnce() -> T) -> Result<T, String> {
        let Self { watch, blame, limit } = self;
        let if_it_hangs = format!(
            "Error: {blame}: it gives no answer in {limit:?}. If it is only slow, \
             raise `.time_limit(…)`."
        );
        let mut state = lock(&watch.0);
        state.in_progress = Some((if_it_hangs, *limit));
        state.leave(&format!(
            "Error: {blame}: the program died in that call, as it does when the stack overflows.\n"
        ));
        drop(state);

        let result = catch(calls);
        let mut state = lock(&watch.0);
        state.in_progress = None;
        state.leave("\n");
        result
    }
}

impl State {
    /// Counts down by ticks, and not by the clock, so that a suspended program does not seem hung.
    fn tick(&mut self) {
        let Some((message, time_left)) = &mut self.in_progress else { return };
        if time_left.is_zero() {
            remark(message);
            self.dismiss_tail();
            process::exit(1);
        }
        *time_left = time_left.saturating_sub(TICK);
    }

    fn leave(&mut self, last_words: &str) {
        if let Some(pipe) = self.tail.as_mut().and_then(|tail| tail.stdin.as_mut()) {
            let _ = pipe.write_all(last_words.as_bytes());
        }
    }

    fn dismiss_tail(&mut self) {
        if let Some(mut tail) = self.tail.take() {
            let _ = tail.kill();
            let _ = tail.wait();
        }
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Does a job. If it panics, nothing is printed, and the error says where and why it did.
pub fn catch<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if IS_CATCHING.get() {
                MESSAGE.set(panic.to_string().replacen('\n', " ", 1));
            } else {
                usual_hook(panic);
            }
        }));
    });

    IS_CATCHING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(job));
    IS_CATCHING.set(false);
    outcome.map_err(|_| MESSAGE.take())
}
