//! The calls that programs outside the repository are written against.

use std::error::Error;

type Outcome = Result<(), Box<dyn Error + Send + Sync + 'static>>;

#[test]
fn the_main_job() -> Outcome {
    use unlock_pattern::{Pattern, Shape};

    let shape: Shape = "{(0,2),(2,4),(4,7)}".parse()?;
    let ways: Vec<String> = shape
        .patterns()
        .map(|pattern| pattern.to_string())
        .collect();
    assert_eq!(ways, ["01247", "10247", "74210"]);
    assert_eq!("74210".parse::<Pattern>()?.shape(), shape);
    Ok(())
}

#[test]
fn locks() -> Outcome {
    use unlock_pattern::{Lock, Rule};

    let lock = Lock::new(4, 4)?;
    let shape = lock.shape([(0, 3), (3, 7)])?;
    assert_eq!(
        shape.patterns().next(),
        Some(lock.pattern([0, 1, 2, 3, 7])?)
    );
    assert_eq!(lock.trace([0, 3, 7])?.to_string(), "0.1.2.3.7");
    assert_eq!(
        lock.parse_pattern("0.1.2.3.7")?.shape(),
        lock.parse_shape("0-3 3-7")?
    );
    assert_eq!(lock.count()?, 4_350_069_823_024u128);
    assert_eq!(
        Lock::new(3, 5)?.with_rule(Rule::LineageOs).count()?,
        324_418_162_948
    );

    let strength = Lock::ANDROID.pattern([0, 1, 2, 5])?.strength();
    let scores: (u32, f64, f64) = (strength.andriotis(), strength.sun(), strength.song());
    assert_eq!(format!("{scores:.6?}"), "(0, 6.339850, 0.188667)");
    Ok(())
}

#[test]
fn pictures() -> Outcome {
    use unlock_pattern::Pattern;

    let svg: String = "01247".parse::<Pattern>()?.to_svg();
    assert!(svg.contains("<title>Unlock pattern 01247</title>"));
    Ok(())
}

#[test]
#[allow(clippy::clone_on_copy, reason = "callers write it so")]
fn smudges_and_studies() -> Outcome {
    use unlock_pattern::{Clue, Corpus, Lock, Model, Pattern};

    assert_eq!(
        Lock::ANDROID.candidates([Clue::Covers(0, 1)])?.count(),
        124_025
    );

    let z: Pattern = "0124678".parse()?;
    assert!(z.is_well_known());
    let corpus = Corpus::new(
        Lock::ANDROID,
        [z.clone(), z.clone(), z.clone(), "03678".parse()?],
    )?;
    assert_eq!(corpus.success_rate(1), 0.75);
    let bits: f64 = corpus.guesswork_bits(0.2)?;
    assert!((bits - (4.0f64 / 3.0).log2()).abs() < 1e-12);

    let model = Model::train(&corpus, 3)?;
    let probability: f64 = model.probability(&z);
    let guesses: Option<u64> = model.guess_number(&z, 1_000_000);
    let likelier = model
        .guesses()
        .take_while(|guess| model.probability(guess) > probability);
    assert_eq!(guesses, Some(1 + likelier.count() as u64));
    Ok(())
}

#[test]
fn advice_without_a_study() -> Outcome {
    use unlock_pattern::{Lock, Model, Pattern, Rating};

    let u: Pattern = "0367852".parse()?;
    assert_eq!(u.strength().rating(), Rating::Weak);
    assert_eq!(u.strength().andriotis(), 3);

    let model = Model::without_study(Lock::ANDROID);
    let blocklist: Vec<Pattern> = model.guesses().take(2_000).collect();
    assert!(blocklist.contains(&u));
    Ok(())
}

#[test]
#[cfg(feature = "rand")]
fn a_stronger_pattern() -> Outcome {
    use rand::SeedableRng;
    use unlock_pattern::{Pattern, Rating};

    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let z: Pattern = "0124678".parse()?;
    let offer: Pattern = z.suggest_strong(&mut rng).expect("3×3 has strong patterns");
    assert_eq!(offer.strength().rating(), Rating::Strong);
    Ok(())
}

#[test]
fn the_geometry_of_a_symmetry_can_be_named() {
    use unlock_pattern::{Point, Symmetry, Turn};

    let half_turn = Symmetry::rotation(Turn::Half);
    assert_eq!(
        half_turn.apply(Point::new(0, 1), 3, 3),
        Some(Point::new(2, 1))
    );
}

/// These hold at compile time.
const _: () = {
    use std::fmt::Debug;
    use std::hash::Hash;
    use unlock_pattern::strength::{Reason, SunBand};
    use unlock_pattern::study::{Attacker, Outcome, Ranking};
    use unlock_pattern::{Candidates, Corpus, Glimpse, Guesses, Model, Picture};

    const fn is_shareable<T: Clone + Debug + Send + Sync>() {}
    const fn is_a_key<T: Clone + Debug + Send + Sync + Eq + Hash>() {}
    is_shareable::<(Candidates, Model, Guesses<'_>, Attacker, Ranking<'_>)>();
    is_a_key::<(Corpus, Glimpse, Picture, Outcome, Reason, SunBand)>();
};
