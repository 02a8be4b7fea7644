use anstream::adapter::strip_str;
use cube_net::{Color, Net, Scheme, View};

use super::{VIEWS, cube, scrambled};

#[test]
fn the_text_of_a_net_is_the_net() {
    for size in 1..=5 {
        let net = scrambled(size).to_net().with_scheme(Scheme::WCA);
        assert_eq!(net.picture().to_text(), net.to_string());
        assert_eq!(
            net.picture().with_compact_text(true).to_text(),
            net.compact().to_string()
        );
    }
}

#[test]
fn other_views_keep_each_sticker_by_its_piece() {
    let picture = cube("U2 L' D").picture().with_compact_text(true);
    assert_eq!(
        picture.clone().with_view(View::Top).to_text(),
        " YRR\nGOYYB\nBRYYB\nBRYYB\n WOO"
    );
    assert_eq!(
        picture.with_view(View::Corner).to_text(),
        "OYY\nRYY\nRYY\nWOOBBB\nWRRGGG\nGBBWRR"
    );
}

#[test]
fn colour_adds_only_backgrounds_and_ends_with_each_line() {
    for view in VIEWS {
        let picture = scrambled(4)
            .picture()
            .with_view(view)
            .with_compact_text(true);
        let ansi = picture.to_ansi();
        assert_eq!(strip_str(&ansi).to_string(), picture.to_text());
        assert!(ansi.lines().all(|line| line.ends_with("\x1b[0m")));
    }
}

#[test]
fn a_coloured_net_has_each_colour_under_its_letter_and_reads_back() {
    let net = scrambled(3).to_net();
    let ansi = net.picture().to_ansi();
    for color in net.stickers().filter_map(|sticker| sticker.color()) {
        let [red, green, blue] = if color == Color::WHITE {
            [0xe8; 3]
        } else {
            color.rgb()
        };
        let cell = format!("\x1b[48;2;{red};{green};{blue}m {} ", color.letter());
        assert_eq!(ansi.matches(&cell).count(), 9);
    }
    assert_eq!(strip_str(&ansi).to_string().parse::<Net>(), Ok(net));
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let picture = cube("").picture().with_title("a\x1b[2J\r\n\u{9b}b");
    for text in [picture.to_text(), picture.to_ansi()] {
        assert_eq!(text.lines().next(), Some("a [2J   b"));
    }
}
