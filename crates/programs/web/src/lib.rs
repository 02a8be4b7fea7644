//! What the page's script calls: a painted cube, and the player that solves it.
#![allow(
    clippy::missing_errors_doc,
    reason = "each error is thrown, with a message to show"
)]

use cube_net::cases::Method2;
use cube_net::picture::Animation;
use cube_net::solver::{Budget, SolverN};
use cube_net::state::{Painting, ParsePaintingError, TextForm};
use cube_net::tutor::{Tutor, Tutor2};
use cube_net::{Cube, Method, Scheme, Side};
use wasm_bindgen::prelude::*;

/// The page offers the sizes of the WCA's events.
const MAX_SIZE: usize = 7;

#[wasm_bindgen]
extern "C" {
    /// From the worker to the page: the share of the work that is done.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f64);
}

/// A cube as far as it is painted. Its faces are counted in the order in which they are painted.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Painted {
    painting: Painting,
    /// What it was read as, if it was pasted.
    form: Option<TextForm>,
}

/// A face, and how to hold the cube for it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Face {
    /// The position of its first sticker.
    pub start: usize,
    /// The hold in words.
    pub holding: String,
    /// The hold as a picture.
    pub svg: String,
}

/// One of the six colours.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Paint {
    /// Its letter.
    pub letter: char,
    /// Its name.
    pub name: String,
    /// Its red, green and blue.
    pub rgb: Vec<u8>,
}

/// Why a painting is no cube.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Flaw {
    /// That, in plain words.
    pub words: String,
    /// The positions of the stickers to mark.
    pub marked: Vec<usize>,
}

#[wasm_bindgen]
impl Painted {
    /// A cube that is still to be painted.
    pub fn blank(size: usize) -> Result<Self, JsError> {
        Self::new(Painting::new(size)?, None)
    }

    /// From its [`letters`](Self::letters) and [`palette`](Self::palette).
    pub fn read(letters: &str, palette: &str) -> Result<Self, JsError> {
        let palette = match palette {
            "" => Scheme::WCA,
            text => text.parse()?,
        };
        Self::new(
            Painting::from_letters(letters, palette).map_err(cause)?,
            None,
        )
    }

    /// From a scramble for this size, or from facelets or a scan of any.
    pub fn pasted(text: &str, size: usize) -> Result<Self, JsError> {
        let (painting, form) = Painting::from_pasted(text, size).map_err(cause)?;
        Self::new(painting, Some(form))
    }

    fn new(painting: Painting, form: Option<TextForm>) -> Result<Self, JsError> {
        match painting.net().size() {
            ..=MAX_SIZE => Ok(Self { painting, form }),
            size => Err(JsError::new(&format!(
                "this page takes sizes up to {MAX_SIZE}, not {size}"
            ))),
        }
    }

    /// What it was read as, if it was pasted.
    pub fn form(&self) -> Option<String> {
        Some(match self.form? {
            TextForm::Scramble => "a scramble, made with white on top and green in front".into(),
            TextForm::Scan(order) => format!("colours, in the order {order}"),
            TextForm::Facelets => "facelets, with white for U and green for F".into(),
            _ => "stickers".into(),
        })
    }

    /// How many stickers wide it is.
    pub fn size(&self) -> usize {
        self.painting.net().size()
    }

    /// Each sticker's letter, or `.` for a blank one.
    pub fn letters(&self) -> String {
        self.painting.to_letters()
    }

    /// Its colours as text, which is empty for the usual ones.
    pub fn palette(&self) -> String {
        let palette = self.painting.net().scheme();
        match palette {
            Scheme::WCA => String::new(),
            _ => palette.to_string(),
        }
    }

    /// Its six colours.
    pub fn paints(&self) -> Vec<Paint> {
        let colors = Side::ALL.map(|side| self.painting.net().scheme().color(side));
        Vec::from(colors.map(|color| Paint {
            letter: color.letter(),
            name: color.name(),
            rgb: color.rgb().into(),
        }))
    }

    /// Its faces, in the order in which to paint them.
    pub fn faces(&self) -> Vec<Face> {
        Vec::from(Painting::FACES.map(|face| Face {
            start: face.index() * self.size().pow(2),
            holding: self.painting.holding(face),
            svg: self.painting.picture(face).to_svg(),
        }))
    }

    /// There is none if it is a real cube.
    pub fn flaw(&self) -> Option<Flaw> {
        let flaw = self.painting.check().err()?;
        Some(Flaw {
            words: flaw.to_string(),
            marked: flaw.positions().into(),
        })
    }

    /// The methods by which its size is taught.
    pub fn methods(&self) -> Vec<String> {
        match self.size() {
            2 => Method2::ALL.iter().map(Method2::to_string).collect(),
            3 => Method::ALL.iter().map(Method::to_string).collect(),
            _ => Vec::new(),
        }
    }

    /// The player of a lesson by one of its methods, or of a short "solution". This takes long, and is for a worker.
    pub fn player(&self, show: &str) -> Result<String, JsError> {
        thread_local!(static SOLVER: SolverN = SolverN::new());
        let (cube, scheme) = self.painting.check()?;
        let animation = match (show, cube.size()) {
            ("solution", size) => {
                let nodes = SolverN::default_nodes(size) as f64;
                let mut budget =
                    Budget::new().with_progress(|done| post_progress(done.nodes() as f64 / nodes));
                let solution = SOLVER.with(|solver| solver.solve_within(&cube, &mut budget))?;
                let player = Animation::new(&cube, &solution)?.with_scheme(scheme);
                match cube.is_solved() {
                    true => player.with_title("This cube is solved already"),
                    false => player,
                }
            }
            (_, 2) => Tutor2::new(show.parse()?)
                .with_scheme(scheme)
                .solve(&cube)?
                .animation(),
            _ => Tutor::new(show.parse()?)
                .with_scheme(scheme)
                .solve(Cube::try_from(&cube)?)
                .animation(),
        };
        Ok(animation.with_letters(true).to_html_element())
    }
}

/// An error without its place in bytes, which would mean nothing to a visitor.
fn cause(error: ParsePaintingError) -> JsError {
    JsError::new(&error.kind().to_string())
}
