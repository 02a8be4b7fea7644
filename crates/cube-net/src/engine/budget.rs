//! Limits work by counting it and not by a clock, so that it ends alike on every machine.

use alloc::boxed::Box;
use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering};

/// The nodes between two looks at the flag, and between two reports: about a millisecond's work.
const NODES_PER_REPORT: u64 = 1 << 16;

/// A node limit, a flag that cancels, and a report of progress, for any long work.
///
/// Calls that build tables or solve take one in their second form, such as `new_within` or `solve_within`. One
/// budget may serve several calls, which then share its limit. A *node* is one state made or looked
/// up, and work may pass its limit by a few hundred, or an
/// [`OptimalSolver`](crate::solver::OptimalSolver)'s by a few million. Tables that are built on first need, as a
/// [`SolverN`](crate::solver::SolverN)'s commutators are in an eighth of a second, are outside it.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use cube_net::solver::{Budget, Solver, Stopped};
///
/// let stop = AtomicBool::new(false);
/// let mut budget = Budget::new().with_cancel_flag(&stop).with_progress(|progress| {
///     stop.store(progress.nodes() > 100_000, Ordering::Relaxed); // or from any thread
/// });
/// assert_eq!(Solver::new_within(&mut budget).unwrap_err(), Stopped::Cancelled);
/// ```
pub struct Budget<'a> {
    pub(crate) progress: SearchProgress,
    node_limit: u64,
    cancel_flag: Option<&'a AtomicBool>,
    report: Option<Box<dyn FnMut(SearchProgress) + Send + Sync + 'a>>,
    next_report: u64,
    /// Whether the length in the progress stays as it is, whatever a search tries.
    keeps_length: bool,
    /// Until so many nodes, nothing needs checking.
    next_check: u64,
}

/// How far some work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchProgress {
    pub(crate) length: usize,
    pub(crate) nodes: u64,
}

impl SearchProgress {
    /// The length that the search is trying. A [`Search`](crate::Search) has given all the shorter
    /// solutions, and counts no free `U` turns. An [`OptimalSolver`](crate::solver::OptimalSolver) has
    /// ruled them out. A solver in phases gives the length for one phase.
    pub const fn length(self) -> usize {
        self.length
    }

    /// The work that it has done, as the node limit counts it.
    pub const fn nodes(self) -> u64 {
        self.nodes
    }
}

/// Why a [`Budget`] ended some work early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The work reached the node limit.
    #[error("gave up at the node limit")]
    GaveUp,
    /// The caller's flag was set.
    #[error("cancelled")]
    Cancelled,
}

impl<'a> Budget<'a> {
    /// A budget that never stops the work.
    pub const fn new() -> Self {
        Self {
            progress: SearchProgress {
                length: 0,
                nodes: 0,
            },
            node_limit: u64::MAX,
            cancel_flag: None,
            report: None,
            next_report: NODES_PER_REPORT,
            keeps_length: false,
            next_check: 0,
        }
    }

    /// Gives up once so many nodes have been spent in all.
    #[must_use]
    pub fn with_node_limit(self, node_limit: u64) -> Self {
        Self {
            node_limit,
            next_check: 0,
            ..self
        }
    }

    /// Stops once the flag is true, which any thread may bring about. The flag is read as often as
    /// [progress](Self::with_progress) is reported.
    #[must_use]
    pub fn with_cancel_flag(self, flag: &'a AtomicBool) -> Self {
        Self {
            cancel_flag: Some(flag),
            next_check: 0,
            ..self
        }
    }

    /// Calls `report` during long work, about once in 65,536 nodes.
    #[must_use]
    pub fn with_progress(self, report: impl FnMut(SearchProgress) + Send + Sync + 'a) -> Self {
        Self {
            report: Some(Box::new(report)),
            ..self
        }
    }

    /// How far the work has come.
    pub const fn progress(&self) -> SearchProgress {
        self.progress
    }

    /// The nodes that may still be spent, if there is a limit.
    pub(crate) fn nodes_left(&self) -> Option<u64> {
        (self.node_limit < u64::MAX).then(|| self.node_limit.saturating_sub(self.progress.nodes))
    }

    /// Counts work that is about to be done, unless it is time to stop.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: usize) -> Result<(), Stopped> {
        if self.progress.nodes >= self.next_check {
            self.check()?;
        }
        self.progress.nodes += nodes as u64;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.progress.nodes >= self.next_report {
            self.next_report = self.progress.nodes + NODES_PER_REPORT;
            self.report();
        }
        self.check_flag()?;
        if self.progress.nodes >= self.node_limit {
            return Err(Stopped::GaveUp);
        }
        self.next_check = self.next_report.min(self.node_limit);
        Ok(())
    }

    pub(crate) fn set_length(&mut self, length: usize) {
        if !self.keeps_length {
            self.progress.length = length;
        }
    }

    /// Does work whose searches are only a means, so that their lengths are not reported.
    pub(crate) fn at_length<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.keeps_length = true;
        let result = work(self);
        self.keeps_length = false;
        result
    }

    /// Reports the progress now, as when a length has been ruled out.
    pub(crate) fn report(&mut self) {
        if let Some(report) = &mut self.report {
            report(self.progress);
        }
    }

    pub(crate) fn check_flag(&self) -> Result<(), Stopped> {
        match self.cancel_flag {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(Stopped::Cancelled),
            _ => Ok(()),
        }
    }

    /// A budget for a small part of the work, which another thread may do. It has the same flag and no
    /// limit, so that a part is not begun again and again. What it spends must then be counted here too.
    pub(crate) fn for_part(&self) -> Self {
        Self {
            cancel_flag: self.cancel_flag,
            ..Self::new()
        }
    }

    /// Gives some work at most `nodes` of this budget. There is no result if it needs more.
    pub(crate) fn attempt<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let whole_limit = self.node_limit;
        self.node_limit = whole_limit.min(self.progress.nodes.saturating_add(nodes));
        self.next_check = 0;
        let result = work(self);
        self.node_limit = whole_limit;
        match result {
            Err(Stopped::GaveUp) if self.progress.nodes < whole_limit => Ok(None),
            result => result.map(Some),
        }
    }
}

/// Does work that nothing can stop.
pub(crate) fn without_limit<T>(work: impl FnOnce(&mut Budget<'_>) -> Result<T, Stopped>) -> T {
    work(&mut Budget::new()).expect("the budget has no limit and no flag")
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("progress", &self.progress)
            .field("node_limit", &self.node_limit)
            .finish_non_exhaustive()
    }
}
