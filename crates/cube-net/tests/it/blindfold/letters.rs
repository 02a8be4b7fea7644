//! Speffz, and letters of one's own.

use cube_net::blindfold::{BlindMethod, Coach, Letters, LettersError};
use cube_net::state::OrbitKind;
use cube_net::{CubeN, Cycle};

use super::{POCHMANNS_SCRAMBLE, sticker, turned};

/// The letter of a sticker, as the first target of a cube with one 3-cycle.
fn letter_of(size: usize, [buffer, target, third]: [&str; 3]) -> String {
    let cycle = Cycle::new([buffer, target, third].map(sticker), 0).unwrap();
    let cube = CubeN::from_cycles(size, &[cycle].into_iter().collect()).unwrap();
    let coach = Coach::default().with_buffer(sticker(buffer)).unwrap();
    let memo = coach
        .with_break_order(&[sticker(target)])
        .unwrap()
        .memo(cube)
        .unwrap();
    let mut targets = memo.orbits().iter().flat_map(|orbit| orbit.targets());
    targets
        .find(|it| it.sticker() == sticker(target))
        .unwrap()
        .letter()
        .into()
}

#[test]
fn each_sticker_has_its_letter_of_speffz() {
    let corners = "UBL UBR UFR UFL LUB LUF LDF LDB FUL FUR FDR FDL RUF RUB RDB RDF BUR BUL BDL BDR DFL DFR DBR DBL";
    let edges = "UB UR UF UL LU LF LD LB FU FR FD FL RU RB RD RF BU BL BD BR DF DR DB DL";
    for names in [corners, edges] {
        let names = Vec::from_iter(names.split(' '));
        for (name, letter) in names.iter().zip('A'..) {
            let is_other = |other: &&&str| sticker(other).stickers().all(|it| it != sticker(name));
            let mut others = names[..4].iter().filter(is_other);
            let cycle = [*others.next().unwrap(), name, others.next().unwrap()];
            assert_eq!(letter_of(3, cycle), letter.to_string(), "{name}");
        }
    }
    for (size, cycle, letter) in [
        (4, ["UFr", "UBl", "DBr"], "A"),
        (4, ["UFr", "FDr", "DBr"], "K"),
        (4, ["DFr", "UBr", "FUr"], "A"),
        (4, ["DFr", "FUr", "UBr"], "I"),
        (6, ["UF3r", "RU3f", "DB3r"], "M"),
        (4, ["Ufr", "Ldf", "Dbl"], "G"),
        (5, ["Uf", "Br", "Dl"], "T"),
        (6, ["Uf3r", "Fu3l", "Db3r"], "I"),
        (6, ["Ur3f", "Fl3u", "Dr3b"], "I"),
    ] {
        assert_eq!(letter_of(size, cycle), letter, "{cycle:?}");
    }
}

#[test]
fn letters_are_any_text() {
    let words = Letters::new((1..=24).map(|number| format!("字{number}"))).unwrap();
    let coach = Coach::new(BlindMethod::M2).with_letters(OrbitKind::Corners, words);
    let memo = coach.memo(turned(3, POCHMANNS_SCRAMBLE)).unwrap();
    assert_eq!(memo.corners().letters(), "字2 字12 字22 字19 字9 字15");
    assert_eq!(memo.corners().to_string(), "字2-字12 字22-字19 字9-字15");
    assert_eq!(memo.edges().letters(), "JDNCGMAVWL");
}

#[test]
fn letters_read_as_people_type_them() {
    for text in [
        "ABCDEFGHIJKLMNOPQRSTUVWX",
        "\u{feff}ABCD EFGH\r\nIJKL\tMNOP QRST UVWX\n",
        "A,B,C,D, E,F,G,H, I,J,K,L, M,N,O,P, Q,R,S,T, U,V,W,X",
        &Letters::SPEFFZ.to_string(),
    ] {
        assert_eq!(text.parse(), Ok(Letters::SPEFFZ), "{text}");
    }
}

#[test]
fn wrong_letters_are_refused() {
    let read = |text: &str| text.parse::<Letters>().unwrap_err();
    assert_eq!(read(""), LettersError::WrongCount { found: 0 });
    // Its 24 characters must not pass for 24 letters.
    assert_eq!(
        read("AB C D E F G H I J K L M N O P Q R S T U V W X"),
        LettersError::WrongCount { found: 23 }
    );
    assert_eq!(
        read("ABCDEFGHIJKLMNOPQRSTUVWB").to_string(),
        "letters 2 and 24 are both \"B\""
    );
    for bad in ["", "A A", "A\nR", "\u{1b}"] {
        let letters = Letters::new(Letters::SPEFFZ.iter().take(23).chain([bad]));
        assert_eq!(letters, Err(LettersError::Unprintable { position: 23 }));
    }
}

#[test]
fn a_list_s_punctuation_is_no_part_of_its_letters() {
    let all = Vec::from_iter(Letters::SPEFFZ.iter());
    let spaced = all.join(" ");
    for text in [
        format!("“{spaced}”"),
        format!("‘{spaced}’"),
        format!("\u{200e}{spaced}."),
        format!("{all:?}"),
        format!("['{}']", all.join("', '")),
        all.join("; "),
    ] {
        assert_eq!(text.parse(), Ok(Letters::SPEFFZ), "{text}");
    }
    let primed: Letters = format!("{spaced}'").parse().unwrap();
    assert_eq!(primed.iter().last(), Some("X'"));
}

#[test]
fn an_accent_stays_with_its_letter() {
    let letters: Letters = "ABCD EFGH IJKL MNOP QRST UVWU\u{308}".parse().unwrap();
    assert_eq!(letters.iter().last(), Some("U\u{308}"));
    let short = "ABCD EFGH IJKL MNOP QRST VWU\u{308}".parse::<Letters>();
    assert_eq!(short, Err(LettersError::WrongCount { found: 23 }));
}
