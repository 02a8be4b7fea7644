//! Searches for a goal.

use std::cell::OnceCell;

use clap::{Args, value_parser};
use cube_net::search::Goal2;
use cube_net::{Alg, Cube, Goal, MoveSet, NamedGoal, Search, SearchBuilder, SearchError, Side};
use serde_json::json;

use crate::console::{self, Failure};
use crate::flags::{Flags, Need};
use crate::output::Record;
use crate::progress;
use crate::solve::{self, SOLVER};
use crate::state::State;

/// The most face turns that a search for the whole cube finds under its default limit.
const WITHIN_REACH: u8 = 14;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("search").multiple(true))]
pub(crate) struct SearchFlags {
    /// A shortest way to this goal. On the 3×3×3: cross, xcross, eoline, first-block, f2l, oll, htr, solved and
    /// more, or a sum with pieces, such as cross+DFR+FR. On the 2×2×2: first-face or first-layer
    #[arg(long, group = "search")]
    goal: Option<String>,

    /// Use only these moves, such as "<R, U>"; with no --goal, to solve the cube [default: face turns]
    #[arg(
        long = "moves",
        alias = "move-set",
        value_name = "SET",
        group = "search"
    )]
    move_set: Option<String>,

    /// Count no U turn at the start or the end
    #[arg(long, requires = "search")]
    free_auf: bool,
}

impl SearchFlags {
    /// The goal, if it is one of the 2×2×2's.
    pub(crate) fn goal_of_size_2(&self) -> Result<Option<Goal2>, Failure> {
        match self.goal.as_ref().and_then(|text| text.parse().ok()) {
            Some(goal) if self.move_set.is_some() || self.free_auf => Err(Failure::new(
                format_args!("--moves and --free-auf cannot be used with --goal {goal}"),
            )),
            goal => Ok(goal),
        }
    }
}

#[derive(Args)]
pub(crate) struct SolutionsFlag {
    /// With --goal, --moves or --fewest-moves, find this many, shortest first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) solutions: u32,
}

#[derive(Args)]
pub(crate) struct EachSideFlag {
    /// With --goal or --moves, find the best one with each of the six sides down
    #[arg(long)]
    each_side: bool,
}

pub(crate) struct ForGoal {
    builder: SearchBuilder,
    wanted: Wanted,
    /// Whether the user chose the node limit, so that to reach it is no failure.
    has_own_limit: bool,
    search: OnceCell<Search>,
}

#[derive(Clone, Copy)]
enum Wanted {
    EachSide,
    Shortest { count: u32, max_len: Option<u8> },
}

impl ForGoal {
    pub(crate) fn take(own: SearchFlags, flags: &mut Flags<'_>) -> Result<Self, Failure> {
        let text = own.goal.as_deref().unwrap_or("solved");
        let goal = (text.parse::<Goal>()).map_err(|error| Failure::in_text(text, &error))?;
        let moves = match &own.move_set {
            Some(text) => {
                (text.parse::<MoveSet>()).map_err(|error| Failure::in_text(text, &error))?
            }
            None => MoveSet::FACE_TURNS,
        };
        let max_nodes = solve::take_max_nodes(flags);
        let mut builder = Search::builder(&goal, &moves)
            .with_node_limit(max_nodes.unwrap_or(Search::DEFAULT_NODE_LIMIT));
        if own.free_auf {
            builder = builder.with_free_u_turns();
        }
        let wanted = match flags.choose::<EachSideFlag>(Need::Nothing) {
            Some(_) => Wanted::EachSide,
            None => Wanted::Shortest {
                count: flags.take::<SolutionsFlag>(Need::Nothing).solutions,
                max_len: solve::take_max_length(flags),
            },
        };
        Ok(Self {
            builder,
            wanted,
            has_own_limit: max_nodes.is_some(),
            search: OnceCell::new(),
        })
    }

    pub(crate) fn add_to(&self, record: &mut Record, state: &State<'_>) -> Result<(), Failure> {
        if state.whole.size() == 2 {
            return Err(Failure::new(
                "on size 2, --goal takes first-face or first-layer, and no --moves",
            ));
        }
        let build = || progress::spin("building tables", || self.builder.clone().build());
        let search = self.search.get_or_init(build);
        let by_centers = state.cube()?.named_by_centers();
        let is_short = matches!(
            self.wanted,
            Wanted::Shortest {
                max_len: Some(..=WITHIN_REACH),
                ..
            }
        );
        if !self.has_own_limit && !is_short {
            refuse_far_cube(search, by_centers)?;
        }
        let stopped = match self.wanted {
            Wanted::EachSide => on_each_side(search, by_centers, record),
            Wanted::Shortest { count, max_len } => {
                shortest_first(search, state, count, max_len, record)?
            }
        };
        record.add("gave_up", stopped.is_some(), []);
        match stopped {
            Some(error) if self.has_own_limit => console::remark(error),
            stopped => record.shortfall = stopped.map(|error| Failure::new(advised(&error))),
        }
        Ok(())
    }
}

/// Spares a long search for the whole cube that could only give up.
fn refuse_far_cube(search: &Search, cube: Cube) -> Result<(), Failure> {
    const QUICK_NODES: u64 = 10_000_000;
    if *search.goal() != NamedGoal::Solved.into() || search.move_set() != MoveSet::FACE_TURNS {
        return Ok(());
    }
    let mut quick = search.solutions(cube).with_node_limit(QUICK_NODES);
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

/// Returns the error of a side on which the search gave up.
fn on_each_side(search: &Search, cube: Cube, record: &mut Record) -> Option<SearchError> {
    let found = progress::spin("searching", || search.shortest_on_each_side(cube));
    let (sides, lines): (Vec<_>, Vec<_>) = (Side::ALL.into_iter().zip(&found))
        .map(|(side, found)| match found {
            Ok(found) => {
                let moves = found.moves_with_inspection();
                let line = ("solution", format!("{moves} // on {side}"));
                (json!({"side": side, "solution": moves}), line)
            }
            Err(error) => {
                let reason = advised(error);
                let line = ("none", format!("on {side}, {reason}"));
                (
                    json!({"side": side, "solution": null, "reason": reason}),
                    line,
                )
            }
        })
        .unzip();
    record.add("sides", sides, lines);
    let mut errors = found.into_iter().filter_map(Result::err);
    errors.find(|error| matches!(error, SearchError::GaveUp { .. }))
}

/// Returns the error of a search that gave up after it had found some solutions.
fn shortest_first(
    search: &Search,
    state: &State<'_>,
    count: u32,
    max_len: Option<u8>,
    record: &mut Record,
) -> Result<Option<SearchError>, Failure> {
    // A case is held upright, whatever rotations its algorithm has.
    let scramble = match state.is_case {
        true => Alg::default(),
        false => state.all_moves()?,
    };
    let cube = state.cube()?;
    let mut found = Vec::new();
    let end = progress::spin_with("searching", |spinner| {
        let mut solutions = search
            .solutions_as_held(cube, &scramble)
            .with_max_len(max_len.map_or(usize::MAX, usize::from))
            .with_progress(|at| {
                spinner.set_message(format!("length {}, {} nodes", at.length(), at.nodes()));
            });
        (0..count).try_for_each(|_| solutions.try_next().map(|moves| found.push(moves)))
    });
    let lines = found.iter().map(|moves| ("solution", moves.to_string()));
    record.add("solutions", &found, lines);
    match end {
        Ok(()) | Err(SearchError::NoMoreSolutions) => Ok(None),
        Err(error) if found.is_empty() => Err(Failure::new(advised(&error))),
        Err(error) => Ok(Some(error)),
    }
}

fn advised(error: &SearchError) -> String {
    match error {
        SearchError::GaveUp { .. } => format!("{error}; raise --max-nodes"),
        _ => error.to_string(),
    }
}
