//! The crate as its users meet it.

mod animation;
mod api;
mod board;
mod cases;
mod contest;
mod die;
mod frames;
mod games;
mod level_pictures;
mod map;
mod penalties;
mod pictures;
mod playback;
mod replay;
mod rolls;
mod samples;
#[cfg(feature = "serde")]
mod stored;
mod strip;
mod support;
