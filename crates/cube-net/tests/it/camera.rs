//! A made-up camera: the colours that it would measure on a cube, under some disturbance.

use cube_net::{CubeN, Side};
use rand::Rng;
use rand::rngs::ChaCha8Rng;

pub(crate) type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Disturbance {
    Noise,
    /// Each face has light of its own strength and tint.
    Light,
    Cast,
    Glare,
    Logo,
    All,
}

impl Disturbance {
    pub(crate) const EACH: [Self; 6] = [
        Self::Noise,
        Self::Light,
        Self::Cast,
        Self::Glare,
        Self::Logo,
        Self::All,
    ];
}

/// The usual colours, dull ones whose red and orange are close, and an unusual scheme.
const SCHEMES: [[Rgb; 6]; 3] = [
    [
        [235, 235, 230],
        [180, 25, 35],
        [25, 155, 75],
        [235, 215, 35],
        [235, 105, 25],
        [25, 65, 175],
    ],
    [
        [200, 205, 215],
        [150, 35, 35],
        [40, 115, 70],
        [185, 170, 55],
        [195, 75, 35],
        [35, 55, 125],
    ],
    [
        [45, 45, 50],
        [235, 120, 180],
        [60, 190, 190],
        [240, 225, 120],
        [130, 60, 170],
        [120, 200, 60],
    ],
];

pub(crate) fn below(rng: &mut ChaCha8Rng, len: usize) -> usize {
    rng.next_u32() as usize % len
}

fn between(rng: &mut ChaCha8Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * below(rng, 1000) as f32 / 1000.0
}

pub(crate) fn scrambled(size: usize, rng: &mut ChaCha8Rng) -> CubeN {
    let mut turn = || {
        format!(
            "{}{}",
            1 + below(rng, size / 2),
            ["U", "R", "F", "D", "L", "B"][below(rng, 6)]
        )
    };
    let moves: Vec<String> = (0..40 * size).map(|_| turn()).collect();
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&moves.join(" ").parse().unwrap()).unwrap();
    cube
}

/// The colour of each letter of a facelet string.
pub(crate) fn photograph(
    facelets: &[u8],
    disturbance: Disturbance,
    rng: &mut ChaCha8Rng,
) -> Vec<Rgb> {
    let has = |kind| disturbance == kind || disturbance == Disturbance::All;
    let (area, mut scheme) = (facelets.len() / 6, SCHEMES[below(rng, SCHEMES.len())]);
    scheme.rotate_left(below(rng, 6));
    let mut tint = |strength: f32| [0; 3].map(|_| between(rng, 1.0 - strength, 1.0));
    let cast = tint(if has(Disturbance::Cast) { 0.35 } else { 0.0 });
    let tints = Side::ALL.map(|_| tint(if has(Disturbance::Light) { 0.1 } else { 0.0 }));
    let lights = Side::ALL.map(|_| {
        if has(Disturbance::Light) {
            between(rng, 0.55, 1.1)
        } else {
            1.0
        }
    });
    let mut samples = Vec::new();
    for (facelet, letter) in facelets.iter().enumerate() {
        let color = scheme[b"URFDLB".iter().position(|face| face == letter).unwrap()];
        let light = lights[facelet / area] * between(rng, 0.92, 1.08);
        samples.push([0, 1, 2].map(|channel| {
            let lit =
                f32::from(color[channel]) * light * cast[channel] * tints[facelet / area][channel];
            (lit + between(rng, -5.0, 5.0) + between(rng, -5.0, 5.0)) as u8
        }));
    }
    for _ in 0..if has(Disturbance::Glare) {
        1 + samples.len() / 50
    } else {
        0
    } {
        let (at, part) = (below(rng, samples.len()), between(rng, 0.3, 1.1));
        samples[at] =
            samples[at].map(|value| (f32::from(value) + part * f32::from(255 - value)) as u8);
    }
    let size = area.isqrt();
    if has(Disturbance::Logo) && size > 2 {
        samples[below(rng, 6) * area + size / 2 * (size + 1)] =
            [0; 3].map(|_| rng.next_u32() as u8);
    }
    samples
}

/// The stickers at which a reading differs from the truth, whatever it calls the six colours.
pub(crate) fn misread(truth: &[u8], reading: &[u8]) -> Vec<usize> {
    let agreeing = |pair| {
        truth
            .iter()
            .zip(reading)
            .filter(|&both| both == pair)
            .count()
    };
    let names = b"URFDLB".each_ref().map(|own| {
        (
            own,
            b"URFDLB"
                .iter()
                .max_by_key(|&name| agreeing((own, name)))
                .unwrap(),
        )
    });
    (0..truth.len())
        .filter(|&at| !names.contains(&(&truth[at], &reading[at])))
        .collect()
}

/// In clear and even colours.
pub(crate) fn painted(facelets: &[u8]) -> Vec<Rgb> {
    let colors = [
        [240, 240, 235],
        [170, 20, 30],
        [20, 150, 70],
        [240, 220, 40],
        [240, 120, 20],
        [20, 60, 170],
    ];
    facelets
        .iter()
        .map(|letter| colors[b"URFDLB".iter().position(|face| face == letter).unwrap()])
        .collect()
}
