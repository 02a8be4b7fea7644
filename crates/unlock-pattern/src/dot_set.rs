//! Sets of dots as bit masks: bit `n` is dot `n`.
//!
//! Dot numbers ascend along any straight line, so the dots of a line are in order in its mask.

pub(crate) type DotSet = u64;

#[inline]
pub(crate) const fn only(dot: u8) -> DotSet {
    1 << dot
}

#[inline]
pub(crate) const fn lowest(set: DotSet) -> u8 {
    set.trailing_zeros() as u8
}

/// `set` must not be empty.
#[inline]
pub(crate) const fn highest(set: DotSet) -> u8 {
    set.ilog2() as u8
}

#[inline]
pub(crate) const fn without_lowest(set: DotSet) -> DotSet {
    set & set.wrapping_sub(1)
}

/// The members, ascending.
#[inline]
pub(crate) fn members(mut set: DotSet) -> impl Iterator<Item = u8> + Clone {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set));
        set = without_lowest(set);
        member
    })
}
