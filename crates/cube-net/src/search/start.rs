//! The positions from which a search sets out.

use alloc::vec::Vec;

use grid_geom::Orientation;

use super::error::SearchError;
use super::position::Position;
use super::space::Space;
use crate::cubes::cube::Cube;
use crate::notation::Move;

/// A cube, seen one way and after one free turn.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) position: Position,
    /// A solution from here, rotated so, solves the cube for the goal rotated so.
    pub(super) rotation: Orientation,
    pub(super) free_turn: Option<Move>,
}

/// The distinct starts from which the goal may be reached, or why there is none.
pub(super) fn starts(
    space: &Space,
    cubes: &[Cube],
    rotations: &[Orientation],
) -> Result<Vec<Start>, SearchError> {
    let starts = viable_starts(space, cubes, rotations);
    if !starts.is_empty() {
        return Ok(starts);
    }
    let renamed = cubes[0].named_by_centers();
    if !cubes.contains(&renamed) && !viable_starts(space, &[renamed], rotations).is_empty() {
        Err(SearchError::CentersMoved)
    } else {
        Err(SearchError::Unreachable)
    }
}

fn viable_starts(space: &Space, cubes: &[Cube], rotations: &[Orientation]) -> Vec<Start> {
    let mut starts: Vec<Start> = Vec::new();
    let views = cubes
        .iter()
        .flat_map(|&cube| rotations.iter().map(move |&rotation| (cube, rotation)));
    for (cube, rotation) in views {
        // Conjugating the cube has the effect of rotating the goal and the moves.
        let seen = cube.rotated_scramble(rotation.inverse());
        for &free_turn in &space.free_turns {
            let position = space.position_of(seen, free_turn);
            let is_new = starts.iter().all(|start| start.position != position);
            if is_new && (space.surely_solves(cube) || space.may_reach_end(&position)) {
                starts.push(Start {
                    position,
                    rotation,
                    free_turn,
                });
            }
        }
    }
    starts
}
