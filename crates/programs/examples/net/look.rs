//! How the cube is drawn, on the terminal and in files.

use clap::{Args, ValueEnum};
use cube_net::{Arrows, Mask, Picture, View};

use crate::console::{self, Failure, Outputs, is_dash};
use crate::files::Files;
use crate::flags::{Flags, Need};
use crate::output::Record;
use crate::state::State;

/// No terminal holds a larger cube, and its escape codes would run to a gigabyte.
const LARGEST_IN_COLOR: usize = 256;

#[derive(Args)]
pub(crate) struct NoNetFlag {
    /// Print everything but the cube
    #[arg(long)]
    pub(crate) no_net: bool,
}

#[derive(Args)]
pub(crate) struct CompactFlag {
    /// Print no spaces between stickers
    #[arg(short, long)]
    compact: bool,
}

#[derive(Args)]
pub(crate) struct MaskFlag {
    /// Grey out all but these stickers of the solved cube: cross, f2l, oll, pll, a sum such as
    /// f2l+oll, one on another side such as cross:U, or a facelet string with "." for each grey one
    #[arg(long)]
    mask: Option<String>,
}

#[derive(Args)]
pub(crate) struct ViewFlag {
    /// Which stickers to show [default: net, or top with --arrows]
    #[arg(long, ignore_case = true)]
    view: Option<ViewName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ViewName {
    Net,
    Top,
    Corner,
    Below,
}

#[derive(Args)]
#[group(multiple = false)]
pub(crate) struct ArrowFlags {
    /// Show where the top layer's pieces belong (3×3×3, top view)
    #[arg(long)]
    arrows: bool,

    /// Like --arrows, but leave out a last turn of the top layer
    #[arg(long)]
    arrows_without_auf: bool,
}

#[derive(Args)]
pub(crate) struct LettersFlag {
    /// Write each colour's letter on the stickers of an SVG
    #[arg(long)]
    letters: bool,
}

pub(crate) struct Look {
    /// Whether any picture is printed or saved.
    pub(crate) has_picture: bool,
    pub(crate) mask: Option<Mask>,
    prints_net: bool,
    is_compact: bool,
    view: View,
    arrows: Arrows,
    has_letters: bool,
}

impl Look {
    /// Takes the flags that go with an animation, which has its own view.
    pub(crate) fn take_for_animation(
        flags: &mut Flags<'_>,
        files: &Files,
    ) -> Result<Self, Failure> {
        let NoNetFlag { no_net } = flags.take(Need::Nothing);
        let has_text = !no_net && !files.paths().any(is_dash);
        let has_picture = !no_net || !files.is_empty();
        let CompactFlag { compact } =
            flags.take_with(Need::Nothing, (has_text, "the cube to be printed"))?;
        let MaskFlag { mask } = flags.take_with(Need::EverySticker, (has_picture, "a picture"))?;
        Ok(Self {
            has_picture,
            mask: mask.as_deref().map(read_mask).transpose()?,
            prints_net: !no_net,
            is_compact: compact,
            view: View::Net,
            arrows: Arrows::None,
            has_letters: false,
        })
    }

    pub(crate) fn take(flags: &mut Flags<'_>, files: &Files) -> Result<Self, Failure> {
        let look = Self::take_for_animation(flags, files)?;
        let picture = (look.has_picture, "a picture");
        let LettersFlag { letters } = flags.take_with(Need::Nothing, files.markup())?;
        let ViewFlag { view } = flags.take_with(Need::Nothing, picture)?;
        let arrows = match flags.take_with(Need::SIZE_3, picture)? {
            ArrowFlags { arrows: true, .. } => Arrows::Exact,
            ArrowFlags {
                arrows_without_auf: true,
                ..
            } => Arrows::WithoutAuf,
            _ => Arrows::None,
        };
        let view = match (view, arrows) {
            (None | Some(ViewName::Net), Arrows::None) => View::Net,
            (None | Some(ViewName::Top), _) => View::Top,
            (Some(ViewName::Corner), Arrows::None) => View::Corner,
            (Some(ViewName::Below), Arrows::None) => View::Below,
            _ => return Err(Failure::new("only --view top has arrows")),
        };
        Ok(Self {
            view,
            arrows,
            has_letters: letters,
            ..look
        })
    }

    /// Turning a huge cube takes minutes, so a PNG that cannot fit is refused first.
    pub(crate) fn check_png(&self, files: &Files, size: usize) -> Result<(), Failure> {
        if let Some(png) = &files.png {
            self.view.png_size(size, png.pixels).map_err(Failure::new)?;
        }
        Ok(())
    }

    pub(crate) fn picture(&self, state: &State<'_>) -> Picture<'static> {
        (state.shown.picture())
            .with_scheme(state.input.start.scheme)
            .with_view(self.view)
            .with_arrows(self.arrows)
            .with_letters(self.has_letters)
            .with_compact_text(self.is_compact)
    }

    /// Whether the net is wanted, and no file has taken standard output.
    pub(crate) fn prints_net(&self, outputs: &Outputs) -> bool {
        self.prints_net && !outputs.takes_stdout()
    }

    /// Adds the cube as text, if it is printed.
    pub(crate) fn add_net(&self, state: &State<'_>, outputs: &Outputs, record: &mut Record) {
        if !self.prints_net(outputs) {
            return;
        }
        let picture = self.picture(state);
        let net = match record.is_json() || state.shown.size() > LARGEST_IN_COLOR {
            true => picture.to_text(),
            false => console::drawing(|| picture.to_ansi(), || picture.to_text()),
        };
        record.set_body("net", &net, || net.clone());
    }
}

pub(crate) fn read_mask(text: &str) -> Result<Mask, Failure> {
    (text.parse::<Mask>()).map_err(|error| Failure::in_text(text, &error))
}
