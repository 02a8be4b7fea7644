//! Matrices of costs, where a product takes the least of sums.

mod lane;
mod matrix;
mod powers;
mod vector;

pub(crate) use lane::Lane;
pub(crate) use matrix::Matrix;
pub(crate) use powers::Powers;
pub(crate) use vector::InstructionSet;
