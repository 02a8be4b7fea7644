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
