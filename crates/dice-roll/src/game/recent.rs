//! Finds the key of a node's parent, so that a move which undoes the last one needs no lookup.

use alloc::collections::VecDeque;

use super::positions::Key;

/// The keys of the latest nodes. While all moves cost the same, parents are asked for in order, so only
/// the nodes of about one cost are kept.
#[derive(Default)]
pub(super) struct RecentKeys {
    keys: VecDeque<Key>,
    /// The node of the first key.
    first: usize,
}

impl RecentKeys {
    /// Notes a node's key, and gives its parent's if that is still known. Nodes must come in order.
    #[inline(always)]
    pub(super) fn add(&mut self, node: usize, key: Key, parent: usize) -> Option<Key> {
        if self.keys.is_empty() {
            self.first = node;
        }
        self.keys.push_back(key);
        self.keys.drain(..parent.checked_sub(self.first)?);
        self.first = parent;
        self.keys.front().copied()
    }

    /// What it will hold once it has doubled.
    pub(super) fn bytes(&self) -> usize {
        self.keys.capacity().max(2 * self.keys.len()) * size_of::<Key>()
    }
}
