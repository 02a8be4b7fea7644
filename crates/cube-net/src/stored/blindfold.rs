//! A blindfold solver's own choices.

use crate::blindfold::{BlindMethod, Letters};

stored_as_text!(BlindMethod, Letters);
