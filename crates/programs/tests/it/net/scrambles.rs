//! Scrambles, and sheets of them.

use std::fs;

use cube_net::{Cube, Moves};
use roxmltree::Document;

use super::{command, cube, feed, printed, printed_by, refusal, scratch};

fn scrambles(arguments: &[&str]) -> Vec<String> {
    let text = printed(&[&["--scramble", "--no-net"], arguments].concat());
    text.lines().map(str::to_owned).collect()
}

#[test]
fn a_seed_fixes_the_scrambles_whatever_their_count() {
    let three = scrambles(&["--seed", "7", "--count", "3"]);
    assert_eq!(three.len(), 3);
    assert_eq!(scrambles(&["--seed", "7"]), three[..1]);
    assert_ne!(scrambles(&["--size", "4"]), scrambles(&["--size", "4"]));
    assert_eq!(scrambles(&["--size", "5"])[0].split(' ').count(), 60);
    assert_eq!(scrambles(&["--size", "2048"]).len(), 1);
}

#[test]
fn each_scramble_stands_over_its_net() {
    let text = printed(&["--scramble", "--count", "2", "--seed", "1"]);
    let blocks: Vec<&str> = text.trim_end().split("\n\n").collect();
    assert_eq!(blocks.len(), 2);
    for (moves, net) in blocks.iter().map(|block| block.split_once('\n').unwrap()) {
        assert_eq!(
            Cube::apply(&moves.parse::<Moves>().unwrap())
                .to_net()
                .to_string(),
            net
        );
    }
}

#[test]
fn each_scramble_gets_its_solution_from_every_solver_with_no_net() {
    let cache = scratch("cache");
    let pll = [
        "--scramble",
        "--no-net",
        "--only",
        "pll",
        "--count",
        "2",
        "--seed",
        "1",
    ];
    let solvers = [
        &["--solve"][..],
        &["--robot"],
        &["--optimal", "--table", "tiny"],
    ];
    for flags in solvers {
        let mut net = command(&[&pll, flags].concat());
        // On macOS, the cache folder goes by `HOME` alone.
        net.env("XDG_CACHE_HOME", &*cache).env("HOME", &*cache);
        let text = String::from_utf8(feed(&mut net, b"").stdout).unwrap();
        let lines = Vec::from_iter(text.lines().filter(|line| !line.starts_with("cost: ")));
        assert_eq!(lines.len(), 4, "{flags:?}: {text}");
        for pair in lines.chunks(2) {
            let solution = pair[1].strip_prefix("solution: ").unwrap();
            assert!(cube(&format!("{} {solution}", pair[0])).is_solved());
        }
    }
    assert!(scrambles(&["--goal", "cross"])[1].starts_with("solution:"));
}

#[test]
fn a_trainer_s_scramble_moves_only_its_pieces() {
    let text = printed(&[
        "--scramble",
        "--only",
        "last-layer",
        "--seed",
        "2",
        "--no-net",
        "--check",
        "f2l",
        "--check",
        "pll",
    ]);
    assert!(
        text.ends_with("\ncheck: f2l is solved\ncheck: pll is not solved\n"),
        "{text}"
    );
}

#[test]
fn a_sheet_has_each_scramble_and_its_picture() {
    let folder = scratch("sheet");
    let mut run = command(&[
        "--scramble",
        "--no-net",
        "--count",
        "3",
        "--title",
        "<Final>",
        "--svg",
        "s.svg",
        "--html",
        "s.html",
    ]);
    run.args(["--png", "s.png"]);
    let text = printed_by(run.current_dir(&folder), b"");

    let [svg, html] =
        ["s.svg", "s.html"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
    let document = Document::parse(&svg).unwrap();
    let lines = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text());
    let words = lines
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ");
    assert!(words.starts_with("<Final> Random states") && !html.contains("<Final>"));
    assert_eq!(text.lines().count(), 3);
    for (number, moves) in (1..).zip(text.lines()) {
        assert!(words.contains(&format!("{number} {moves}")));
        let picture = Cube::apply(&moves.parse::<Moves>().unwrap())
            .picture()
            .with_title(moves);
        assert!(svg.contains(&picture.to_svg()) && html.contains(&picture.to_svg()));
        assert_eq!(
            fs::read(folder.join(format!("s-{number}.png"))).unwrap(),
            picture.to_png(32).unwrap()
        );
    }
}

#[test]
fn scrambles_that_cannot_be_made_are_refused() {
    assert!(
        refusal(&["--scramble", "--count", "99999", "--svg", "-"])
            .contains("a sheet holds at most")
    );
    assert!(refusal(&["--scramble", "--size", "0"]).contains("size"));
    assert!(refusal(&["--scramble", "R U"]).contains("cannot be used with"));
}

#[test]
fn an_event_has_its_own_scramble_in_the_wca_s_colours() {
    assert_eq!(scrambles(&["--event", "222"])[0].split(' ').count(), 11);
    let fewest_moves = &scrambles(&["--event", "333fm"])[0];
    assert!(fewest_moves.starts_with("R' U' F ") && fewest_moves.ends_with(" R' U' F"));

    let text = printed(&["--scramble", "--event", "555"]);
    let (moves, net) = text.split_once('\n').unwrap();
    assert_eq!(net, printed(&["-n5", "--scheme", "wca", moves]));
    assert_eq!(net, printed(&["--event", "555", moves]));
    assert!(refusal(&["--scramble", "--event", "pyram"]).contains("444bf"));
}

#[test]
fn a_sheet_says_how_to_hold_the_cube() {
    for (flags, holding) in [
        (["--event", "666"], "white on top and green in front"),
        (["--size", "6"], "yellow on top and red in front"),
    ] {
        let run = [&["--scramble", "--html", "-"][..], &flags].concat();
        let html = String::from_utf8(feed(&mut command(&run), b"").stdout).unwrap();
        assert!(html.contains(holding) && html.contains("Not for official competitions"));
    }
}

#[test]
fn a_trainer_s_scramble_is_long() {
    let all = scrambles(&["--only", "pll", "--count", "20"]);
    assert!(all.iter().all(|moves| moves.split(' ').count() >= 15));
}

#[test]
fn sizes_2_and_4_get_the_random_states_of_their_events() {
    for (size, event) in [("2", "222"), ("4", "444")] {
        let scramble =
            |flag, value| printed(&["--scramble", "--no-net", "--seed", "1", flag, value]);
        assert_eq!(scramble("--size", size), scramble("--event", event));
    }
}
