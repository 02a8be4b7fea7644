//! Names of faces, pieces and places.

pub(crate) mod characters;
pub(crate) mod facelet;
mod hex;
mod letter;
mod parse;
pub(crate) mod piece;
mod piece_set;
pub(crate) mod place;

pub use facelet::{Facelet, ParseFaceletNameError, ParseFaceletNameErrorKind};
pub(crate) use hex::rgb_of_hex;
pub(crate) use letter::{LETTERS, letter, side_of_letter};
pub use parse::ParseNameError;
pub(crate) use parse::by_name;
pub use piece::{Corner, Edge, Piece, Twist};

pub(crate) use piece_set::PieceSet;
