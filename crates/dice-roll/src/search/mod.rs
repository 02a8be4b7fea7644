//! Dijkstra's search, and what runs it on a board.

pub(crate) mod backlog;
mod board;
pub(crate) mod dijkstra;
pub(crate) mod frontier;
pub(crate) mod tiles;
