//! The order of the passes, which decides how soon a solution comes and what a failure proves.
//!
//! The *level* of a pass is its number of turns outside phase two: those of phase one, and the
//! pre-moves. The lower it is, the more turns are left for phase two, and the likelier they are to
//! be enough. So the search deepens by levels, and tries every variant and every number of
//! pre-moves at one level before it goes on to the next.

use super::ends::Ends;

use super::pass::{Lengths, Pass, Stop};

use super::pruning::Phases;
use super::variant::Variant;
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::Problem;
use crate::engine::move_set::MoveSet;
use crate::notation::Moves;

/// A cube within this many turns of solved gets a shortest solution.
pub(super) const ALWAYS_SHORTEST: usize = 6;

/// The longest solution that is sought. Allowing more turns would not make the search faster.
const MAX_LEN: usize = 22;

/// The longest phase two that is searched at first. A longer one costs more to search than another
/// phase one costs to find, so the longer ones wait until the short ones have failed.
const QUICK_PHASE_TWO: usize = 12;

/// A pass with pre-moves has at least this many turns in phase one. Few cubes have a shorter phase
/// one, so nearly every choice of pre-moves would be wasted.
const MIN_PHASE_ONE: usize = 8;

/// Finds a solution that `ends` allows, or proves that there is none.
pub(super) fn solve(
    phases: &Phases,
    cube: &Cube,
    max_len: u8,
    ends: Ends,
    budget: &mut Budget<'_>,
) -> Result<Option<Moves>, Stopped> {
    let variants = Variant::all(cube, ends);
    let mut pass = Pass::new(phases, ends);
    let mut search_within = |limit, budget: &mut Budget<'_>| {
        for_each_pass(limit, &mut |lengths, with_inverses| {
            let variants = variants.iter();
            let chosen = variants.filter(|variant| with_inverses || !variant.inverted);
            pass.run(chosen, lengths, budget)
        })
    };
    let most_turns = usize::from(max_len).min(MAX_LEN);

    // No variant of a cube is farther from phase one's goal than the cube is from solved. So six
    // look-ups spare nearly every far cube the search for a shortest solution.
    let may_be_near = |variant: &Variant| {
        let phase_one = &phases.phase_one;
        phase_one.may_be_within(
            &phase_one.root(&variant.cube, MoveSet::ALL).state,
            ALWAYS_SHORTEST,
        )
    };
    let mut outcome = Ok(());
    if variants.iter().all(may_be_near) {
        let mut budget = Budget::new();
        outcome = (0..=most_turns.min(ALWAYS_SHORTEST))
            .try_for_each(|limit| search_within(limit, &mut budget));
    }
    if outcome.is_ok() && most_turns > ALWAYS_SHORTEST {
        outcome = search_within(most_turns, budget);
    }
    match outcome {
        Err(Stop::Solved(solution)) => Ok(Some(solution)),
        Err(Stop::Budget(stopped)) => Err(stopped),
        Ok(()) => Ok(None),
    }
}

/// Calls `run` for each pass of a complete search for up to `max_len` turns, with the pass's
/// lengths, and whether it is to search the inverse variants too.
fn for_each_pass(
    max_len: usize,
    run: &mut dyn FnMut(Lengths, bool) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut run_level = |level: usize, max_phase_two| {
        (0..=level.saturating_sub(MIN_PHASE_ONE)).try_for_each(|pre_moves| {
            let lengths = Lengths {
                phase_one: level - pre_moves,
                max_phase_two,
                pre_moves,
            };
            run(lengths, true)
        })
    };
    let last_level = max_len.saturating_sub(1);
    // The lowest level that leaves room for no more than a quick phase two.
    let quick_level = max_len.saturating_sub(QUICK_PHASE_TWO);

    // The levels below it leave room for a long phase two, but at first try only a quick one. The
    // `take` keeps a search for 0 or 1 turns from making its only pass twice.
    for level in (0..=quick_level).take(last_level) {
        run_level(level, QUICK_PHASE_TWO.min(max_len))?;
    }
    // Then every level gets all the room that it leaves. `quick_level` has had that already.
    for level in (0..last_level).filter(|&level| level != quick_level) {
        run_level(level, max_len - level)?;
    }
    // Any solution's last turn is a turn of phase two when its axis is upright. So no solution
    // needs a higher level than this, and the three axes alone are enough to find the rest.
    let lengths = Lengths {
        phase_one: last_level,
        max_phase_two: max_len - last_level,
        pre_moves: 0,
    };
    run(lengths, false)
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::super::variant::MAX_PRE_MOVES;
    use super::*;

    #[test]
    fn the_passes_cover_every_split_of_every_length_and_no_longer_one() {
        for max_len in 0..=MAX_LEN {
            let mut passes = Vec::new();
            let _ = for_each_pass(max_len, &mut |lengths, _| {
                passes.push(lengths);
                Ok(())
            });
            for pass in &passes {
                assert!(pass.phase_one + pass.max_phase_two + pass.pre_moves <= max_len);
                assert!(pass.pre_moves <= MAX_PRE_MOVES);
            }
            for phase_one in 0..max_len.max(1) {
                let covers = |pass: &Lengths| {
                    (pass.phase_one, pass.max_phase_two) == (phase_one, max_len - phase_one)
                };
                assert!(passes.iter().any(covers), "{phase_one} of {max_len}");
            }
        }
    }
}
