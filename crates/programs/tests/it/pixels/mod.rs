//! Renders the libraries' SVGs with resvg, and looks at the pixels.

mod cube;
