//! Turns a panic into a value, so that it can be reported with the input that caused it.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs a job. If it panics, nothing is printed, and the error says where and why it did.
pub fn catch<A>(job: impl FnOnce() -> A) -> Result<A, String> {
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
