//! Shows on a terminal that long work goes on.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// Does `work`, with a spinner on standard error while that is a terminal and the work is slow.
pub(crate) fn spin<T>(activity: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(activity);
    if spinner.is_hidden() {
        return work();
    }
    let (working, watch) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut wait = PATIENCE;
            while watch.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                spinner.tick();
                wait = PATIENCE / 4;
            }
            spinner.finish_and_clear();
        });
        let result = work();
        drop(working);
        result
    })
}
