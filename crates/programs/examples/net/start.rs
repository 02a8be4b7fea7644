//! The cube before the moves, and its colours.

use cube_net::{Alg, Cube, CubeN, Moves, Net, ParseFaceletsErrorKind, Scheme};

use crate::console::{self, Failure, is_dash};
use crate::input::{Input, rotation_of};
use crate::options::Options;
use crate::scan;

pub(crate) struct Start {
    pub(crate) cube: CubeN,
    pub(crate) scheme: Scheme,
    /// For a search, what the rotations of `--setup` come to.
    pub(crate) rotation: Cube,
    /// The moves that make the cube from a solved one, unless it was given as a state.
    pub(crate) moves: Option<Alg>,
}

impl Start {
    /// The moves that make the cube from a solved one and then turn it by `alg`, if they are known and
    /// few enough to list.
    pub(crate) fn moves_then(&self, alg: &Alg) -> Option<Moves> {
        Moves::try_from(&self.moves.as_ref()?.then(alg).ok()?).ok()
    }

    pub(crate) fn read(options: &Options) -> Result<Self, Failure> {
        let chosen = options
            .look
            .scheme
            .as_deref()
            .map(read_scheme)
            .transpose()?;
        let event = options.scrambles.event;
        // These jobs are about a real cube, and timers scramble it with white on top and green in front.
        let is_real =
            event.is_some() || options.analyze.is_some() || options.teaching.teach.is_some();
        let usual = if is_real {
            Scheme::WCA
        } else {
            Scheme::DEFAULT
        };
        let scheme = chosen.unwrap_or(usual);
        let text = match &options.from_file {
            Some(path) if is_dash(path) && options.moves_are_piped() => {
                return Err(Failure::new(
                    "standard input can hold the moves or the state, not both",
                ));
            }
            Some(path) => Some(console::read_text(path)?),
            None => options.from.clone(),
        };

        let mut rotation = Cube::SOLVED;
        let mut moves = text.is_none().then(Alg::default);
        let (cube, scheme) = match (text, options.face_order) {
            (Some(text), Some(order)) => scan::read(options, &text, order, chosen)?,
            (Some(text), None) => (read_state(&text, scheme)?, scheme),
            (None, _) => {
                let size = event.map(|event| event.size()).or(options.size);
                let mut cube = CubeN::solved(size.unwrap_or(3)).map_err(Failure::new)?;
                if let Some(text) = &options.setup {
                    let setup = Input::parse(text.clone(), options.dialect)?;
                    cube.turn(&setup.alg)
                        .map_err(|error| setup.refusal(&error))?;
                    if options.solving.is_search() && cube.size() == 3 {
                        rotation = rotation_of(&setup.alg)?;
                    }
                    moves = Some(setup.alg);
                }
                (cube, scheme)
            }
        };
        match options.size {
            Some(size) if size != cube.size() => Err(Failure::new(format_args!(
                "--size is {size}, but the starting state has size {}",
                cube.size()
            ))),
            _ => Ok(Self {
                cube,
                scheme,
                rotation,
                moves,
            }),
        }
    }
}

fn read_scheme(text: &str) -> Result<Scheme, Failure> {
    text.parse::<Scheme>()
        .map_err(|error| Failure::at(text, error.span(), error.kind()))
}

/// A net has many lines. So may facelets, but then all their letters are those of faces.
fn read_state(text: &str, scheme: Scheme) -> Result<CubeN, Failure> {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    let mut letters = text.chars().filter(|character| character.is_alphabetic());
    let has_only_faces = letters.all(|letter| "URFDLB".contains(letter.to_ascii_uppercase()));
    let net = Net::parse_with(text, scheme)
        .or_else(|error| Net::parse_with(text, face_letters()).map_err(|_| error));
    match net {
        Ok(net) => CubeN::try_from(&net).map_err(Failure::new),
        Err(_) if is_one_line || has_only_faces => CubeN::from_facelets(text).map_err(|error| {
            let advice = match error.kind() {
                ParseFaceletsErrorKind::UnknownLetter(_) => {
                    "; for colours, name their --face-order"
                }
                _ => "",
            };
            Failure::at(text, error.span(), format_args!("{}{advice}", error.kind()))
        }),
        Err(error) => Err(Failure::at(text, error.span(), error.kind())),
    }
}

/// Other programs print a net in the letters of its facelets, but not in their order.
fn face_letters() -> Scheme {
    "U=#000 R F=#000 D=#000 L=#000 B"
        .parse()
        .expect("these are six colours")
}
