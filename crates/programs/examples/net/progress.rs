//! Shows on a terminal that long work goes on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// A bar for so many results. On a terminal, the results themselves are the progress.
pub(crate) fn count(len: u64) -> ProgressBar {
    match len > 1 && !io::stdout().is_terminal() {
        true => ProgressBar::new(len),
        false => ProgressBar::hidden(),
    }
}

/// Does `work`, with a spinner on standard error while that is a terminal and the work is slow.
pub(crate) fn spin<T>(activity: &'static str, work: impl FnOnce() -> T) -> T {
    spin_with(activity, |_| work())
}

/// As [`spin`], with a bar that the work moves from 0 to about `len`.
pub(crate) fn bar<T>(activity: &'static str, len: u64, work: impl FnOnce(&ProgressBar) -> T) -> T {
    spin_with(activity, |bar| {
        bar.set_style(
            ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
                .expect("the template is right"),
        );
        bar.set_length(len);
        work(bar)
    })
}

/// As [`spin`], for work that says how far it has come, in the spinner's message.
pub(crate) fn spin_with<T>(activity: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let spinner = &ProgressBar::hidden()
        .with_style(ProgressStyle::default_spinner())
        .with_message(activity);
    if !io::stderr().is_terminal() {
        return work(spinner);
    }
    let (working, watch) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |wait| watch.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                spinner.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(PATIENCE / 4) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        let result = work(spinner);
        drop(working);
        result
    })
}
