//! A scan keeps its own colours and their names.

use cube_net::state::Scan;
use cube_net::tutor::Tutor;
use cube_net::{Color, Cube, Method, Net, Scheme, SchemeError, Side};

use super::{ORDER, each_sticker, mixed};

fn scan(labels: [&str; 6]) -> Scan {
    Scan::parse(&each_sticker(&mixed(3), labels).join(" "), ORDER).unwrap()
}

fn six(text: &str) -> [&str; 6] {
    Vec::from_iter(text.split(',')).try_into().unwrap()
}

fn names(scheme: Scheme) -> String {
    Side::ALL.map(|side| scheme.color(side).name()).join(",")
}

#[test]
fn a_word_or_a_letter_is_its_colour_or_else_stays_as_written() {
    for (labels, expected, letters) in [
        (
            "Yellow,GREEN,red,white,blue,orange",
            "yellow,green,red,white,blue,orange",
            "YGRWBO",
        ),
        (
            "k,r,g,y,o,b",
            "black,red,green,yellow,orange,blue",
            "KRGYOB",
        ),
        (
            "black,pink,green,yellow,purple,blue",
            "black,pink,green,yellow,purple,blue",
            "KIGYPB",
        ),
        ("W,R,G,Y,P,B", "white,red,green,yellow,P,blue", "WRGYPB"),
        (
            "⬜,🟥,🟩,🟨,🟧,🟦",
            "white,red,green,yellow,orange,blue",
            "WRGYOB",
        ),
        (
            "white,red,light blue,yellow,orange,dark blue",
            "white,red,light blue,yellow,orange,dark blue",
            "WRLYOD",
        ),
        (
            "weiß,rot,grün,gelb,orange,blau",
            "weiß,rot,grün,gelb,orange,blau",
            "WRGEOB",
        ),
        ("白,赤,緑,黄,橙,青", "白,赤,緑,黄,橙,青", "ABCDEF"),
        // Blanco is white, and Back is no colour.
        ("B,R,V,A,N,Z", "B,R,V,A,N,Z", "BRVANZ"),
        ("U,R,F,D,L,B", "U,R,F,D,L,B", "URFDLB"),
        ("B,r,g,y,o,b", "B,red,green,yellow,orange,b", "BRGYOA"),
        ("5,4,3,2,1,0", "5,4,3,2,1,0", "URFDLB"),
    ] {
        let scan = scan(six(labels));
        let scheme = scan.scheme();
        assert_eq!((scan.cube(), &*names(scheme)), (&mixed(3), expected));
        assert_eq!(
            String::from_iter(Side::ALL.map(|side| scheme.color(side).letter())),
            letters
        );
        let mut shades = Vec::from(Side::ALL.map(|side| scheme.color(side).rgb()));
        shades.sort_unstable();
        shades.dedup();
        assert_eq!(shades.len(), 6, "{labels}");

        assert_eq!(scheme.to_string().parse(), Ok(scheme));
        let net = scan.cube().to_net().with_scheme(scheme);
        assert_eq!(Net::parse_with(&net.to_string(), scheme), Ok(net));
    }
    assert_eq!(
        scan(six("white,red,green,yellow,orange,blue")).scheme(),
        Scheme::WCA
    );
}

#[test]
fn the_usual_colours_have_their_shades_in_other_languages() {
    for labels in [
        "Weiß,Rot,Grün,Gelb,Orange,Blau",
        "blanco,rojo,verde,amarillo,naranja,azul",
    ] {
        let shades = |scheme: Scheme| Side::ALL.map(|side| scheme.color(side).rgb());
        assert_eq!(shades(scan(six(labels)).scheme()), shades(Scheme::WCA));
    }
}

#[test]
fn measured_colours_have_their_own_names() {
    for (colors, expected) in [
        (
            "ebebe6,b41923,199b4b,ebd723,7828a0,1941af",
            "white,red,green,yellow,purple,blue",
        ),
        (
            "ffffff,ff0000,00ff00,ffff00,800080,0000ff",
            "white,red,green,yellow,purple,blue",
        ),
        (
            "1e1e20,b41923,199b4b,ebd723,eb6919,1941af",
            "black,red,green,yellow,orange,blue",
        ),
        (
            "000000,e0262f,14b257,ffd91a,aa00ff,1c6be8",
            "black,red,green,yellow,purple,blue",
        ),
        (
            "ebebe6,ff69b4,199b4b,ebd723,eb6919,1941af",
            "white,pink,green,yellow,orange,blue",
        ),
        (
            "ffffff,e0262f,14b257,ffd91a,ffc0cb,1c6be8",
            "white,red,green,yellow,pink,blue",
        ),
        (
            "f0f0ee,f5a0b9,a0e1aa,f8ee96,fabe87,96c3f0",
            "white,pink,green,yellow,orange,blue",
        ),
        (
            "2d2d32,eb78b4,3cbebe,f0e178,823caa,78c83c",
            "black,pink,cyan,yellow,purple,green",
        ),
        // The usual colours, in blue light, in a lamp's, and with a blue that is nearly black.
        (
            "8898e8,480828,104060,687058,803040,101870",
            "white,red,green,yellow,orange,blue",
        ),
        (
            "d8a868,a80408,388004,d0a810,e03820,044058",
            "white,red,green,yellow,orange,blue",
        ),
        (
            "fcfce0,d84830,609058,fcfca8,fca060,405458",
            "white,red,green,yellow,orange,blue",
        ),
    ] {
        let scheme = scan(six(colors)).scheme();
        assert_eq!(names(scheme), expected, "{colors}");
        let [red, green, blue] = scheme.color(Side::Left).rgb();
        assert_eq!(format!("{red:02x}{green:02x}{blue:02x}"), six(colors)[4]);
    }
}

#[test]
fn a_scheme_repaints_a_scan_and_never_renames_it() {
    for labels in [
        "yellow,green,red,white,blue,orange",
        "y,g,r,w,b,o",
        "e8d820,189848,b01820,e8e8e0,1840b0,e86818",
    ] {
        let scan = scan(six(labels));
        assert_eq!(scan.repainted_scheme(Scheme::WCA), Ok(Scheme::DEFAULT));
        let safe = scan.repainted_scheme(Scheme::COLOR_BLIND).unwrap();
        assert_eq!(names(safe), names(Scheme::DEFAULT));
        for side in Side::ALL {
            assert_eq!(
                safe.color(side).rgb(),
                Scheme::COLOR_BLIND.color(side).rgb()
            );
        }
    }
    for (labels, paints, expected) in [
        ("black,r,g,y,o,b", "R G Y O B K=#111", "K=#111111(black)"),
        ("X,r,g,y,o,b", "X=#111(ebony) R G Y O B", "X=#111111(ebony)"),
        (
            "Noir,r,g,y,o,b",
            "R G Y O B Z=#111(noir)",
            "N=#111111(Noir)",
        ),
        ("Weiß,r,g,y,o,b", "W=#eee R G Y O B", "W=#eeeeee(Weiß)"),
        ("0,1,2,3,4,5", "wca", "W=#ffffff"),
        ("D,L,F,U,R,B", "wca", "Y=#ffd91a"),
    ] {
        let scheme = scan(six(labels)).repainted_scheme(paints.parse().unwrap());
        assert_eq!(scheme.unwrap().color(Side::Up).to_string(), expected);
    }
    for (labels, paints) in [
        ("k,r,g,y,o,b", "wca"),
        ("biały,r,g,y,o,b", "wca"),
        ("white,r,g,y,o,b", "W=#000(black) R G Y O B"),
    ] {
        let scan = scan(six(labels));
        let color = scan.scheme().color(Side::Up);
        assert_eq!(
            scan.repainted_scheme(paints.parse().unwrap()),
            Err(SchemeError::MissingColor { color })
        );
    }
}

#[test]
fn a_lesson_speaks_of_the_scan_s_colours_and_their_names_stay_text() {
    let scan = scan(six("black,red,green,blue,purple,yellow"));
    let mut colors = Side::ALL.map(|side| scan.scheme().color(side));
    colors[1] = Color::RED.with_name("<b>\"rot\" & so").unwrap();
    let tutor = Tutor::new(Method::Beginner).with_scheme(Scheme::new(colors).unwrap());
    let lesson = tutor.solve(Cube::try_from(scan.cube()).unwrap());
    let text = lesson.to_string();
    assert!(text.contains("Hold black on top and green in front") && text.contains("purple"));
    assert!(
        text.contains("<b>\"rot\" & so") && !text.contains("white") && !text.contains("orange")
    );
    let animation = lesson.animation();
    for markup in [
        animation.to_html(),
        lesson.sheet().to_svg(),
        lesson.sheet().to_html(),
    ] {
        assert!(markup.contains("&lt;b&gt;&quot;rot&quot;") && !markup.contains("\"rot\""));
    }
    assert!(!animation.to_svg().contains("\"rot\""));
}
