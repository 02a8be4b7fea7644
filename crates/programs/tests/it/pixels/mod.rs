//! Renders the libraries' SVGs with resvg, and looks at the pixels.

mod cube;
mod dice;
mod patterns;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

fn tree(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default()).unwrap()
}

/// Renders a picture at its own size.
fn pixels(tree: &Tree) -> Pixmap {
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(tree, Transform::identity(), &mut pixels.as_mut());
    pixels
}
