//! A list of dots that needs no heap.

use core::fmt;

use crate::lock::Lock;

/// An inline list of dots. The unused slots hold 0, so the derived order puts a prefix first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DotList {
    slots: [u8; Lock::MAX_DOTS],
    len: u8,
}

impl DotList {
    pub(crate) const EMPTY: Self = Self {
        slots: [0; Lock::MAX_DOTS],
        len: 0,
    };

    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub(crate) const fn as_slice(&self) -> &[u8] {
        self.slots.split_at(self.len()).0
    }

    #[inline]
    pub(crate) fn last(&self) -> Option<u8> {
        self.slots.get(self.len().wrapping_sub(1)).copied()
    }

    #[inline]
    pub(crate) const fn push(&mut self, dot: u8) {
        self.slots[self.len()] = dot;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        Some(core::mem::take(&mut self.slots[self.len()]))
    }
}

impl fmt::Debug for DotList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
