//! Prints the results natively.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    print!("{}", probe::results()?);
    Ok(())
}
