//! Renders each SVG with resvg, decodes each PNG, and looks at the pixels.

#[path = "../../../../cube-net/tests/it/pictures/samples.rs"]
mod samples;

use cube_net::{Arrows, CubeN, Mask, Net, Picture, PngError, Scheme, Side, View};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use samples::{VIEWS, cube, scrambled};

const GREY: [u8; 3] = [0x78; 3];

fn rendered(picture: &Picture<'_>, scale: f32) -> Pixmap {
    let tree = Tree::from_str(&picture.to_svg(), &Options::default()).unwrap();
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|length| (length * scale).ceil() as u32);
    let mut pixmap = Pixmap::new(width, height).unwrap();
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap
}

fn decoded(picture: &Picture<'_>, sticker_pixels: u32) -> Pixmap {
    Pixmap::decode_png(&picture.to_png(sticker_pixels).unwrap()).unwrap()
}

fn color_at(pixmap: &Pixmap, (x, y): (f64, f64)) -> [u8; 3] {
    let pixel = pixmap.pixel(x as u32, y as u32).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// Where a view should have a sticker's middle, counted in stickers from the picture's middle. This
/// goes by the sticker's place in space, and not by the library's panels.
fn expected_middle(
    view: View,
    size: usize,
    face: Side,
    row: usize,
    column: usize,
) -> Option<(f64, f64)> {
    let half = size as f64 / 2.0;
    let (across, down) = (column as f64 + 0.5 - half, row as f64 + 0.5 - half);
    let (out, block) = (
        half + 0.3,
        size as f64 + 0.25 + (size.saturating_sub(2) / 2) as f64 / 8.0,
    );
    let ((right, up, front), (block_x, block_y)) = match face {
        Side::Up => ((across, half, down), (-0.5, -1.0)),
        Side::Left => ((-half, -down, across), (-1.5, 0.0)),
        Side::Front => ((across, -down, half), (-0.5, 0.0)),
        Side::Right => ((half, -down, -across), (0.5, 0.0)),
        Side::Back => ((-across, -down, -half), (1.5, 0.0)),
        Side::Down => ((across, -half, -down), (-0.5, 1.0)),
    };
    let flared = |along: f64| {
        if along.abs() == half {
            out.copysign(along)
        } else {
            along
        }
    };
    match view {
        View::Net => Some((block_x * block + across, block_y * block + down)),
        View::Top => (up > half - 1.0).then(|| (flared(right), flared(front))),
        _ => [right, up, front]
            .contains(&half)
            .then_some((0.87 * (right - front), 0.5 * (right + front) - up)),
    }
}

fn assert_stickers(pixmap: &Pixmap, pitch: u32, net: &Net, view: View) {
    let (width, height) = net.picture().with_view(view).svg_size();
    let mut seen = 0;
    for sticker in net.stickers() {
        let Some((x, y)) = expected_middle(
            view,
            net.size(),
            sticker.face(),
            sticker.row(),
            sticker.column(),
        ) else {
            continue;
        };
        let point = (
            (width / 64.0 + x) * f64::from(pitch),
            (height / 64.0 + y) * f64::from(pitch),
        );
        let expected = sticker.color().map_or(GREY, |color| color.rgb());
        assert_eq!(
            color_at(pixmap, point),
            expected,
            "{sticker:?} in {view:?} at {pitch} pixels"
        );
        seen += 1;
    }
    let size = net.size();
    let shown = match view {
        View::Net => 6 * size * size,
        View::Top => size * size + 4 * size,
        _ => 3 * size * size,
    };
    assert_eq!(seen, shown);
}

#[test]
fn each_sticker_has_its_colour_in_the_svg_and_in_the_png() {
    let mut nets = Vec::from([1, 2, 3, 4, 7].map(|size| scrambled(size).to_net()));
    nets.push(scrambled(3).to_net().with_scheme(Scheme::WCA));
    nets.push(
        cube("R U F'")
            .masked(&Mask::F2L)
            .unwrap()
            .to_net()
            .with_scheme(Scheme::COLOR_BLIND),
    );
    for (net, view) in nets.iter().flat_map(|net| VIEWS.map(|view| (net, view))) {
        let picture = net.picture().with_view(view);
        assert_stickers(&rendered(&picture, 1.0), 32, net, view);
        for pitch in [5, 8, 21, 32] {
            assert_stickers(&decoded(&picture, pitch), pitch, net, view);
        }
    }
}

#[test]
fn one_pixel_a_sticker_keeps_every_sticker() {
    let net = scrambled(40).to_net();
    let pixmap = decoded(&net.picture(), 1);
    for side in Side::ALL {
        let rgb = net.scheme().color(side).rgb();
        let pixels = pixmap
            .pixels()
            .iter()
            .filter(|pixel| [pixel.red(), pixel.green(), pixel.blue()] == rgb);
        assert_eq!(pixels.count(), 40 * 40);
    }
}

#[test]
fn stickers_that_fall_between_pixels_keep_their_colours() {
    for (size, view) in [1, 2, 5]
        .into_iter()
        .flat_map(|size| VIEWS.map(|view| (size, view)))
    {
        let net = scrambled(size).to_net();
        for pitch in 8..=24 {
            assert_stickers(
                &decoded(&net.picture().with_view(view), pitch),
                pitch,
                &net,
                view,
            );
        }
    }
}

#[test]
fn the_png_is_the_svg() {
    for view in VIEWS {
        let picture = cube("R2 Uw R' U R' U' R Uw' R2 y' R' U R")
            .case()
            .picture()
            .with_view(view)
            .with_arrows(Arrows::Exact);
        let (svg, png) = (rendered(&picture, 2.0), decoded(&picture, 64));
        assert_eq!((svg.width(), svg.height()), (png.width(), png.height()));
        let furthest = svg
            .data()
            .iter()
            .zip(png.data())
            .map(|(a, b)| a.abs_diff(*b))
            .max();
        // The two may smooth an edge differently, but never by half a pixel.
        assert!(furthest < Some(128), "{view:?}: {furthest:?}");
    }
}

#[test]
fn an_arrow_has_its_head_where_the_piece_goes() {
    let picture = cube("R")
        .picture()
        .with_view(View::Top)
        .with_arrows(Arrows::Exact);
    let pixmap = rendered(&picture, 1.0);
    let without = rendered(&picture.with_arrows(Arrows::None), 1.0);
    let width_at = |y| {
        (0..pixmap.width())
            .filter(|&x| pixmap.pixel(x, y) != without.pixel(x, y))
            .count()
    };
    // From the back right corner to the front right one.
    let middle = pixmap.height() / 2;
    assert!(width_at(middle - 25) > 0);
    assert!(width_at(middle + 25) >= width_at(middle - 25) + 3);
}

#[test]
fn a_png_past_the_limits_is_refused() {
    assert_eq!(cube("").to_png(0), Err(PngError::NoPixels));
    assert_eq!(
        cube("").to_png(1024),
        Err(PngError::TooLarge {
            width: 13_312,
            height: 9_984
        })
    );
    let huge = CubeN::solved(300).unwrap();
    for sticker_pixels in [10, u32::MAX] {
        assert!(matches!(
            huge.to_png(sticker_pixels),
            Err(PngError::TooLarge { .. })
        ));
    }
}
