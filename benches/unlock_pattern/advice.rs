//! Rating a pattern and offering a strong one, with no study.

use std::hint::black_box;

use benches::Run;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use unlock_pattern::{Lock, Model, Rating};

pub(crate) fn ratings(run: &mut Run) {
    for side in [3, 8] {
        let lock = Lock::new(side, side).unwrap();
        let time = run.time("model without a study", &lock.to_string(), || {
            Model::without_study(black_box(lock))
        });
        run.note_time(
            &format!("building the model without a study on {lock}"),
            time,
            1,
        );

        // A likely pattern's chance is followed to its end.
        let model = Model::without_study(lock);
        let likely = Vec::from_iter(model.guesses().take(20_000).step_by(20));
        let time = run.time("rating", &lock.to_string(), || {
            let ratings = black_box(&likely)
                .iter()
                .map(|pattern| pattern.strength().rating());
            assert!(ratings.filter(|&rating| rating == Rating::Strong).count() > 0);
        });
        run.note_time(
            &format!("a rating and the meters on {lock}"),
            time,
            likely.len(),
        );

        // A scribble is compared with the figures once for each of its turns.
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut dots = Vec::from_iter(0..lock.dot_count());
        let scribbles = Vec::from_iter((0..1_000).map(|_| {
            dots.shuffle(&mut rng);
            lock.trace(dots.iter().copied().take(9)).unwrap()
        }));
        let time = run.time("rating", &format!("scribbles on {lock}"), || {
            for scribble in black_box(&scribbles) {
                black_box(scribble.strength());
            }
        });
        run.note_time(
            &format!("the same for a scribble on {lock}"),
            time,
            scribbles.len(),
        );

        let weak = Vec::from_iter(model.guesses().take(1_000).step_by(10));
        let time = run.time("offer", &lock.to_string(), || {
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            for pattern in black_box(&weak) {
                assert!(black_box(pattern.suggest_strong(&mut rng)).is_some());
            }
        });
        run.note_time(&format!("a strong offer on {lock}"), time, weak.len());
    }
}
