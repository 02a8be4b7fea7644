//! Shares out work: among threads with the feature `rayon`, and otherwise not at all.

use alloc::vec::Vec;

/// The result of `work` on each item, in the items' order. `work` must run none of the user's code.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "rayon")]
    return own_pool::map(items, work);
    #[cfg(not(feature = "rayon"))]
    items.into_iter().map(work).collect()
}

/// The caller may hold a lock that its other jobs in rayon want, as when it fills a `LazyLock`. In the
/// caller's pool, that could deadlock in two ways:
///
/// 1. Every thread of the pool waits for the lock, and none is left to work. So the work goes to a pool
///    of its own, where no user's code runs.
/// 2. One of rayon's threads, while it waits for any pool, runs the jobs of its own: here, one that wants
///    the lock that it holds. So a plain thread does the waiting.
#[cfg(feature = "rayon")]
mod own_pool {
    use std::sync::{LazyLock, Mutex};
    use std::vec::Vec;
    use std::{iter, panic, thread};

    use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};
    use rayon::{ThreadPool, ThreadPoolBuilder};

    /// There is none where threads cannot be started.
    static POOL: LazyLock<Option<ThreadPool>> =
        LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

    pub(super) fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        // The size of the caller's pool still says how many threads the caller wants busy.
        let threads = rayon::current_num_threads().min(items.len());
        // The items are few and unequal, so any thread may take any one.
        let queue = Mutex::new(items.into_iter().enumerate());
        let take = || queue.lock().expect("taking an item does not panic").next();
        let work_off = || iter::from_fn(take).map(|(index, item)| (index, work(item)));
        let share = || {
            let threads = (0..threads).into_par_iter().with_max_len(1);
            threads.flat_map_iter(|_| work_off()).collect::<Vec<_>>()
        };

        let shared = (threads > 1).then(|| run(share)).flatten();
        let mut results = shared.unwrap_or_else(|| work_off().collect());
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Runs a job in the pool, while this thread does nothing else. It runs none if threads cannot be started.
    fn run<R: Send>(job: impl FnOnce() -> R + Send) -> Option<R> {
        let pool = POOL.as_ref()?;
        if rayon::current_thread_index().is_none() {
            return Some(pool.install(job));
        }
        thread::scope(|scope| {
            let waiter = thread::Builder::new()
                .spawn_scoped(scope, || pool.install(job))
                .ok()?;
            Some(
                waiter
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause)),
            )
        })
    }
}

#[cfg(all(test, feature = "rayon"))]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;
    use std::{thread, vec};

    #[test]
    fn the_caller_s_thread_runs_none_of_its_other_jobs_meanwhile() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build();
        pool.unwrap().install(|| {
            let (sender, threads_that_ran) = mpsc::channel();
            rayon::spawn_broadcast(move |job| _ = sender.send(job.index()));
            // Whoever takes the first item has to wait for the second.
            let naps = vec![Duration::from_millis(50), Duration::from_millis(150)];
            super::map(naps, thread::sleep);
            let caller = rayon::current_thread_index().unwrap();
            assert!(threads_that_ran.try_iter().all(|thread| thread != caller));
        });
    }
}
