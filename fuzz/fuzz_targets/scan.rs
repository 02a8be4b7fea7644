//! A list of measured colours reads back from both its forms, and any scan, in any text, gives a real
//! cube or a short refusal.
#![no_main]

use cube_net::state::Scan;
use cube_net::{CubeN, FaceOrder, Side};

fn check_scan(samples: &[[u8; 3]], order: FaceOrder) {
    match Scan::from_rgb(samples, order) {
        Ok(scan) => {
            assert_eq!(
                CubeN::from_facelets(&scan.cube().to_facelets()).as_ref(),
                Ok(scan.cube())
            );
            assert_eq!(
                scan.picture().to_text().matches('.').count(),
                scan.doubtful().len()
            );
            if let Some(&position) = scan.doubtful().first() {
                let mut corrected = Side::ALL
                    .into_iter()
                    .filter_map(|side| scan.with_correction(position, side).ok());
                assert!(corrected.all(|scan| !scan.doubtful().contains(&position)));
            }
        }
        Err(error) => assert!(error.to_string().len() < 300),
    }
    if let Err(error) = CubeN::from_colors(samples, order) {
        assert!(error.to_string().len() < 300);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(order) = text.parse::<FaceOrder>() {
        assert_eq!(order.to_string().parse(), Ok(order));
    }
    match Scan::parse(&text, FaceOrder::Urfdlb) {
        Ok(scan) => assert_eq!(scan.scheme().to_string().parse(), Ok(scan.scheme())),
        Err(error) => assert!(text.get(error.span()).is_some() && error.to_string().len() < 1000),
    }
    match Scan::parse_samples(&text) {
        Ok(samples) => {
            let hex: String = samples
                .iter()
                .map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x} "))
                .collect();
            for text in [hex, format!("{samples:?}")] {
                assert_eq!(Scan::parse_samples(&text).as_ref(), Ok(&samples));
            }
            check_scan(&samples, FaceOrder::Ulfrbd);
        }
        Err(error) => assert!(text.get(error.span()).is_some()),
    }

    // Random text is seldom a scan, so also swap and repaint a real cube's stickers.
    let colors = [
        [240, 240, 235],
        [170, 20, 30],
        [20, 150, 70],
        [240, 220, 40],
        [240, 120, 20],
        [20, 60, 170],
    ];
    let area = (2 + bytes.len() % 4).pow(2);
    let mut samples: Vec<[u8; 3]> = colors.iter().flat_map(|&rgb| vec![rgb; area]).collect();
    for &[at, red, green, blue] in bytes.as_chunks().0 {
        let at = usize::from(at) % (6 * area);
        match red % 2 {
            0 => samples.swap(at, usize::from(green) % (6 * area)),
            _ => samples[at] = [red, green, blue],
        }
    }
    check_scan(&samples, FaceOrder::Urfdlb);
});
