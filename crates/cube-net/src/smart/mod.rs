#![doc = include_str!("page.md")]

mod follower;
mod gyroscope;
mod quaternion;
mod restorer;

pub use follower::Follower;
pub use quaternion::nearest_hold;
pub use restorer::{Restorer, restore_slices};
