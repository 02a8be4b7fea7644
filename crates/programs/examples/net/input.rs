//! One cube to work on, read from text: where it starts, and the moves.

use clap::Args;
use cube_net::state::Scan;
use cube_net::{
    Alg, CubeN, Dialect, Event, FaceOrder, Net, ParseFaceletsErrorKind, Scheme, TurnError,
};

use crate::console::Failure;
use crate::flags::{Flags, Need};

#[derive(Args)]
pub(crate) struct SizeFlag {
    /// The cube's size, from 1 to 2048 [default: 3, or that of the starting state]
    #[arg(short = 'n', long, value_name = "N")]
    size: Option<usize>,
}

#[derive(Args)]
pub(crate) struct SchemeFlag {
    /// default, wca, color-blind, or six colours for U R F D L B, as "WRGYOB" or "K=#222(black) R G Y O B".
    /// A scan keeps its own colours' names and sides, and takes only their shades
    /// [default: yellow on top and red in front; with --teach, --analyze, --memo, --event or a 2×2×2's --goal, wca: white on top and green in front]
    #[arg(long)]
    scheme: Option<String>,
}

#[derive(Args)]
pub(crate) struct EventFlag {
    /// Take the cube of this WCA event, white on top and green in front, and with --scramble its kind of
    /// scramble: 222 to 777, 333oh, 333fm, 333bf, 333mbf, 444bf or 555bf
    #[arg(long, value_name = "ID", required = false)]
    event: Event,
}

/// The cube's size and colours, as far as flags say.
pub(crate) struct Puzzle {
    pub(crate) event: Option<Event>,
    /// That of `--size`.
    pub(crate) size: Option<usize>,
    pub(crate) chosen_scheme: Option<Scheme>,
    /// The chosen one, or else the event's or the job's.
    pub(crate) scheme: Scheme,
}

impl Puzzle {
    pub(crate) fn take(flags: &mut Flags<'_>, usual: Scheme) -> Result<Self, Failure> {
        let event = flags.choose(Need::Nothing).map(|EventFlag { event }| event);
        let (size, usual) = match event {
            Some(_) => (None, Scheme::WCA),
            None => (flags.take::<SizeFlag>(Need::Nothing).size, usual),
        };
        let SchemeFlag { scheme } = flags.take(Need::Nothing);
        let parse =
            |text: &str| (text.parse::<Scheme>()).map_err(|error| Failure::in_text(text, &error));
        let chosen_scheme = scheme.as_deref().map(parse).transpose()?;
        Ok(Self {
            event,
            size,
            chosen_scheme,
            scheme: chosen_scheme.unwrap_or(usual),
        })
    }

    pub(crate) fn solved_size(&self) -> usize {
        self.event.map(Event::size).or(self.size).unwrap_or(3)
    }

    pub(crate) fn solved(&self) -> Result<Start, Failure> {
        Ok(Start {
            cube: CubeN::solved(self.solved_size()).map_err(Failure::new)?,
            scheme: self.scheme,
            origin: Origin::Solved,
        })
    }
}

pub(crate) struct Input {
    pub(crate) start: Start,
    pub(crate) moves: WrittenMoves,
}

/// Moves with their text, for a caret under one that the cube lacks.
#[derive(Default)]
pub(crate) struct WrittenMoves {
    pub(crate) text: String,
    pub(crate) alg: Alg,
}

impl WrittenMoves {
    pub(crate) fn parse(text: String, dialect: Dialect) -> Result<Self, Failure> {
        let alg = Alg::parse_in(&text, dialect).map_err(|error| Failure::in_text(&text, &error))?;
        Ok(Self { text, alg })
    }

    pub(crate) fn refusal(&self, error: &TurnError) -> Failure {
        Failure::in_text(&self.text, error)
    }
}

/// The cube before the moves, and its colours.
pub(crate) struct Start {
    pub(crate) cube: CubeN,
    pub(crate) scheme: Scheme,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    /// No start was given.
    Solved,
    Setup(Alg),
    State,
    Scan(Box<Scan>),
}

impl Start {
    pub(crate) fn set_up(mut self, setup: WrittenMoves) -> Result<Self, Failure> {
        (self.cube.turn(&setup.alg)).map_err(|error| setup.refusal(&error))?;
        self.origin = Origin::Setup(setup.alg);
        Ok(self)
    }

    pub(crate) fn of_state(text: &str, scheme: Scheme) -> Result<Self, Failure> {
        Ok(Self {
            cube: read_state(text, scheme)?,
            scheme,
            origin: Origin::State,
        })
    }

    /// The scanned cube with its doubtful stickers hidden, and its colours in the shades of `paints`.
    pub(crate) fn of_scan(
        text: &str,
        order: FaceOrder,
        paints: Option<Scheme>,
    ) -> Result<Self, Failure> {
        let scan = Scan::parse(text, order).map_err(|error| match error.span() {
            span if span == (0..text.len()) => Failure::of(&error),
            _ => Failure::in_text(text, &error),
        })?;
        let scheme =
            paints.map_or_else(|| Ok(scan.scheme()), |paints| scan.repainted_scheme(paints));
        let scheme = scheme.map_err(|error| {
            Failure::new(format_args!(
                "{error}. --scheme can repaint a scan's colours, but not rename them. Its own are \"{}\"",
                scan.scheme()
            ))
        })?;
        Ok(Self {
            cube: scan.masked_cube(),
            scheme,
            origin: Origin::Scan(Box::new(scan)),
        })
    }

    pub(crate) fn is_given(&self) -> bool {
        !matches!(self.origin, Origin::Solved)
    }
}

/// A net has many lines. So may facelets, but then all their letters are those of faces.
fn read_state(text: &str, scheme: Scheme) -> Result<CubeN, Failure> {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    let mut letters = text.chars().filter(|character| character.is_alphabetic());
    let has_only_faces = letters.all(|letter| "URFDLB".contains(letter.to_ascii_uppercase()));
    let net = Net::parse_with(text, scheme)
        .or_else(|error| Net::parse_with(text, face_letters()).map_err(|_| error));
    match net {
        Ok(net) => CubeN::try_from(&net).map_err(|error| Failure::of(&error)),
        Err(_) if is_one_line || has_only_faces => CubeN::from_facelets(text).map_err(|error| {
            let advice = match error.kind() {
                ParseFaceletsErrorKind::UnknownLetter(_) => {
                    "; for colours, name their --face-order"
                }
                _ => "",
            };
            let cause = format!("{}{advice}", error.kind());
            Failure::at(text, error.span(), cause).caused_by(&error)
        }),
        Err(error) => Err(Failure::in_text(text, &error)),
    }
}

/// Other programs print a net in the letters of its facelets, but not in their order.
fn face_letters() -> Scheme {
    "U=#000 R F=#000 D=#000 L=#000 B"
        .parse()
        .expect("these are six colours")
}
