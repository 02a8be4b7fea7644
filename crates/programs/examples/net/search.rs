//! Searches for a goal.

use std::sync::OnceLock;

use cube_net::{Cube, Goal, MoveSet, NamedGoal, Piece, Search, SearchError, SearchSolutions, Side};

use crate::console::{self, Failure};
use crate::options::Solving;
use crate::output::Fact;
use crate::progress;
use crate::solve::SOLVER;
use crate::state::State;

/// It is built when it is first asked for, and then kept for every scramble.
static SEARCH: OnceLock<Search> = OnceLock::new();

/// Adds the solutions to `facts`. Returns why some are missing, if a default limit cut them off.
pub(crate) fn solutions(
    wanted: &Solving,
    state: &State,
    facts: &mut Vec<Fact>,
) -> Result<Option<String>, Failure> {
    let search = match SEARCH.get() {
        Some(search) => search,
        None => {
            let built = build(wanted)?;
            SEARCH.get_or_init(|| built)
        }
    };
    let cube = state.as_held()?;
    if wanted.max_nodes.is_none() && wanted.max_length.is_none_or(|len| len > WITHIN_REACH) {
        refuse_far_cube(search, cube)?;
    }
    let stopped = match wanted.each_side {
        true => on_each_side(search, cube.named_by_centers(), facts),
        false => shortest_first(wanted, search, cube, facts)?,
    };
    match stopped {
        Some(error) if wanted.max_nodes.is_some() => {
            console::remark(format_args!("{error}"));
            Ok(None)
        }
        stopped => Ok(stopped.as_ref().map(advised)),
    }
}

/// The most face turns that a search for the whole cube finds under its default limit.
const WITHIN_REACH: u8 = 14;

/// Spares a long search for the whole cube that could only give up.
fn refuse_far_cube(search: &Search, cube: Cube) -> Result<(), Failure> {
    const QUICK_NODES: u64 = 10_000_000;
    if !is_for_whole_cube(search) || search.move_set() != MoveSet::FACE_TURNS {
        return Ok(());
    }
    let mut quick = search
        .solutions(cube.named_by_centers())
        .with_node_limit(QUICK_NODES);
    // Two more turns, since the first and the last may be free.
    let is_near = progress::spin("searching", || {
        quick.next().is_some()
            || SOLVER
                .solve_with_node_limit(cube, WITHIN_REACH + 2, QUICK_NODES)
                .is_ok()
    });
    match is_near {
        true => Ok(()),
        false => Err(Failure::new(
            "this cube looks too far from solved for --goal: use --solve",
        )),
    }
}

fn is_for_whole_cube(search: &Search) -> bool {
    *search.goal() == NamedGoal::Solved.into()
}

/// Returns the error of a side on which the search gave up.
fn on_each_side(search: &Search, cube: Cube, facts: &mut Vec<Fact>) -> Option<SearchError> {
    let found = progress::spin("searching", || search.shortest_on_each_side(cube));
    for (side, found) in Side::ALL.into_iter().zip(&found) {
        facts.push(match found {
            Ok(found) => (
                "solution",
                format!("{} // on {side}", found.moves_with_inspection()),
            ),
            Err(error) => ("none", format!("on {side}, {}", advised(error))),
        });
    }
    let mut errors = found.into_iter().filter_map(Result::err);
    errors.find(|error| matches!(error, SearchError::GaveUp { .. }))
}

/// Returns the error of a search that gave up after it had found some solutions.
fn shortest_first(
    wanted: &Solving,
    search: &Search,
    cube: Cube,
    facts: &mut Vec<Fact>,
) -> Result<Option<SearchError>, Failure> {
    let before = facts.len();
    let end = progress::spin_with("searching", |spinner| {
        let mut solutions = in_the_colors_meant(search, cube)
            .with_max_len(wanted.max_length.map_or(usize::MAX, usize::from))
            .with_progress(|at| {
                spinner.set_message(format!("length {}, {} nodes", at.length(), at.nodes()));
            });
        (0..wanted.solutions.unwrap_or(1)).try_for_each(|_| {
            (solutions.try_next()).map(|moves| facts.push(("solution", moves.to_string())))
        })
    });
    match end {
        Ok(()) | Err(SearchError::NoMoreSolutions) => Ok(None),
        Err(error) if facts.len() == before => Err(Failure::new(advised(&error))),
        Err(error) => Ok(Some(error)),
    }
}

/// Chooses the colours that a goal is about, once slices or wide moves have moved the centres.
///
/// They are those of the cube as it is held, unless one of the goal's own centres has moved: then
/// they are those of the centres as they stand. If the moves cannot reach that, any colours will do.
fn in_the_colors_meant(search: &Search, held: Cube) -> SearchSolutions<'_> {
    let goal = search.goal();
    let is_asked_for = |side| goal.clone().and(Piece::Center(side)) == *goal;
    let has_moved = |side| is_asked_for(side) && held.center_at(side) != side;
    let by_centers = held.named_by_centers();
    let choices = match Side::ALL.into_iter().any(has_moved) {
        true => [by_centers, held],
        false => [held, by_centers],
    };
    let is_reachable = |&cube: &Cube| {
        let first = search.solutions(cube).with_max_len(0).try_next();
        !matches!(
            first,
            Err(SearchError::Unreachable | SearchError::CentersMoved)
        )
    };
    match choices.into_iter().find(is_reachable) {
        Some(cube) if !is_for_whole_cube(search) => search.solutions(cube),
        _ => search.solutions_in_any_colors(held),
    }
}

fn build(wanted: &Solving) -> Result<Search, Failure> {
    let text = wanted.goal.as_deref().unwrap_or("solved");
    let goal = text
        .parse::<Goal>()
        .map_err(|error| Failure::at(text, error.span(), error.kind()))?;
    let moves = match &wanted.move_set {
        Some(text) => text
            .parse::<MoveSet>()
            .map_err(|error| Failure::at(text, error.span(), error.kind()))?,
        None => MoveSet::FACE_TURNS,
    };
    let mut builder = Search::builder(&goal, &moves)
        .with_node_limit(wanted.max_nodes.unwrap_or(Search::DEFAULT_NODE_LIMIT));
    if wanted.free_auf {
        builder = builder.with_free_u_turns();
    }
    Ok(progress::spin("building tables", || builder.build()))
}

fn advised(error: &SearchError) -> String {
    match error {
        SearchError::GaveUp { .. } => format!("{error}; raise --max-nodes"),
        _ => error.to_string(),
    }
}
