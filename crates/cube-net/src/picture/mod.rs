#![doc = include_str!("page.md")]

// From what to draw, to where it lies, to each format:
//
//   Picture --scene--> Scene --svg--> SVG --sheet--> a page, as SVG or HTML
//      |                 `----png--> PNG
//      `--terminal--> text
//
// An `Animation` gives a `Picture` for each moment, which is a `Solid`.

#[cfg(feature = "animation")]
pub(crate) mod animation;
mod arrow_shapes;
mod arrows;
mod builder;
mod paint;
#[cfg(feature = "png")]
mod png;
mod polygons;
mod scene;
mod sheet;
mod solid;
mod svg;
mod terminal;
mod vec2;
mod view;

#[cfg(feature = "png")]
pub use self::png::PngError;
#[cfg(feature = "animation")]
pub use animation::{Animation, AnimationError};
pub use arrows::Arrows;
pub use builder::Picture;
pub use polygons::Polygon;
pub use sheet::{Figure, Sheet, SheetLayout};
pub use view::View;
