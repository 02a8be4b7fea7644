//! The flags that name some of the cube's colours, which several jobs share.

use clap::Args;
use cube_net::{Orientation, Side};

use crate::console::Failure;
use crate::input::Start;

#[derive(Args, Default)]
pub(crate) struct FirstColorFlag {
    /// With --teach or a 2×2×2's --goal, put this colour at the bottom, by its name or its letter [default: the best,
    /// or white for a beginner]
    #[arg(long, value_name = "COLOR")]
    first_color: Option<String>,
}

impl FirstColorFlag {
    pub(crate) fn side(&self, start: &Start) -> Result<Option<Side>, Failure> {
        let side_of = |color| side_of(start, color, "--first-color");
        self.first_color.as_deref().map(side_of).transpose()
    }
}

#[derive(Args)]
pub(crate) struct HoldFlag {
    /// With --memo, or to --analyze a smart cube's solve, the colours that you solve with on top and in front:
    /// "yellow,orange" [default: those of --scheme]
    #[arg(long, value_name = "COLORS")]
    hold: Option<String>,
}

impl HoldFlag {
    pub(crate) fn orientation(&self, start: &Start) -> Result<Option<Orientation>, Failure> {
        let Some(text) = &self.hold else {
            return Ok(None);
        };
        // A colour's own name may have a space.
        let names = match text.contains(',') {
            true => Vec::from_iter(text.split(',')),
            false => Vec::from_iter(text.split_whitespace()),
        };
        let [top, front] = names[..] else {
            return Err(Failure::new(
                "--hold is two colours, the top's and the front's: yellow,orange",
            ));
        };
        let side_of = |color| side_of(start, color, "each colour of --hold");
        match Orientation::new(side_of(top)?, side_of(front)?) {
            None => Err(Failure::new(format_args!(
                "--hold: {top} and {front} are not neighbours"
            ))),
            hold => Ok(hold),
        }
    }
}

fn side_of(start: &Start, color: &str, flag: &str) -> Result<Side, Failure> {
    start.scheme.side_of(color).ok_or_else(|| {
        let colors = Side::ALL.map(|side| start.scheme.color(side).name());
        Failure::new(format_args!(
            "{flag} is one of the cube's colours: {}; not {color:?}",
            colors.join(", ")
        ))
    })
}
