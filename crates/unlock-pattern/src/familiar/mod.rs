//! The patterns that people choose for their looks: letters and other figures on any lock, and the
//! published favourites.

mod figures;
mod frame;
mod likeness;
mod listing;
mod well_known;
