//! The first face or first layer of a 2×2×2.

use cube_net::Side;
use cube_net::search::{ColorSolution, Goal2, Search2};
use serde_json::json;

use crate::colors::FirstColorFlag;
use crate::console::Failure;
use crate::flags::{Flags, Need};
use crate::output::Record;
use crate::search::{EachSideFlag, SolutionsFlag};
use crate::state::State;

pub(crate) struct FirstStep {
    search: Search2,
    /// How many of the shortest solutions, unless it is the best of each colour.
    count: Option<usize>,
    first_color: FirstColorFlag,
}

impl FirstStep {
    pub(crate) fn take(goal: Goal2, flags: &mut Flags<'_>) -> Self {
        let (count, first_color) = match flags.choose::<EachSideFlag>(Need::Nothing) {
            Some(_) => (None, FirstColorFlag::default()),
            None => (
                Some(flags.take::<SolutionsFlag>(Need::Nothing).solutions as usize),
                flags.take(Need::Nothing),
            ),
        };
        Self {
            search: Search2::new(goal),
            count,
            first_color,
        }
    }

    pub(crate) fn add_to(&self, record: &mut Record, state: &State<'_>) -> Result<(), Failure> {
        let (cube, start) = (&state.whole, &state.input.start);
        if cube.size() != 2 {
            return Err(Failure::new(format_args!(
                "--goal {} is for the 2×2×2: add --size 2",
                self.search.goal()
            )));
        }
        let chosen = self.first_color.side(start)?;
        let mut found = Vec::<ColorSolution>::new();
        for color in Side::ALL
            .into_iter()
            .filter(|&color| chosen.is_none_or(|it| it == color))
        {
            let solutions = self
                .search
                .solutions_in(color, cube)
                .map_err(Failure::new)?;
            found.extend(solutions.take(self.count.unwrap_or(1)));
        }
        if let Some(count) = self.count {
            found.sort_by_cached_key(|found| {
                (found.turns().len(), found.moves_with_inspection().len())
            });
            found.truncate(count);
        }
        let (values, lines): (Vec<_>, Vec<_>) = (found.iter())
            .map(|found| {
                let (moves, color) = (
                    found.moves_with_inspection(),
                    start.scheme.color(found.color()),
                );
                let line = ("solution", format!("{moves} // {}", color.name()));
                (json!({"color": color.name(), "solution": moves}), line)
            })
            .unzip();
        record.add("first_steps", values, lines);
        Ok(())
    }
}
