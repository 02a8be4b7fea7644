//! Deletes the drafts when a signal ends the program, since no destructor runs then.

use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

/// A signal handler may do little but set a flag, so a thread looks at the flag this often.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The path of every draft so far. Those that were since renamed or deleted do no harm.
static DRAFT_PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The signal that has arrived, or 0. A run that writes no file never installs the handlers.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(|| {
    let flag = Arc::default();
    for signal in signals_to_catch() {
        signal_hook::flag::register_usize(signal, Arc::clone(&flag), signal as usize)
            .expect("these signals can be caught");
    }
    thread::spawn(|| {
        loop {
            thread::sleep(POLL_INTERVAL);
            drop(hold_off());
        }
    });
    flag
});

/// Ends the program if a signal has arrived. Otherwise it gives the list of files to delete on one,
/// and signals wait until that guard is dropped.
pub(super) fn hold_off() -> MutexGuard<'static, Vec<PathBuf>> {
    let paths = DRAFT_PATHS.lock().unwrap_or_else(PoisonError::into_inner);
    let signal = SIGNAL.load(Ordering::SeqCst);
    if signal != 0 {
        for path in paths.iter() {
            let _ = fs::remove_file(path);
        }
        // Dying of the signal, unlike exiting, also stops a shell's loop around the program.
        let _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
    }
    paths
}

/// The signals that ask a program to end, but for those that it was started to ignore, as by `nohup`
/// or in the background of a script. A handler would undo that.
#[cfg(unix)]
fn signals_to_catch() -> impl Iterator<Item = c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
}

#[cfg(not(unix))]
fn signals_to_catch() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGTERM].into_iter()
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call reads a signal's action")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`. Given no new action, the call only writes the present
    // one there.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
