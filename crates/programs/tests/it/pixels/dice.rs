//! What dice-roll's pictures show.

#[path = "../../../../dice-roll/tests/it/samples.rs"]
mod samples;

use dice_roll::{Board, Contest, Frame, Point, Route};
use resvg::usvg::Node;

use super::{pixels, tree};
use crate::support::assert_picture_is_current;
use samples::{PIPS, keys_and_ice, map, slide_and_jump, tokens};

/// Renders a picture, and gives the colour at any place, counted from its last panel's corner.
fn render(svg: &str) -> impl Fn(f32, f32) -> [u8; 3] + use<> {
    let tree = tree(svg);
    let pixels = pixels(&tree);
    let mut corners = tree.root().children().iter().filter_map(|node| match node {
        Node::Group(group) => Some(group.transform()),
        _ => None,
    });
    let corner = corners
        .rfind(|corner| !corner.is_identity())
        .expect("a panel");
    move |x, y| {
        let pixel = pixels
            .pixel((corner.tx + x) as u32, (corner.ty + y) as u32)
            .unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }
}

/// The colour near the south-east corner of a cell, where nothing is written.
fn color_of(svg: &str, column: u32, row: u32) -> [u8; 3] {
    render(svg)(column as f32 * 52.0 + 46.0, row as f32 * 52.0 + 46.0)
}

fn near_route() -> Route {
    "1 2 8 3 1 4  -1 1 0 2".parse::<Contest>().unwrap().route()
}

#[test]
fn each_label_is_rendered_on_its_cell() {
    let svg = near_route().to_svg();
    let color_at = render(&svg);

    let (green, white, orange) = ([0x1a, 0x7f, 0x4b], [0xff; 3], [0xff, 0xb1, 0x3d]);
    let drawn: Vec<_> = tokens(&svg)
        .into_iter()
        .map(|(label, x, y)| {
            (
                label.parse().unwrap(),
                (x / 52.0) as i64 - 2,
                4 - (y / 52.0) as i64,
                color_at(x - 9.0, y),
            )
        })
        .collect();
    assert_eq!(
        drawn,
        [
            (1, -1, 1, green),
            (3, -2, 1, white),
            (2, -2, 2, white),
            (1, -1, 2, white),
            (1, 0, 2, orange)
        ]
    );
}

#[test]
fn a_key_matches_its_door() {
    let svg = map("a.#/Ab~").picture().to_svg();
    assert_eq!(color_of(&svg, 0, 0), color_of(&svg, 0, 1));
    assert_ne!(color_of(&svg, 0, 0), color_of(&svg, 1, 1));
}

#[test]
fn each_kind_of_cell_has_a_tint_of_its_own() {
    let symbols = "OESGabcdfhijklmnpqrtuvwxyz~*<>1";
    let svg = map(symbols).picture().to_svg();
    let color_at = render(&svg);
    let tints = (0..symbols.len()).map(|column| color_at(column as f32 * 52.0 + 46.0, 46.0));
    assert_eq!(
        std::collections::HashSet::<_>::from_iter(tints).len(),
        symbols.len()
    );
}

#[test]
fn a_jump_is_marked() {
    let (map, play) = slide_and_jump();
    let svg = play.picture().with_map(&map).to_svg();
    // The jump takes off from the middle of `o`.
    assert_eq!(render(&svg)(2.5 * 52.0, 1.5 * 52.0), [0xa8, 0x4f, 0xe0]);
}

#[test]
fn a_heat_map_darkens_with_the_cost() {
    let board: Board = "...#.".parse().unwrap();
    let svg = board
        .explore(PIPS, Point::new(1, 1))
        .unwrap()
        .picture()
        .to_svg();
    let light = |column| color_of(&svg, column, 0).map(u32::from).iter().sum::<u32>();
    assert!(light(0) > light(1) && light(1) > light(2));
}

#[test]
fn a_renderer_that_does_not_animate_shows_the_still() {
    let route = near_route();
    let svg = route.picture().to_animated_svg();
    let [moving, still] = [render(&svg), render(&route.to_svg())];
    for (x, y) in (0..156)
        .step_by(13)
        .flat_map(|x| (0..208).step_by(13).map(move |y| (x as f32, y as f32)))
    {
        let (x, y) = (x + 7.0, y + 7.0);
        assert_eq!(moving(x, y), still(x, y), "({x}, {y})");
    }
}

#[test]
fn the_pictures_of_the_maze_are_current() {
    let map = map("S..#..~~~./.#.#.####./.#...#.a../.###A#####/.b#..~~~../###.####B#/....~~.#.G");
    let game = keys_and_ice(&map, PIPS);
    let play = game.solve(|at, _| map[at.point()] == 'G').unwrap();
    let costs = game.explore().unwrap().picture().with_map(&map);
    let picture = play.picture_with(|at, &keys| {
        let is_gone = |cell: char| {
            "ab".find(cell.to_ascii_lowercase())
                .is_some_and(|key| keys >> key & 1 == 1)
        };
        let gone = map.cells().filter(|&(_, &cell)| is_gone(cell));
        Frame::new()
            .with_dice([at])
            .with_cells(gone.map(|(point, _)| (point, '.')))
    });
    let picture = picture.with_map(&map);
    assert_picture_is_current("dice-roll", "maze.svg", &picture.to_svg());
    let rolling = picture.to_animated_svg();
    assert_picture_is_current("dice-roll", "rolling.svg", &rolling);
    assert_picture_is_current("dice-roll", "costs.svg", &costs.to_svg());
}

mod bloxorz {
    include!("../../../../dice-roll/tests/recipes/bloxorz.rs");

    #[test]
    fn the_pictures_of_the_block_are_current() {
        main().unwrap();
        let moving = solve(FIRST_LEVEL).unwrap().to_animated_svg();
        super::assert_picture_is_current("dice-roll", "block.svg", &moving);
    }
}
