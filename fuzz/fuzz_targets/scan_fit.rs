//! Any measured colours give a real cube or a short refusal. Fitting them is slow, so reading them is another target.
#![no_main]

use cube_net::state::Scan;
use cube_net::{CubeN, FaceOrder, Side};

fn check_scan(samples: &[[u8; 3]], order: FaceOrder, correction: Side) {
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
            if let Some(&position) = scan.doubtful().first()
                && let Ok(corrected) = scan.with_correction(position, correction)
            {
                assert!(!corrected.doubtful().contains(&position));
            }
        }
        Err(error) => assert!(error.to_string().len() < 300),
    }
    if let Err(error) = CubeN::from_colors(samples, order) {
        assert!(error.to_string().len() < 300);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[size, order, correction], edits)) = bytes.split_first_chunk() else {
        return;
    };
    // Random colours are seldom a scan, so swap and repaint a real cube's stickers.
    let colors = [
        [240, 240, 235],
        [170, 20, 30],
        [20, 150, 70],
        [240, 220, 40],
        [240, 120, 20],
        [20, 60, 170],
    ];
    let area = (2 + usize::from(size) % 4).pow(2);
    let mut samples: Vec<[u8; 3]> = colors.iter().flat_map(|&rgb| vec![rgb; area]).collect();
    for &[at, red, green, blue] in edits.as_chunks().0 {
        let at = usize::from(at) % (6 * area);
        match red % 2 {
            0 => samples.swap(at, usize::from(green) % (6 * area)),
            _ => samples[at] = [red, green, blue],
        }
    }
    let order = FaceOrder::ALL[usize::from(order) % FaceOrder::ALL.len()];
    check_scan(&samples, order, Side::ALL[usize::from(correction) % 6]);
});
