#![doc = include_str!("page.md")]

mod algorithms;
mod analysis;
#[cfg(feature = "animation")]
mod animation;
mod case;
mod cmll;
mod corner_shape;
mod error;
mod f2l;
mod holding;
mod key;
mod last_layer;
mod method;
mod method2;
mod oll;
#[cfg(feature = "picture")]
pub(crate) mod picture;
mod pll;
mod progress;
#[cfg(feature = "rand")]
mod random;
mod reading;
mod set;
mod set_up;
mod size2;
mod stage;
mod stage_goal;
mod word;

pub use analysis::Analysis;
pub use case::Case;
pub use cmll::Cmll;
pub use corner_shape::CornerShape;
pub use error::{ParseCaseError, ParseCaseErrorKind};
pub use f2l::F2l;
pub use key::CaseKey;
pub use last_layer::Recognition;
pub use method::Method;
pub(crate) use method::Plan;
pub use method2::Method2;
pub use oll::Oll;
pub use pll::Pll;
pub use set::{CaseSet, ListedCase};
pub use size2::{Case2, CaseSet2};
pub use stage::Stage;
pub(crate) use stage_goal::{Anchor, Demand, Look};
